"""Tournaments in words, for TOURNAMENT LIST, TOURNAMENT STATUS and Casino.Tournaments."""

from typing import NamedTuple

from casino.area_files.tournament_schema import TournamentPlan
from casino.kit.events import Voice
from casino.kit.hand import View
from casino.text.actions import Action, opens
from casino.text.blocks import grid
from casino.text.layout import plain
from casino.text.panels import advice, heading, in_panel
from casino.text.styled import Part, Text, gold, lines, listed, person, styled, typed
from casino.text.times import Countdown
from casino.text.words import counted, duration, ordinal, series
from casino.tournaments.prizes import places_by, prizes_by_place
from casino.tournaments.registry import Tournaments
from casino.tournaments.state import TournamentState
from casino.tournaments.tournament import Tournament

_RESULTS_LISTED = 3
_ROWS = 16


def word_for(tournaments: Tournaments, state: TournamentState) -> str:
    """What to type for it: a name while it takes entries, if that is its alone, and otherwise its number."""
    rivals = (
        each
        for each in tournaments.records.states()
        if each.source == state.source and each.number != state.number
    )
    shadowed = any(each.phase == "open" or each.takes_late_entries for each in rivals) or (
        state.host and state.source in map(str.lower, tournaments.world.areas.tournaments)
    )
    return state.source if state.phase == "open" and not shadowed else str(state.number)


class _Row(NamedTuple):
    word: str  # to type for it
    plan: TournamentPlan
    progress: Part
    entered: bool = False


def _row(tournaments: Tournaments, state: TournamentState, viewer: str) -> _Row:
    return _Row(
        word_for(tournaments, state), state.plan, _progress(tournaments, state, viewer), state.has(viewer)
    )


def _unopened_rows(tournaments: Tournaments, viewer: str) -> list[_Row]:
    """Those that nobody has entered, but for any whose id would enter this viewer late in one under way."""
    late = {
        each.source for each in tournaments.records.running() if not (each.host or each.why_not_late(viewer))
    }
    return [
        _Row(source.lower(), plan, _unopened(tournaments, plan, viewer))
        for source, plan in tournaments.world.areas.tournaments.items()
        if not (tournaments.records.open_from(source) or source.lower() in late)
    ]


def in_brief(tournaments: Tournaments, state: TournamentState, viewer: str) -> str:
    """Enough to tell it from others of the same name."""
    if state.phase != "open":
        return f"{state.plan.name}, under way"
    return f"{state.plan.name}, {tournaments.live[state.number].describe_start(viewer)}"


def summary(tournaments: Tournaments, state: TournamentState, viewer: str) -> Text:
    word = word_for(tournaments, state)
    way = in_panel(_details(word), otherwise=_way_in(word))
    return Text(_title(tournaments, state.plan), " ", _progress(tournaments, state, viewer), " ", way)


def _way_in(word: str) -> Text:
    return Text(typed(f"TOURNAMENT JOIN {word}"), " enters it.")


def _details(word: str) -> Action:
    return opens("Details", f"TOURNAMENT STATUS {word}")


def schedule(plan: TournamentPlan) -> str:
    times = (
        str(slot).replace(" ", " at ") if slot.weekday is not None else f"day at {slot}"
        for slot in plan.slots
    )
    return f"It is held every {series(times)}, {plan.zone}{'' if plan.zone == 'UTC' else ' time'}."


def _title(tournaments: Tournaments, plan: TournamentPlan) -> Text:
    game = tournaments.services.games.get(plan.game)
    fee = Text("fee ", gold(plan.fee)) if plan.fee else "no fee"
    name = in_panel(heading(plan.name), otherwise=Text(styled("title", plan.name), ": "))
    return Text(name, f"{game.title}, " if game else "", fee, ".")


def _unopened(tournaments: Tournaments, plan: TournamentPlan, viewer: str) -> Text:
    now = tournaments.world.clock.now()
    start: Part
    if plan.is_scheduled and (due := plan.next_start(now)):
        start = tournaments.world.countdown(due - now, viewer)
    else:
        start = f"{duration(plan.wait_seconds)} after the first entry" if plan.wait_seconds else "when full"
    return Text(f"{plan.players} seats, none taken. It starts ", start, ".")


def _progress(tournaments: Tournaments, state: TournamentState, viewer: str) -> Part:
    marks = {" Weekly.": state.weekly, " Private.": state.private, " Members only.": state.group}
    yours = Text(
        *(mark for mark, applies in marks.items() if applies),
        styled("good", " You are in it.") if state.has(viewer) else "",
    )
    if state.phase == "open":
        start = tournaments.live[state.number].countdown(viewer)
        return Text(
            f"{len(state.entries)} of {state.plan.players} seats taken. It starts ", start, ".", yours
        )
    if state.phase == "running":
        left = f"Under way, with {len(state.standing())} of {len(state.entries)} players left."
        return Text(left, _late_chance(tournaments.live[state.number], viewer), yours)
    if state.phase == "cancelled":
        return "Cancelled, and every fee refunded."
    return Text("Won by ", _voice(state).named(state.winner.name), f", in a field of {len(state.entries)}.")


def _late_chance(tournament: Tournament, viewer: str) -> Part:
    if tournament.state.why_not_late(viewer):
        return ""
    way = typed("REBUY") if viewer in tournament.state.entries else "still enter"
    return Text(" You can ", way, ", for up to ", Countdown(tournament.late_seconds), ".")


def _voice(state: TournamentState) -> Voice:
    return Voice(None, {name for name, entry in state.entries.items() if entry.house})


def listing(tournaments: Tournaments, viewer: str) -> Text:
    """TOURNAMENT LIST."""
    states = sorted(tournaments.seen_by(viewer), key=lambda state: state.ended)

    def rows_of(phase: str, most: int) -> list[_Row]:
        chosen = [state for state in states if state.phase == phase][-most:]
        return [_row(tournaments, state, viewer) for state in chosen]

    rows = _unopened_rows(tournaments, viewer) + rows_of("open", len(states))
    rows.sort(key=lambda row: row.plan.fee)
    rows += rows_of("running", _ROWS) + rows_of("finished", _RESULTS_LISTED)
    if not rows:
        return Text("No tournament is on.", advice(" TOURNAMENT CREATE <game> holds one of your own."))
    width, first = max(len(row.word) for row in rows), rows[0].word
    with_buttons, for_typing = [], []
    for word, plan, progress, _ in rows:
        title = _title(tournaments, plan)
        with_buttons.append(Text(title, " ", progress, _details(word)))
        for_typing.append(
            Text("  ", typed(word.ljust(width)), "  ", title, "\n", " " * (width + 4), progress)
        )
    join, status = typed(f"TOURNAMENT JOIN {first}"), typed(f"TOURNAMENT STATUS {first}")
    for_typing.append(Text(join, " enters one, and ", status, " tells more."))
    return Text(in_panel(*with_buttons, otherwise=lines(*for_typing)))


def on_offer(tournaments: Tournaments, viewer: str) -> list[View]:
    """Casino.Tournaments: those that take entries."""
    games = tournaments.services.games
    rows = _unopened_rows(tournaments, viewer) + [
        _row(tournaments, state, viewer)
        for state in tournaments.seen_by(viewer)
        if state.phase == "open" or not state.why_not_late(viewer)
    ]
    return [
        {
            "name": plan.name,
            "game": plan.game,
            "title": games[plan.game].title if plan.game in games else "",
            "fee": plan.fee,
            "progress": plain(Text(progress)),
            "terms": plain(lines(terms(plan, plan.players), _house_part(plan))),
            "entered": entered,
            "command": f"TOURNAMENT {'LEAVE' if entered else 'JOIN'} {word}",
        }
        for word, plan, progress, entered in sorted(rows, key=lambda row: (row.plan.fee, row.plan.name))
    ]


def terms(plan: TournamentPlan, field: int, rebuys: int = 0) -> Text:
    """With the prizes for a field of this size, after this many rebuys."""
    play = (
        "Each table plays to one winner, and the winners meet."
        if plan.format == "advance"
        else "Tables are balanced and merged as players fall."
    )
    prizes = prizes_by_place(plan.fee * (field + rebuys), plan.prizes, field)
    bought = f" and {counted(rebuys, 'rebuy')}" if rebuys else ""
    places = [Text(gold(prize), f" for {ordinal(place)}") for place, prize in enumerate(prizes, 1)]
    return lines(
        Text("Each player has ", gold(plan.chips), f" chips. {play}"),
        f"The stakes rise every {counted(plan.level_minutes, 'minute').removeprefix('1 ')}."
        if plan.level_minutes
        else None,
        _late_terms(plan),
        Text(
            f"With {field} players{bought} the prize", "s are " if prizes[1:] else " is ", listed(places), "."
        )
        if plan.fee
        else None,
    )


def _late_terms(plan: TournamentPlan) -> str | None:
    if not plan.late_minutes:
        return None
    rebuys = f", and {counted(plan.rebuys, 'rebuy')} each for the beaten," if plan.rebuys else ""
    sooner = ", or until the prizes are near" if plan.prizes[1:] else ""
    return f"Late entries{rebuys} are taken for the first {counted(plan.late_minutes, 'minute')}{sooner}."


def _stakes(tournament: Tournament, viewer: str) -> Text | None:
    """At the viewer's table, or else at the one that is furthest on."""
    tables, plan = tournament.tables(), tournament.plan
    if not tables:
        return None
    table = max(tables, key=lambda each: (viewer in each.room.people, each.state.hands_played))
    level, options = table.format.level, table.options
    if plan.level_minutes:
        wait: Part = Countdown(tournament.seconds_until((level + 1) * plan.level_minutes * 60))
    else:
        played = max(each.state.hands_played for each in (tables if plan.format == "balanced" else [table]))
        wait = counted(max(1, (level + 1) * options.hands_per_level - played), "hand")
    now, then = options.describe_stakes(level), options.describe_stakes(level + 1)
    return Text(f"Stakes: {now}. Next, in ", wait, f": {then}.")


def _house_part(plan: TournamentPlan) -> str | None:
    return (
        f"House players fill up to {counted(plan.house_players, 'empty seat')}."
        if plan.house_players
        else None
    )


def unopened_status(tournaments: Tournaments, source: str, plan: TournamentPlan, viewer: str) -> Text:
    """TOURNAMENT STATUS, for one that nobody has entered."""
    return lines(
        _title(tournaments, plan),
        _unopened(tournaments, plan, viewer),
        schedule(plan) if plan.starts else None,
        terms(plan, plan.players),
        _house_part(plan),
        in_panel(otherwise=_way_in(source)),
    )


def status(tournaments: Tournaments, state: TournamentState, viewer: str) -> Text:
    """TOURNAMENT STATUS."""
    opening = lines(_title(tournaments, state.plan), _progress(tournaments, state, viewer))
    if state.phase == "open":
        return lines(
            opening,
            schedule(state.plan) if state.plan.starts and (state.weekly or not state.host) else None,
            terms(state.plan, state.plan.players),
            _house_part(state.plan),
            Text("Entered: ", listed(map(person, state.entries)), ".") if state.entries else None,
        )
    if state.phase == "running":
        tournament, field = tournaments.live[state.number], len(state.entries)
        return lines(
            opening,
            terms(state.plan, field, state.stacks_bought - field),
            _stakes(tournament, viewer),
            _standings(tournament, viewer),
        )
    return lines(opening, _results(state, viewer) if state.phase == "finished" else None)


def _leaders(places: dict[str, int], viewer: str) -> list[str]:
    """The first few, and the viewer."""
    ranked = sorted(places, key=places.__getitem__)
    return [name for row, name in enumerate(ranked) if row < _ROWS or name == viewer]


def _standings(tournament: Tournament, viewer: str) -> Text:
    state, chips, tables = tournament.state, tournament.chips(), tournament.tables()
    places, voice = places_by(chips, ahead=0), _voice(state)
    watching = {table.id: Action("Watch", f"GOTO {table.id}") for table in tables}
    rooms = {
        name: in_panel(watching[table.id], otherwise=typed(table.id))
        for table in tables
        for name in table.seats
    }
    rows = [
        (ordinal(places[name]), voice.named(name), gold(chips[name]), rooms.get(name, "waiting"))
        for name in _leaders(places, viewer)
    ]
    own, ways = state.entries.get(viewer), listed((typed(table.id) for table in tables), "or")
    to_watch = in_panel(otherwise=Text(typed("GOTO"), " ", ways, " to watch."))
    return lines(
        grid(("", "Player", "Chips", "Table"), rows),
        f"You finished {ordinal(own.place)}." if own and own.place else None,
        to_watch if tables and viewer not in rooms else None,
    )


def _results(state: TournamentState, viewer: str) -> Part:
    places, voice = {name: entry.place for name, entry in state.entries.items()}, _voice(state)
    rows = [
        (ordinal(entry.place), voice.named(entry.name), gold(entry.prize) if entry.prize else "")
        for entry in map(state.entries.__getitem__, _leaders(places, viewer))
    ]
    return grid(("", "Player", "Prize"), rows)
