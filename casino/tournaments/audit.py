"""Checks that every prize pool holds its fees, and that every chip is where its tournament says."""

from collections import Counter
from collections.abc import Iterator, Mapping

from casino.store.ledger import GOLD, HOUSE, MINT
from casino.tables.state import TableState
from casino.tournaments.state import CHIPS, TournamentState

Balances = dict[tuple[str, str], int]  # by account and asset


def check_tournaments(
    states: list[TournamentState], tables: Mapping[str, TableState], balances: Balances
) -> Iterator[str]:
    for state in states:
        yield from _check_accounts(state, balances)
        if state.phase == "running":
            yield from _check_seats(state, tables)
    by_asset = {state.asset: state for state in states}
    rooms = {room for state in states for room in state.tables}
    for (account, asset), amount in balances.items():
        kind, room, *_ = *account.split(":"), ""
        at_table = room if kind in ("stack", "bets", "forfeits") else None
        if not asset.startswith(CHIPS):
            belongs = at_table not in rooms
        elif owner := by_asset.get(asset):
            belongs = account in (MINT, HOUSE, owner.reserve) or at_table in owner.tables
        else:
            belongs = False
        if not belongs:
            yield f"{account} holds {amount} {asset}, but chips and gold must not mix"


def _check_accounts(state: TournamentState, balances: Balances) -> Iterator[str]:
    name = f"tournament {state.number}"
    fees = 0 if state.is_over else state.fees
    if (pool := balances.get((state.pool, GOLD), 0)) != fees:
        yield f"{state.pool} holds {pool} gold, but the fees of {name} come to {fees}"
    if (made := -balances.get((MINT, state.asset), 0)) != state.dealt_chips:
        yield f"{made} {state.asset} have been made, but {name} dealt {state.dealt_chips}"
    if state.phase == "running" and state.dealt_chips != (bought := state.stacks_bought * state.plan.chips):
        yield f"{name} dealt {state.dealt_chips} chips, but {bought} were paid for"
    waiting = 0 if state.is_over else sum(entry.chips for entry in state.entries.values())
    if (held := balances.get((state.reserve, state.asset), 0)) < waiting:
        yield f"{state.reserve} holds {held} {state.asset}, but those who wait for seats have {waiting}"


def _check_seats(state: TournamentState, tables: Mapping[str, TableState]) -> Iterator[str]:
    seats = Counter(name for room in state.tables if room in tables for name in tables[room].seats)
    for entry in state.entries.values():
        expected = 0 if entry.place or entry.chips else 1
        if seats[entry.name] != expected:
            yield f"{entry.name} has {seats[entry.name]} seats in tournament {state.number}, not {expected}"
