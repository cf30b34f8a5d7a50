"""Checks that the ledger balances, and agrees with every purse, stack, open hand, tournament and reward."""

from collections.abc import Iterator, Mapping

from casino.kit.belongings import Hold, Release
from casino.kit.game import Game
from casino.store.accounts import Accounts
from casino.store.database import Database
from casino.store.hands import Hands
from casino.store.ledger import HOUSE, MINT, Ledger, purse_of
from casino.store.records import Records
from casino.store.rewards import REWARDS, OwedRewards
from casino.tables.accounts import TableAccounts
from casino.tables.hands.live import LiveHand
from casino.tables.state import TableState
from casino.tournaments.audit import Balances, check_tournaments
from casino.tournaments.item_rules import deposit_account
from casino.tournaments.state import RECORDS, TournamentState
from casino.world.items import asset_of


def audit(database: Database, games: Mapping[str, Game]) -> Iterator[str]:
    ledger = Ledger(database, float)
    yield from ledger.faults()
    yield from OwedRewards(database, ledger).faults()
    unexplained = ledger.balances()
    hands, names = Hands(database), Accounts(database).names()
    open_hands = hands.open_hands()
    explained = {MINT, HOUSE, REWARDS, *map(purse_of, names), *map(deposit_account, names)}
    tables = Records(database, "table", TableState).all()
    tournaments = list(Records(database, RECORDS, TournamentState).all().values())
    yield from check_tournaments(tournaments, tables, unexplained)
    explained.update(account for each in tournaments for account in (each.pool, each.reserve))
    for table, state in tables.items():
        accounts = TableAccounts(ledger, table, lambda *result: None)
        explained.update(map(accounts.stack, state.seats))
        if state.running:
            explained.add(accounts.forfeits)
        for seat in state.seats.values():
            if not seat.house and seat.name not in names:
                yield f"{seat.name} sits at the {table} table, but has no character"
        if state.hand is not None:
            open_hands.discard(state.hand)
            if state.game not in games:  # the next start voids the hand, and returns whatever these hold
                explained.update(account for account, _ in ledger.balances(accounts.bets("")))
                continue
            try:
                hand = LiveHand.replay(state.hand, hands.journal(state.hand), games[state.game])
            except Exception as error:
                yield f"hand {state.hand} at the {table} table cannot be replayed ({type(error).__name__})"
            else:
                yield from _check_hand(hand, state, accounts, unexplained)
    for number in sorted(open_hands):
        yield f"hand {number} is open, but at no table"
    for (account, asset), amount in unexplained.items():
        if account not in explained:
            yield f"{account} holds {amount} {asset}, but belongs to no character, seat or hand"


def _check_hand(
    hand: LiveHand, state: TableState, accounts: TableAccounts, unexplained: Balances
) -> Iterator[str]:
    engine, asset = hand.engine, hand.start.asset
    expected: Balances = {}
    for player in hand.start.players:
        if player.name in engine.gone:
            expected[accounts.bets(player.name), asset] = player.stack - engine.gone[player.name]
        else:
            expected[accounts.stack(player.name), asset] = player.stack
            if player.name not in state.seats:
                yield f"{player.name} plays in hand {hand.number}, but has no seat"
    for effect in engine.effects:
        if isinstance(effect, Hold | Release):
            held = (accounts.bets(effect.owner), asset_of(effect.item))
            expected[held] = expected.get(held, 0) + (1 if isinstance(effect, Hold) else -1)
    for (account, asset), amount in expected.items():
        if (balance := unexplained.pop((account, asset), 0)) != amount:
            yield f"{account} holds {balance} {asset}, but hand {hand.number} says {amount}"
    if engine.pot_size() + engine.house + sum(engine.net().values()):
        yield f"the bets in hand {hand.number} do not add up to its pot"
