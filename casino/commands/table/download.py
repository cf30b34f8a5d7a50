"""HISTORY DOWNLOAD: all of one player's hands, in one file."""

import io
import secrets
import time
from collections.abc import Generator, Iterator
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.table.history import as_phh, for_copying, latest_hands, story
from casino.kit.game import Game
from casino.runtime.budgets import HANDS_A_SLICE
from casino.tables.hands.history import PastHand
from casino.text.layout import plain
from casino.text.output import Gmcp
from casino.text.refusal import Refusal
from casino.text.styled import link, terminal
from casino.text.syntax import command
from casino.text.words import duration
from casino.world.character import Character
from casino.world.follow_ups import LongWork

TOPIC = "Past hands"

_PAPER = terminal(width=0, pictures=False)


@command("HISTORY DOWNLOAD|ALL", "HISTORY EXPORT ALL", "DOWNLOAD [HANDS]")
@frozen
class Download(WorldCommand):
    """Take all your hands away in one zip file, as you saw them. It has PHH for poker programs."""

    def run(self, me: Character, casino: Casino) -> LongWork:
        if not me.client.web_url:
            raise Refusal("This casino has no web port to fetch a file from. HISTORY shows your hands.")
        if me.seated_at:
            raise Refusal("That may take a while, and you are seated. LEAVE gets you up first.")
        if not latest_hands(me, casino, 1, None):
            raise Refusal("You have no hands to take away. TABLES shows where to play.")
        if me.profile.address and (wait := casino.downloads_by_address.take(me.profile.address)):
            raise Refusal(f"Several files have been made for your address. Ask again in {duration(wait)}.")
        return LongWork(_zipped(me, casino), partial(_offer, me, casino))


def _hands(me: Character, casino: Casino) -> Iterator[tuple[PastHand, Game]]:
    """The latest first."""
    up_to = None
    while hands := latest_hands(me, casino, HANDS_A_SLICE, up_to):
        up_to = hands[-1].number - 1
        yield from (
            (past, casino.games[past.record.game]) for past in hands if past.record.game in casino.games
        )


def _zipped(me: Character, casino: Casino) -> Generator[None, None, bytes]:
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        with archive.open("hands.txt", "w") as file:
            for past, game in _hands(me, casino):
                when = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(past.ended))
                file.write(f"{plain(story(past, game, when), _PAPER)}\n\n".encode())
                yield
        with archive.open("hands.phhs", "w") as file:
            for past, game in _hands(me, casino):
                if game.export:
                    file.write(f"[{past.number}]\n{as_phh(past, game)}\n".encode())
                yield
    return content.getvalue()


def _offer(me: Character, casino: Casino, content: bytes) -> None:
    path = f"/downloads/{secrets.token_urlsafe(16)}/{me.name}-hands.zip"
    casino.host.offer_file(path, content)
    me.tell("Your hands are at this address for ten minutes. Whoever has it can read them.")
    url = me.client.web_url + path
    if me.client.clicks:
        me.tell(link(url))
    else:
        for_copying(me, url)
    me.client.send(Gmcp("Casino.Download", {"url": url}))
