"""TinyMUX, from Debian's package, with its command quota lifted."""

from pathlib import Path
from typing import ClassVar

from benchmark import LOOPBACK, Spoiled, cast
from benchmark.clients import PLAIN, Client, Link
from benchmark.server import Server, free_port, run

_INSTALLER = Path("/usr/games/tinymux-install")
_FIRST_WIZARD = "wizard potrzebie"  # of every new game, as the installer says
_SETTINGS = """
ip_address {address}
port {port}
hostnames no
command_quota_max 100000000
command_quota_increment 100000000
pcreate_per_hour 100000
output_limit 1000000
"""


class TinyMux(Server):
    title = "TinyMUX"
    exchanges: ClassVar = {"look": ("look", b"Obvious exits:"), "say": (f"say {cast.SPEECH}", b"You say, ")}
    greeting = b"QUIT"

    async def prepare(self) -> None:
        if not _INSTALLER.exists():
            raise Spoiled("TinyMUX is not installed. On Debian: apt install tinymux")
        run(_INSTALLER, cwd=self.folder)
        self._game, self.port = self.folder / "tinymux" / "game", free_port()
        with (self._game / "netmux.conf").open("a") as settings:
            settings.write(_SETTINGS.format(address=LOOPBACK, port=self.port))

    async def furnish(self) -> None:
        """While it runs, since a first dump of so many new players can hang it."""
        wizard, lines = self.clients[0], []
        await wizard.ask(f"connect {_FIRST_WIZARD}", b"Contents:")
        for room, people in cast.ROOMS.items():
            lines += [f"@dig/teleport {room}", f"@desc here={cast.DESCRIPTION}"]
            lines += [f"@open {way}=here" for way in ("west", "east")]
            for name in people:
                lines += [f"@pcreate {name}={cast.PASSWORD}", f"@tel *{name}=here"]
        await wizard.ask("\r\n".join([*lines, "@tel #0", "think DONE"]), b"DONE")

    async def launch(self) -> None:
        command = "bin/netmux -c netmux.conf -p netmux.pid -e ."
        self.spawn(*command.split(), cwd=self._game, env={"LD_LIBRARY_PATH": "bin"})

    async def log_in(self, name: str, link: Link = PLAIN) -> Client:
        client = await self.connect()
        await client.ask(f"connect {name} {cast.PASSWORD}", self.exchanges["look"][1])
        return client
