"""Looking back at your own hands."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.kit.codec import from_data
from casino.kit.game import Game
from casino.store.ledger import GOLD
from casino.tables.hands.history import PastHand
from casino.tables.output.announcer import hand_heading
from casino.text.actions import Action, opens, query
from casino.text.blocks import grid, hint
from casino.text.panels import buttons, heading
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, joined, lines, styled, terminal
from casino.text.syntax import command
from casino.text.times import age
from casino.text.words import counted, series
from casino.world.character import Character

TOPIC = "Past hands"

_LISTED = 15


def latest_hands(me: Character, casino: Casino, most: int, up_to: int | None) -> list[PastHand]:
    return casino.tables.services.history.of(me.name, casino.seat_held_by(me), most, up_to)


def own_hand(me: Character, casino: Casino, number: int | None) -> tuple[PastHand, Game]:
    """A finished hand that the player was dealt into; with no number, their last."""
    found = latest_hands(me, casino, 1, number)
    if not found or number not in (None, found[0].number):
        raise _not_found(me, casino, number)
    (past,) = found
    if past.record.game not in casino.games:
        raise Refusal(f"Hand {past.number} was of a game that this casino no longer has.")
    return past, casino.games[past.record.game]


def _not_found(me: Character, casino: Casino, number: int | None) -> Refusal:
    table, days = casino.table_at(me), casino.config.storage.history_days
    if table and table.hand and number in (None, table.hand.number) and table.in_hand(me.name):
        return Refusal(f"Hand {table.hand.number} is not over yet.")
    kept = f" in the last {counted(days, 'day')}" if days else ""
    if number is None:
        return Refusal(f"You have finished no hands{kept}. TABLES shows where to play.")
    return Refusal(f"Hand {number} is not one that you have finished{kept}. HISTORY lists those.")


def for_copying(me: Character, block: str) -> None:
    """Neither paged nor wrapped, and clear of the prompt, so that nothing else gets into it."""
    client = me.client
    assert client.terminal is not None
    for output in (terminal(width=0), Text(f"\n{block}\n"), client.terminal):
        client.send(output)


def _outcome(past: PastHand, name: str) -> Part:
    net, unit = past.record.net[name], "" if past.record.asset == GOLD else " chips"
    if not net:
        return "even"
    return styled("good", f"won {net:,}{unit}") if net > 0 else styled("bad", f"lost {-net:,}{unit}")


def _stepping(past: PastHand) -> Action:
    return Action("Step through it", f"REVIEW {past.number}")


def _age(past: PastHand, casino: Casino) -> str:
    return f"{age(casino.world.clock.now() - past.ended)} ago"


@command("HISTORY [BEFORE <hand>]", harmless=True)
@frozen
class ListHands(WorldCommand):
    """List the hands that you have played, the latest first."""

    hand: int | None = None

    def run(self, me: Character, casino: Casino) -> None:
        hands = latest_hands(me, casino, _LISTED + 1, None if self.hand is None else self.hand - 1)
        if not hands:
            raise _not_found(me, casino, None) if self.hand is None else Refusal("You have no earlier hands.")
        titles = {game.id: game.title for game in casino.games.values()}
        rows = [
            (
                str(past.number),
                _age(past, casino),
                titles.get(past.record.game, past.record.game),
                _outcome(past, past.name),
                Text(query(Retell, "Read", hand=past.number), _stepping(past)),
            )
            for past in hands[:_LISTED]
        ]
        latest = hands[0].number
        more = f" HISTORY BEFORE {rows[-1][0]} goes back." if hands[_LISTED:] else ""
        advice = hint(f"HISTORY {latest} retells one, and VERIFY {latest} proves its deal.{more}")
        earlier = query(ListHands, "Earlier", hand=rows[-1][0]) if more else None
        ending = buttons(earlier, Action("Download all", "HISTORY DOWNLOAD"), otherwise=advice)
        page(me, lines(grid(("Hand", "Ended", "Game", "Result", ""), rows), ending))


@command("HISTORY <hand>", "HISTORY LAST", harmless=True)
@frozen
class Retell(WorldCommand):
    """Read one of your hands again, as you saw it."""

    hand: int | None = None

    def run(self, me: Character, casino: Casino) -> None:
        past, game = own_hand(me, casino, self.hand)
        export = hint(f"HISTORY {past.number} PHH writes it out for poker programs.") if game.export else None
        ways = buttons(
            _stepping(past),
            opens("Proof of the deal", f"VERIFY {past.number}"),
            query(Export, "For poker programs", hand=past.number) if export else None,
            otherwise=Text("\n", export) if export else "",
        )
        page(me, Text(heading(f"Hand {past.number}"), story(past, game, _age(past, casino)), ways))


def story(past: PastHand, game: Game, when: str) -> Text:
    record, name = past.record, past.name
    voice = record.voice_for(name)
    results = (Text(voice.whom(each), " ", _outcome(past, each)) for each in record.net if record.net[each])
    ending = joined(", ", results)
    return lines(
        hand_heading(past.number, record.players),
        styled("faint", f"{record.room}: {game.title}, {when}."),
        *(event.narrate(voice) for event, _ in record.seen_by(name)),
        Text(styled("title", "In all:"), " ", ending, ".") if ending.parts else None,
    )


def as_phh(past: PastHand, game: Game) -> str:
    assert game.export
    record = past.record
    written = game.export(
        from_data(record.options, game.options), record.level, record.players, record.seen_by(past.name)
    )
    return f"{written}hand = {past.number}\n"


@command("HISTORY <hand> PHH|EXPORT", "HISTORY [LAST] PHH|EXPORT", "HISTORY PHH|EXPORT <hand>", harmless=True)
@frozen
class Export(WorldCommand):
    """Write out a Hold 'Em hand as a Poker Hand History, to copy into a .phh file.

    It has your own cards and those that were shown, and no others.
    """

    hand: int | None = None

    def run(self, me: Character, casino: Casino) -> None:
        past, game = own_hand(me, casino, self.hand)
        if game.export is None:
            able = series(each.title for each in casino.games.values() if each.export)
            raise Refusal(f"Hand {past.number} was {game.title}. Only {able} can be written as PHH.")
        for_copying(me, f"# BEGIN PHH\n{as_phh(past, game)}# END PHH")
        me.tell(f"Copy from the BEGIN line to the END line into a file such as {past.number}.phh.")
