"""A table's dealings with the ledger. Whatever they do to anyone's wealth is reported as a result.

A stack's account holds what the stack was when the open hand began; the bets since are in the journal.
A bets account holds the items that a player has staked and, if they have left, their gold in the pot.
"""

from collections.abc import Callable, Sequence

from attrs import frozen

from casino.kit.belongings import Hold, Release
from casino.store.ledger import GOLD, HOUSE, Ledger, purse_of
from casino.tables.hands.live import LiveHand
from casino.tables.results.stream import Kind
from casino.world.items import asset_of

_OWNED = ("purse:", "stack:", "bets:")  # these end in their owner's name


@frozen
class TableAccounts:
    _ledger: Ledger
    _table: str
    _report: Callable[[Kind, str, dict[str, int]], None]  # given a posting's kind, asset and players' gains

    @property
    def forfeits(self) -> str:
        return f"forfeits:{self._table}"

    def stack(self, name: str) -> str:
        return f"stack:{self._table}:{name}"

    def bets(self, name: str) -> str:
        return f"bets:{self._table}:{name}"

    def post(self, kind: Kind, legs: Sequence[tuple[str, int]], memo: str, asset: str = GOLD) -> None:
        """The one way for a stack to change hands."""
        self._ledger.post(legs, memo, asset)
        nets: dict[str, int] = {}
        for account, amount in legs:
            if account.startswith(_OWNED):
                name = account.rpartition(":")[2]
                nets[name] = nets.get(name, 0) + amount
        if kind == "hand" or any(nets.values()):
            self._report(kind, asset, nets)

    def move(self, kind: Kind, amount: int, source: str, sink: str, memo: str, asset: str = GOLD) -> None:
        self.post(kind, ((source, -amount), (sink, amount)), memo, asset)

    def cash_out(self, name: str, amount: int, payee: str, asset: str) -> None:
        """Closes a stack that now stands at `amount`."""
        brought = self._ledger.balance(self.stack(name), asset)
        legs = ((self.stack(name), -brought), (payee, amount), (self.bets(name), brought - amount))
        if payee == self.forfeits:
            self.post("forfeit", legs, "cash out", asset)
        else:
            self._ledger.post(legs, "cash out", asset)
        self._ledger.forget(self.stack(name))
        self._ledger.forget(self.bets(name))

    def pay_forfeits(self, sink: str, asset: str) -> int:
        """Empties the account of the stacks that leavers gave up. Returns what it held."""
        amount = self._ledger.balance(self.forfeits, asset)
        self.move("forfeit", amount, self.forfeits, sink, "forfeits", asset)
        return amount

    def move_item(self, effect: Hold | Release, hand: int) -> None:
        if isinstance(effect, Hold):
            source, sink = purse_of(effect.owner), self.bets(effect.owner)
        else:
            source, sink = self.bets(effect.owner), purse_of(effect.to) if effect.to else HOUSE
        self._ledger.move(1, source, sink, f"hand {hand}", asset_of(effect.item))

    def settle(self, hand: LiveHand, payee: Callable[[str], str]) -> None:
        engine, memo = hand.engine, f"hand {hand.number}"
        legs = [(HOUSE, engine.house)]
        for player in hand.start.players:
            name = player.name
            if name in engine.gone:
                legs += (
                    (self.bets(name), engine.gone[name] - player.stack),
                    (payee(name), engine.stacks[name]),
                )
            else:
                legs.append((self.stack(name), engine.stacks[name] - player.stack))
        self.post("hand", legs, memo, hand.start.asset)
        if engine.effects:
            self.return_bets(memo, hand.start.asset, payee)

    def return_bets(self, memo: str, table_asset: str, payee: Callable[[str], str]) -> None:
        """Hands back whatever is still held. The house stands what a leaver has already been paid."""
        for (account, asset), amount in self._ledger.balances(self.bets("")).items():
            name = account.rpartition(":")[2]
            if asset == table_asset:
                self.move("void hand", amount, account, payee(name) if amount > 0 else HOUSE, memo, asset)
            else:
                self._ledger.move(amount, account, purse_of(name), memo, asset)
            self._ledger.forget(account)
