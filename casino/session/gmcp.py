"""What a client may say by GMCP. Anything else, and anything malformed, is ignored."""

from functools import lru_cache
from itertools import accumulate

from casino.app import Casino
from casino.commands.base import AreYouSure
from casino.link.protocol import Input
from casino.mudlet.package import PACKAGE_PATH, package_version
from casino.mudlet.sounds import SOUNDS_PATH
from casino.tables.output.announcer import MESSAGES
from casino.tables.output.reports import REVIEW
from casino.tables.output.rules import rules_page
from casino.text.output import Gmcp
from casino.text.panels import with_commands
from casino.text.refusal import Refusal
from casino.text.words import printable
from casino.tournaments.describe import on_offer
from casino.world import tickets
from casino.world.announcements import ANNOUNCEMENT
from casino.world.character import Character
from casino.world.client import PANEL, USUAL_MESSAGES, Client
from casino.world.gmcp import send_name, send_room, send_status
from casino.world.sounds import MEDIA

_REFUSAL = "Casino.Refusal"
_LOGIN = "Char.Login"
_SPOKEN = USUAL_MESSAGES | {*MESSAGES, ANNOUNCEMENT}
# A message belongs to each module that its name begins with. Those of the last line must be named exactly.
_MODULES = {
    module.lower(): frozenset(each for each in _SPOKEN if f"{each}.".startswith(f"{module}."))
    for name in _SPOKEN
    for module in accumulate(name.split("."), "{}.{}".format)
} | {name.lower(): frozenset({name}) for name in (_REFUSAL, PANEL, REVIEW, _LOGIN, MEDIA)}


def receive(client: Client, me: Character | None, casino: Casino, name: str, data: object) -> None:
    name = name.lower()
    if name == "core.ping":
        client.send(Gmcp("Core.Ping", None))
    elif name == "casino.ticket" and me:
        client.send(Gmcp("Casino.Ticket", {"name": me.name, "ticket": tickets.issue(casino.world, me)}))
    elif name == "casino.tables" and me:
        client.send(Gmcp("Casino.Tables", casino.tables.listing(casino.private_tables.inviting(me.name))))
    elif name == "casino.tournaments" and me:
        client.send(Gmcp("Casino.Tournaments", on_offer(casino.tournaments, me.name)))
    elif name == "casino.rules" and me and client.terminal and (table := casino.table_at(me)):
        client.send(Gmcp("Casino.Rules", rules_page(table, str(data or ""), client.terminal)))
    elif name == "casino.link" and isinstance(data, str):
        client.send(Gmcp("Casino.Link", _invitation(casino, data)))
    elif name == "core.hello" and client.web_url and isinstance(data, dict):
        if str(data.get("client")).lower().startswith("mudlet"):
            client.send(
                Gmcp("Client.GUI", {"version": package_version(), "url": client.web_url + PACKAGE_PATH})
            )
    elif name.startswith("core.supports.") and isinstance(data, list):
        before = client.wants
        wants = _chosen(before, name.rpartition(".")[2], data)
        client.wants = _shared(wants if client.web_url else wants - {MEDIA})
        _begin(client.wants - before, client, me, casino)


def _invitation(casino: Casino, code: str) -> dict[str, object]:
    """What a link leads to, for someone who has yet to log in."""
    try:
        hosted = casino.links.find(code)
    except Refusal as refusal:
        return {"good": False, "text": str(refusal)}
    return {"good": True, "text": f"{hosted.host} invites you to {hosted.title}."}


def _chosen(wants: frozenset[str], verb: str, entries: list[object]) -> frozenset[str]:
    if verb == "set":
        wants = USUAL_MESSAGES
    elif verb not in ("add", "remove"):
        return wants
    for entry in entries:
        module, _, version = str(entry).lower().partition(" ")
        if named := _MODULES.get(module):
            wants = wants - named if verb == "remove" or version == "0" else wants | named
    return wants


@lru_cache(maxsize=256)
def _shared(wants: frozenset[str]) -> frozenset[str]:
    """Most clients choose alike, and can hold one set between them."""
    return wants


def _begin(added: frozenset[str], client: Client, me: Character | None, casino: Casino) -> None:
    if MEDIA in added:
        client.send(Gmcp(f"{MEDIA}.Default", {"url": client.web_url + SOUNDS_PATH}))
    if _LOGIN in added and not me:
        client.send(Gmcp(f"{_LOGIN}.Default", {"type": ["password-credentials"]}))
    if me and added & USUAL_MESSAGES:
        catch_up(me, casino)
    if me and added and (table := casino.table_at(me)):
        table.announcer.views(only=me)
        table.announcer.offer(me)


def credentials(typed: Input | None) -> tuple[str, str] | None:
    """The name and password, if this is a Char.Login.Credentials that has them, read as a typed line is."""
    match typed:
        case ("gmcp", name, {"account": str(account), "password": str(password)}):
            given = printable(account).strip(), printable(password).strip()
            if name.lower() == "char.login.credentials" and all(given):
                return given
    return None


def report_login(client: Client, refusal: Refusal | None) -> None:
    failure = {"success": False, "message": str(refusal or "The login failed.")}
    client.send(Gmcp(f"{_LOGIN}.Result", {"success": True} if client.password_hash else failure))


def refused(client: Client, refusal: Refusal) -> None:
    if _REFUSAL not in client.wants:
        return
    message: dict[str, object] = {"text": str(refusal), "confirm": isinstance(refusal, AreYouSure)}
    if client.clicks:
        message["runs"] = with_commands(refusal.warning if isinstance(refusal, AreYouSure) else str(refusal))
    client.send(Gmcp(_REFUSAL, message))


def catch_up(me: Character, casino: Casino) -> None:
    """For a client that agrees to GMCP, or to a module, only after logging in."""
    send_name(me)
    send_status(casino.world.ledger, me)
    send_room(casino.world.rooms, me)
