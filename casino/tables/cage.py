"""A table's dealings with the ledger.

A stack's account holds what the stack was when the open hand began; the bets since are in the journal.
A bets account holds the items that a player has staked and, if they have left, their gold in the pot.
"""

from collections.abc import Callable

from casino.kit.belongings import Hold, Release
from casino.store.ledger import HOUSE, Ledger, purse_of
from casino.tables.journal import Journaled
from casino.world.items import asset_of


class Cage:
    __slots__ = ("_ledger", "_table", "forfeits")

    def __init__(self, ledger: Ledger, table: str) -> None:
        self._ledger = ledger
        self._table = table
        self.forfeits = f"forfeits:{table}"

    def stack(self, name: str) -> str:
        return f"stack:{self._table}:{name}"

    def bets(self, name: str) -> str:
        return f"bets:{self._table}:{name}"

    def cash_out(self, name: str, amount: int, payee: str, asset: str) -> None:
        """Closes a stack that now stands at `amount`."""
        brought = self._ledger.balance(self.stack(name), asset)
        legs = ((self.stack(name), -brought), (payee, amount), (self.bets(name), brought - amount))
        self._ledger.post(legs, "cash out", asset)
        self._ledger.forget(self.stack(name))
        self._ledger.forget(self.bets(name))

    def move_item(self, effect: Hold | Release, hand: int) -> None:
        if isinstance(effect, Hold):
            source, sink = purse_of(effect.owner), self.bets(effect.owner)
        else:
            source, sink = self.bets(effect.owner), purse_of(effect.to) if effect.to else HOUSE
        self._ledger.move(1, source, sink, f"hand {hand}", asset_of(effect.item))

    def settle(self, played: Journaled, payee: Callable[[str], str]) -> None:
        hand, memo = played.hand, f"hand {played.number}"
        legs = [(HOUSE, hand.house)]
        for player in played.start.players:
            name = player.name
            if name in hand.gone:
                legs += ((self.bets(name), hand.gone[name] - player.stack), (payee(name), hand.stacks[name]))
            else:
                legs.append((self.stack(name), hand.stacks[name] - player.stack))
        self._ledger.post(legs, memo, played.start.asset)
        if hand.effects:
            self.return_bets(memo, played.start.asset, payee)

    def return_bets(self, memo: str, table_asset: str, payee: Callable[[str], str]) -> None:
        """Hands back whatever is still held. The house stands what a leaver has already been paid."""
        for (account, asset), amount in self._ledger.balances(self.bets("")).items():
            name = account.rpartition(":")[2]
            owner = payee(name) if asset == table_asset else purse_of(name)
            self._ledger.post(((account, -amount), (owner if amount > 0 else HOUSE, amount)), memo, asset)
            self._ledger.forget(account)
