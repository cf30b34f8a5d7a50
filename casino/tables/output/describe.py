"""A table in words, for LOOK and VIEW TABLE."""

from casino.kit.events import Voice
from casino.tables.data import TableData
from casino.tables.state import Seat
from casino.text.blocks import grid, hint
from casino.text.styled import Part, Text, gold, joined, lines, listed, styled


def buy_in(table: TableData) -> str:
    options = table.options
    if not table.format.takes_buy_ins:
        return "tournament"
    if not options.least_stack():
        return "none"
    return f"{options.min_buyin:,}" + (
        f"-{options.max_buyin:,}" if options.max_buyin > options.min_buyin else ""
    )


def opponent(table: TableData) -> str:
    """Whom someone who sits down alone would play: "gentle", "sharp", "dealer", or nobody."""
    options = table.options
    if options.fewest_players == 1:
        return "dealer"
    return options.house_skill if options.house_players and table.format.takes_buy_ins else ""


def _heading(table: TableData) -> Text:
    stakes = table.options.describe_stakes(table.format.level)
    price = f", buy-in {buy_in(table)}" if table.options.least_stack() and table.format.takes_buy_ins else ""
    gentle = " A gentle table." if opponent(table) == "gentle" else ""
    return Text(styled("title", table.game.title), f": {stakes}{price}.", gentle)


def glance(table: TableData, *, from_a_seat: bool = False, obstacle: str = "") -> Text:
    """What LOOK shows. `obstacle` is why the viewer cannot buy in."""
    voice = Voice(None, table.house_players())
    seated = Text("Seated: ", listed(map(voice.named, table.seats)), ". ") if table.seats else ""
    if table.closing:
        invitation = "The table is closed."
    elif from_a_seat or not table.format.takes_buy_ins:
        invitation = "VIEW TABLE shows the play."
    elif obstacle:
        invitation = obstacle
    elif table.room_for_people() > 0:
        invitation = "BUYIN takes a seat; RULES explains."
    else:
        invitation = "The table is full; WAIT joins the list."
    warning = table.options.warning()
    return lines(_heading(table), Text(seated, hint(invitation)), styled("bad", warning) if warning else None)


def overview(table: TableData, viewer: str, obstacle: str | None) -> Text:
    """VIEW TABLE. `obstacle` is why the viewer cannot buy in."""
    hand = table.hand
    voice = Voice(viewer, table.house_players())
    for_gold = table.options.least_stack() > 0
    rows = [
        (voice.named(name), gold(table.stack(name)) if for_gold else "", _remarks(table, seat))
        for name, seat in table.seats.items()
    ]
    seats = grid(("Player", "Stack" if for_gold else "", ""), rows) if rows else None
    least = f" Minimum bet {table.options.min_bet:,}." if for_gold and not table.format.level else ""
    heading = Text(_heading(table), least)
    if hand is None:
        return lines(heading, seats, hint(_prospect(table, obstacle)))
    engine = hand.engine
    return lines(
        heading,
        Text(
            f"Hand {hand.number}, {engine.stage}.",
            Text(" Pot ", gold(engine.pot_size()), ".") if for_gold else "",
        ),
        seats,
        engine.describe_table(voice),
        Text("Waiting for ", listed(map(voice.whom, engine.waiting)), ".") if engine.waiting else None,
    )


def _prospect(table: TableData, obstacle: str | None) -> str:
    if table.closing:
        return "The table is closed."
    is_open = table.format.takes_buy_ins and not table.seats
    if is_open and obstacle:
        return f"Nobody is playing. {obstacle}"
    return table.format.describe_wait()


def _remarks(table: TableData, seat: Seat) -> Part:
    remarks: list[Part] = []
    if table.hand and table.in_hand(seat.name):
        if words := table.hand.engine.describe_seat(seat.name):
            remarks.append(words)
    elif table.hand and not seat.sitting_out:
        remarks.append("not in this hand")
    if seat.sitting_out:
        remarks.append("sitting out")
    if not table.is_here(seat):
        remarks.append("disconnected")
    return joined(", ", remarks)
