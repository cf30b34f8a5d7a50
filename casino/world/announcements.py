"""News from the staff, a tournament or the house: as text, and as GMCP for those who asked for it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from casino.runtime.outbox import Outbox
from casino.text.layout import plain
from casino.text.output import Gmcp
from casino.text.styled import Text
from casino.world.client import Client

ANNOUNCEMENT = "Casino.Announcement"

Topic: TypeAlias = Literal["staff", "closing", "tournament"]


def announce(outbox: Outbox, clients: Sequence[Client], topic: Topic, text: Text) -> None:
    outbox.post(clients, text)
    if scripted := [client for client in clients if ANNOUNCEMENT in client.wants]:
        outbox.post(scripted, Gmcp(ANNOUNCEMENT, {"topic": topic, "text": plain(text)}))
