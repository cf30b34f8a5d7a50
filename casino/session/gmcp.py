"""What a client may say by GMCP. Anything else, and anything malformed, is ignored."""

from casino.app import Casino
from casino.commands.base import AreYouSure
from casino.tables.output.announcer import MESSAGES
from casino.text.output import Gmcp
from casino.text.refusal import Refusal
from casino.tournaments.describe import on_offer
from casino.world import tickets
from casino.world.character import Character
from casino.world.client import Client
from casino.world.gmcp import send_name, send_room, send_status

_REFUSAL = "Casino.Refusal"
_MODULES = {"casino": frozenset(MESSAGES)} | {
    name.lower(): frozenset({name}) for name in (*MESSAGES, _REFUSAL)
}


def receive(client: Client, me: Character | None, casino: Casino, name: str, data: object) -> None:
    name = name.lower()
    if name == "core.ping":
        client.send(Gmcp("Core.Ping", None))
    elif name == "casino.ticket" and me:
        client.send(Gmcp("Casino.Ticket", {"name": me.name, "ticket": tickets.issue(casino.world, me)}))
    elif name == "casino.tables" and me:
        client.send(Gmcp("Casino.Tables", casino.tables.listing()))
    elif name == "casino.tournaments" and me:
        client.send(Gmcp("Casino.Tournaments", on_offer(casino.tournaments, me.name)))
    elif name.startswith("core.supports.") and isinstance(data, list):
        modules = [entry.lower().partition(" ")[0] for entry in data if isinstance(entry, str)]
        named = frozenset().union(*(_MODULES.get(module, ()) for module in modules))
        choices = {"set": named, "add": client.wants | named, "remove": client.wants - named}
        before, client.wants = client.wants, choices.get(name.rpartition(".")[2], client.wants)
        if me and client.wants - before and (table := casino.table_at(me)):
            table.announcer.views(only=me)
            table.announcer.offer(me)


def refused(client: Client, refusal: Refusal) -> None:
    if _REFUSAL in client.wants:
        client.send(Gmcp(_REFUSAL, {"text": str(refusal), "confirm": isinstance(refusal, AreYouSure)}))


def catch_up(me: Character, casino: Casino) -> None:
    """For a client that agrees to GMCP only after logging in."""
    send_name(me)
    send_status(casino.world.ledger, me)
    send_room(casino.world.rooms, me)
