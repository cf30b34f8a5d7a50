"""Casino.Table: the engine's view of the hand, joined with what the table knows of its seats."""

from attrs import frozen

from casino.kit.game import Standing
from casino.kit.hand import View
from casino.kit.offers import Offer
from casino.kit.views import public_view, with_secrets
from casino.tables.data import TableData
from casino.tables.output.describe import opponent
from casino.tables.premoves import Premoves
from casino.tables.seating import Seating
from casino.tables.state import Seat
from casino.tables.waiting import WaitingList
from casino.text.refusal import Refusal, objection
from casino.text.words import ordinal
from casino.world.character import Character


def heading(table: TableData) -> View:
    return {
        "table": table.id,
        "game": table.game.id,
        "title": table.game.title,
        "verb": table.game.verb,
        "stakes": table.options.describe_stakes(table.format.level),
        "opponent": opponent(table),
        "capacity": table.options.seats,
    }


def table_view(table: TableData) -> View:
    """The part that everyone in the room sees."""
    shown = table.hand or table.on_show
    view: View = (
        public_view(shown.engine)
        if shown
        else {"pot": 0, "min_bet": table.options.min_bet, "turn": [], "seats": []}
    )
    if not table.hand:
        view["stage"] = "over" if shown else "waiting"
    in_hand = {seat["name"]: seat for seat in view["seats"]}
    view["seats"] = [
        {
            "name": name,
            "bet": 0,
            "house": seat.house,
            **in_hand.get(name, {}),
            "stack": table.stack(name),
            "seat": seat.number,
            "playing": name in in_hand,
            "away": _is_away(table, seat),
        }
        for name, seat in table.seats.items()
    ]
    return {
        **heading(table),
        "turn_seconds": table.options.turn_seconds,
        "hand": shown.number if shown else 0,
        "next_commitment": table.secret.commitment,
        "reference": next(iter(table.game.topics), ""),
        "pause": _seconds_of_pause(table),
        "champion": table.format.champion(),
        **view,
    }


def _is_away(table: TableData, seat: Seat) -> bool:
    """Someone who sits out in mid-hand plays that hand to its end."""
    if not seat.sitting_out:
        return not table.is_here(seat)
    hand = table.hand
    plays_on = hand and hand.plays(seat.name) and not hand.engine.is_out(seat.name)
    return not plays_on or table.format.binds(seat) or not table.is_here(seat)


def _seconds_of_pause(table: TableData) -> float:
    hand = table.hand
    if not (hand and (pause := hand.engine.pause)):
        return 0
    is_timed = pause is hand.timed_pause
    return round(table.alarms.seconds_left("pause") if is_timed else pause.beats * table.beat, 1)


def _extra(offer: Offer, verb: str) -> dict[str, object]:
    return offer.as_json(verb) | ({"standing": True} if issubclass(offer.kind, Standing) else {})


@frozen
class ViewerViews:
    """Adds to the public part what only one viewer sees: their cards, and the commands open to them."""

    _table: TableData
    _seating: Seating
    _waiting_list: WaitingList
    _premoves: Premoves

    def view(self, public: View, viewer: Character) -> View:
        table = self._table
        name, verb = viewer.name, table.game.verb
        shown, seat = table.hand or table.on_show, table.seats.get(name)
        extras: list[dict[str, object]] = []
        if shown and shown.plays(name):
            public = with_secrets(public, shown.engine, name)
            extras += [_extra(offer, verb) for offer in table.extras(shown, name)]
        if (
            seat
            and table.options.freezeout
            and not (seat.ready or objection(self._seating.check_ready, seat))
        ):
            extras.append({"command": f"{verb} READY"})
        seating, obstacle = self._seat_commands(viewer)
        choices = table.game.standing_choices(table.options) if seat and not public["champion"] else []
        return {
            **public,
            "extras": extras,
            "ahead": self._premoves.options(name),
            "seating": seating,
            "choices": choices[0].title if choices else "",
            "notice": self._notice(name, obstacle),
        }

    def _notice(self, name: str, obstacle: str) -> str:
        """Why the viewer is not being dealt cards."""
        table, line = self._table, self._waiting_list.names
        seat = table.seats.get(name)
        if ending := table.format.describe_end():
            return ending
        if table.in_hand(name):
            return "You sit out after this hand." if seat and seat.sitting_out else ""
        if name in line:
            return f"You are {ordinal(line.index(name) + 1)} in line for a seat."
        if seat and table.is_short(seat):
            return obstacle or "Your stack is too small to be dealt in. Buy in to play on."
        if name in table.held:
            return obstacle or "A seat is held for you."
        if seat and seat.sitting_out:
            return "You are sitting out."
        if not seat:
            return obstacle
        return "You will be dealt into a later hand." if table.hand else table.format.describe_wait()

    def _seat_commands(self, viewer: Character) -> tuple[list[dict[str, object]], str]:
        """What they may do about a seat; and what keeps them from buying in, if they need to."""
        table, obstacle = self._table, ""
        verb, seat = table.game.verb, table.seats.get(viewer.name)
        options: list[dict[str, object]] = []
        if table.format.champion() and not table.format.takes_buy_ins:
            return [{"command": f"{verb} LEAVE"}] if seat else [], ""
        if seat:
            if not (seat.sitting_out or seat.leaving):
                options.append({"command": f"{verb} SITOUT"})
            elif not objection(self._seating.check_sit_in, seat):
                options.append({"command": f"{verb} SITIN"})
            # One stray click must not forfeit a bet.
            waits = not seat.leaving and table.has_stake(seat.name)
            options.append({"command": f"{verb} {'LEAVE AFTER' if waits else 'LEAVE'}"})
        if seat is None or table.is_short(seat):
            try:
                terms = self._seating.terms(viewer)
            except Refusal as refusal:
                obstacle = str(refusal)
                if viewer.name in self._waiting_list.names:
                    options.append({"command": f"{verb} WAIT OFF"})
                elif not objection(self._waiting_list.check_joining, viewer):
                    options.append({"command": f"{verb} WAIT"})
            else:
                amounts = {"min": terms.least, "max": terms.most, "usual": terms.usual} if terms.most else {}
                options.append({"command": f"{verb} BUYIN", **amounts})
        return options, obstacle
