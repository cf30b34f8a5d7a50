"""Tournaments in words, for TOURNAMENT LIST, TOURNAMENT STATUS and Casino.Tournaments."""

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
    if not state.number:
        return state.source
    rivals = (
        each
        for each in tournaments.records.states()
        if each.source == state.source and each.number != state.number
    )
    shadowed = any(each.phase == "open" or each.takes_late_entries for each in rivals) or (
        state.host and state.source in map(str.lower, tournaments.world.areas.tournaments)
    )
    return state.source if state.phase == "open" and not shadowed else str(state.number)


def _unentered(tournaments: Tournaments, viewer: str) -> list[TournamentState]:
    """Those that nobody has entered, but for any whose id would enter this viewer late in one under way."""
    records = tournaments.records
    late = {each.source for each in records.running() if not each.host and each.may_join(viewer)}
    coming = map(records.next_from, tournaments.world.areas.tournaments)
    return [state for state in coming if not state.number and state.source not in late]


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


def _progress(tournaments: Tournaments, state: TournamentState, viewer: str) -> Part:
    if not state.number:
        start = _start_if_entered(tournaments, state, viewer)
        return Text(f"{state.plan.players} seats, none taken. It starts ", start, ".")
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


def _start_if_entered(tournaments: Tournaments, state: TournamentState, viewer: str) -> Part:
    plan = state.plan
    if plan.is_scheduled and state.due:
        return tournaments.world.countdown(state.due - state.opened, viewer)
    return f"{duration(plan.wait_seconds)} after the first entry" if plan.wait_seconds else "when full"


def _late_chance(tournament: Tournament, viewer: str) -> Part:
    if tournament.state.why_not_late(viewer):
        return ""
    way = typed("REBUY") if viewer in tournament.state.entries else "still enter"
    return Text(" You can ", way, ", for up to ", Countdown(tournament.late_seconds), ".")


def _voice(state: TournamentState) -> Voice:
    return Voice(None, {name for name, entry in state.entries.items() if entry.house})


def listing(tournaments: Tournaments, viewer: str) -> Text:
    """TOURNAMENT LIST."""
    seen = sorted(tournaments.seen_by(viewer), key=lambda state: state.ended)

    def those(phase: str) -> list[TournamentState]:
        return [state for state in seen if state.phase == phase]

    states = sorted(_unentered(tournaments, viewer) + those("open"), key=lambda state: state.plan.fee)
    states += those("running")[-_ROWS:] + those("finished")[-_RESULTS_LISTED:]
    if not states:
        return Text("No tournament is on.", advice(" TOURNAMENT CREATE <game> holds one of your own."))
    words = [word_for(tournaments, state) for state in states]
    width, first = max(map(len, words)), words[0]
    with_buttons, for_typing = [], []
    for word, state in zip(words, states, strict=True):
        title, progress = _title(tournaments, state.plan), _progress(tournaments, state, viewer)
        with_buttons.append(Text(title, " ", progress, _details(word)))
        for_typing.append(
            Text("  ", typed(word.ljust(width)), "  ", title, "\n", " " * (width + 4), progress)
        )
    join, status = typed(f"TOURNAMENT JOIN {first}"), typed(f"TOURNAMENT STATUS {first}")
    for_typing.append(Text(join, " enters one, and ", status, " tells more."))
    return Text(in_panel(*with_buttons, otherwise=lines(*for_typing)))


def on_offer(tournaments: Tournaments, viewer: str) -> list[View]:
    """Casino.Tournaments: those that take entries."""
    seen = [state for state in tournaments.seen_by(viewer) if state.phase == "open" or state.may_join(viewer)]
    states = sorted(_unentered(tournaments, viewer) + seen, key=lambda each: (each.plan.fee, each.plan.name))
    return [_offer(tournaments, state, viewer) for state in states]


def _offer(tournaments: Tournaments, state: TournamentState, viewer: str) -> View:
    plan, games, entered = state.plan, tournaments.services.games, state.has(viewer)
    return {
        "name": plan.name,
        "game": plan.game,
        "title": games[plan.game].title if plan.game in games else "",
        "fee": plan.fee,
        "progress": plain(Text(_progress(tournaments, state, viewer))),
        "terms": plain(lines(terms(plan, plan.players), _house_part(plan))),
        "entered": entered,
        "command": f"TOURNAMENT {'LEAVE' if entered else 'JOIN'} {word_for(tournaments, state)}",
    }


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
            None if state.number else in_panel(otherwise=_way_in(state.source)),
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
