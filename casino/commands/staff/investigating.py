"""Looking into a suspect. Nothing here shows a card that the whole table did not see."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import StaffCommand
from casino.commands.paging import page
from casino.commands.table.history import story
from casino.config.addresses import address_group, is_address, spelled
from casino.store.ledger import GOLD, purse_of
from casino.store.transfers import Transfer, latest_transfers
from casino.tables.hands.history import PastHand
from casino.text.blocks import grid, hint
from casino.text.refusal import Refusal
from casino.text.styled import lines, person
from casino.text.syntax import command
from casino.text.times import age
from casino.text.words import counted, quoted
from casino.world.character import Character
from casino.world.items import items_among

TOPIC = "Staff"

_HANDS_LISTED = 15
_MOST_LISTED = 100


def _suspect(typed: str, casino: Casino) -> str:
    """A former name will do, even that of a deleted character."""
    former = casino.world.people.former_names.find(typed)
    return (former.now or former.name) if former else casino.world.people.named(typed).name


def _hand_row(past: PastHand, now: float) -> tuple[str, ...]:
    record = past.record
    others = (each.name for each in record.players if not each.house and each.name != past.name)
    net = f"{record.net[past.name]:+,}{'' if record.asset == GOLD else ' chips'}"
    company = ", ".join(f"{name} {record.net[name]:+,}" for name in others)
    return str(past.number), age(now - past.ended), record.game, net, company


@command("STAFF HANDS <name> [BEFORE <hand>]")
@frozen
class ListTheirHands(StaffCommand):
    """List a player's finished hands, with what each person in them won or lost."""

    name: str
    hand: int | None = None

    def run(self, me: Character, casino: Casino) -> None:
        name, world = _suspect(self.name, casino), casino.world
        present = world.people.present.get(name.lower())
        seat = casino.seat_held_by(present) if present else None
        up_to = None if self.hand is None else self.hand - 1
        hands = casino.tables.services.history.of(name, seat, _HANDS_LISTED + 1, up_to)
        if not hands:
            raise Refusal(f"No {'finished' if up_to is None else 'earlier'} hand of {name}'s is kept.")
        rows = [_hand_row(past, world.clock.now()) for past in hands[:_HANDS_LISTED]]
        more = f" STAFF HANDS {name} BEFORE {rows[-1][0]} goes back." if hands[_HANDS_LISTED:] else ""
        advice = hint(f"STAFF HAND {rows[0][0]} retells one.{more}")
        page(me, lines(grid(("Hand", "Age", "Game", name, "Other people"), rows), advice))


@command("STAFF HAND <hand>")
@frozen
class RetellHand(StaffCommand):
    """Read any finished hand as a spectator saw it."""

    hand: int

    def run(self, me: Character, casino: Casino) -> None:
        past = casino.tables.services.history.as_watched(self.hand)
        if past is None or past.record.game not in casino.games:
            raise Refusal(f"Hand {self.hand} is not over, or is not kept. STAFF HANDS <name> lists some.")
        when = f"{age(casino.world.clock.now() - past.ended)} ago"
        page(me, story(past, casino.games[past.record.game], when))


def _transfer_row(transfer: Transfer, casino: Casino) -> tuple[str, ...]:
    items = items_among({transfer.asset: 1}, casino.world.areas.items)
    kind, _, owner = (transfer.other or "").partition(":")
    party = f" {'to' if transfer.amount < 0 else 'from'} {owner}" if kind == "purse" else ""
    what = next((item.name for item in items), transfer.asset)
    return age(casino.world.clock.now() - transfer.at), f"{transfer.amount:+,} {what}", transfer.memo + party


@command("TRANSFERS <name> [<count>]")
@frozen
class Transfers(StaffCommand):
    """List a player's latest gifts, given and received, and their grants and cashier's stakes.

    Gold that was passed across a table shows in STAFF HANDS.
    """

    name: str
    count: int = 20

    def run(self, me: Character, casino: Casino) -> None:
        if not 1 <= self.count <= _MOST_LISTED:
            raise Refusal(f"Ask for 1 to {_MOST_LISTED}.")
        name = _suspect(self.name, casino)
        purses = [purse_of(each) for each in (name, *casino.world.people.former_names.of(name))]
        transfers = latest_transfers(casino.world.database, purses, self.count)
        if not transfers:
            raise Refusal(f"No gift, grant or stake of {name}'s is kept.")
        page(me, lines(grid(("Age", "Amount", "What"), [_transfer_row(each, casino) for each in transfers])))


@command("ALTS <target>")
@frozen
class Alts(StaffCommand):
    """List the characters whose latest login was from an address, or from the same one as a player's."""

    target: str

    def run(self, me: Character, casino: Casino) -> None:
        world, address = casino.world, self._address(casino)
        found, now = world.people.accounts.at_address(address, _MOST_LISTED), world.clock.now()
        if not found:
            raise Refusal(f"Nobody last logged in from {address}. Trusted addresses are not kept.")
        rows = [(person(name), age(now - created), _state(name, casino)) for name, created in found]
        count = (
            f"The newest {_MOST_LISTED}" if len(found) == _MOST_LISTED else counted(len(found), "character")
        )
        page(me, lines(f"{count} from {address}:", grid(("Name", "Age", "Now"), rows)))

    def _address(self, casino: Casino) -> str:
        if self.target.isalpha():
            player = casino.world.people.named(self.target)
            if not player.profile.address:
                raise Refusal(f"No address is kept for {player.name}, as none is for a trusted one.")
            return player.profile.address
        if is_address(address := self.target.removesuffix("/64")):
            return address_group(spelled(address))
        raise Refusal(f"{quoted(self.target)} is not a name or an address.")


def _state(name: str, casino: Casino) -> str:
    if casino.world.sanctions.on("ban", name):
        return "banned"
    presence = "in" if name.lower() in casino.world.people.online else "out"
    return f"{presence}, muted" if casino.world.sanctions.on("mute", name) else presence
