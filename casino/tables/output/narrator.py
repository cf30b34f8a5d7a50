"""Tells a hand's events in each listener's voice, and in as few lines as their weights allow."""

from collections.abc import Container, Sequence
from functools import partial
from itertools import groupby

from casino.kit.events import Event, Told, Voice, Weight
from casino.tables.data import TableData
from casino.tables.hands.live import LiveHand
from casino.text.blocks import briefly, hint
from casino.text.styled import Text, gold, joined, styled


def narrate(table: TableData, hand: LiveHand, *, by_person: bool) -> None:
    """Tells what has become due. While the house plays by itself, that is nothing but the outcome."""
    engine = hand.engine
    # Someone who is out from the start needs not even the opening, unless it has a word for them.
    is_unbegun = not hand.events_told and not any(
        audience in table.room.people for _, audience in engine.events
    )
    was_hurried = hand.hurried or is_unbegun
    hand.hurried = _is_left_to_the_house(table, hand) and (was_hurried or not engine.over)
    if not (was_hurried and hand.hurried) or by_person:
        _tell(table, hand, engine.events[hand.events_told : hand.events_due])
        hand.events_told = hand.events_due
    elif engine.over:
        table.tell_all(partial(_outcome, hand), ())
        hand.events_told = hand.events_due


def _is_left_to_the_house(table: TableData, hand: LiveHand) -> bool:
    """Whether everyone in the room was dealt in, and is now out."""
    engine, people = hand.engine, table.room.people
    return (
        bool(engine.house_players and people)
        and all(hand.plays(name) and engine.is_out(name) for name in people)
        and table.format.may_hurry
    )


def _outcome(hand: LiveHand, voice: Voice) -> Text:
    results = [
        Text(" ", voice.does(name, "win"), " ", gold(net), ".")
        for name, net in hand.engine.net().items()
        if net > 0 and name in hand.engine.house_players
    ]
    advice = hint(f" See HISTORY {hand.number}.")
    return Text(
        styled("faint", "The house plays it out."), *results or [Text(" None of its players wins.")], advice
    )


def _tell(table: TableData, hand: LiveHand, told: Sequence[Told]) -> None:
    people, house = table.room.people, hand.engine.house_players
    heard = [each for each in told if each[1] is None or each[1] in people]
    brief = [name for name, each in people.items() if each.profile.settings.brief]
    if brief and heard:
        table.tell_all(partial(_paragraph, heard, house), house, but=people.keys() - brief)
    for (audience, is_news), run in groupby(heard, lambda each: (each[1], each[0].weight is Weight.NEWS)):
        events = [event for event, _ in run]
        for words in [each.narrate for each in events] if is_news else [partial(_shared_line, events)]:
            if audience is None:
                table.tell_all(words, house, but=brief)
            elif audience not in brief:
                people[audience].client.send(words(Voice(audience, house)))


def _shared_line(events: Sequence[Event], voice: Voice) -> Text:
    return joined(" ", [event.narrate(voice) for event in events]) if events[1:] else events[0].narrate(voice)


def _paragraph(told: Sequence[Told], house: Container[str], voice: Voice) -> Text:
    """For those who ask for brevity."""
    kept = []
    for event, audience in told:
        if audience is None or voice.is_you(audience):
            own = Voice(voice.listener, house)
            words = event.narrate(own)
            yours = [name for name in own.mentioned if voice.is_you(name)]
            if yours or event.weight > Weight.DETAIL:
                kept.append(words)
    return Text(briefly(*kept)) if kept else Text()
