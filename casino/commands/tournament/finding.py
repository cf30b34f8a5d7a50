"""Which tournament a player means."""

from collections.abc import Iterable

from casino.text.refusal import Refusal
from casino.text.spelling import comparable
from casino.text.words import did_you_mean, quoted, series
from casino.tournaments import describe
from casino.tournaments.registry import Tournaments
from casino.tournaments.state import TournamentState
from casino.tournaments.tournament import Tournament
from casino.world.character import Character


def on_offer(tournaments: Tournaments, which: str) -> str | None:
    """The id in the area files that these words mean."""
    plans = tournaments.world.areas.tournaments
    return next(
        (key for key, plan in plans.items() if comparable(which) in (comparable(key), comparable(plan.name))),
        None,
    )


def named(tournaments: Tournaments, which: str, among: Iterable[TournamentState]) -> list[TournamentState]:
    """Every one that these words could mean, the latest first."""
    wanted, offered, states = comparable(which), on_offer(tournaments, which), list(among)[::-1]
    if offered:
        return [state for state in states if state.source == offered.lower() and not state.host]
    matches = [
        state
        for state in states
        if wanted in (str(state.number), comparable(state.source), comparable(state.plan.name))
    ]
    if not matches:
        choices = [*tournaments.world.areas.tournaments, *(state.source for state in states)]
        raise Refusal(
            f"There is no tournament {quoted(which)}.{did_you_mean(wanted, choices)} Try TOURNAMENT LIST."
        )
    return matches


def only(tournaments: Tournaments, states: list[TournamentState], me: Character, if_none: str) -> Tournament:
    if len(states) > 1:
        choices = (f"{state.number} ({describe.in_brief(tournaments, state, me.name)})" for state in states)
        raise Refusal(f"Say which, by number: {series(choices, 'or')}.")
    if not states:
        raise Refusal(if_none)
    return tournaments.live[states[0].number]


def entered(me: Character, tournaments: Tournaments, which: str) -> Tournament:
    states = (
        named(tournaments, which, tournaments.seen_by(me.name)) if which else tournaments.records.states()
    )
    if_none = f"You are not in {'that' if which else 'a'} tournament. TOURNAMENT LIST shows them."
    return only(tournaments, [state for state in states if state.has(me.name)], me, if_none)
