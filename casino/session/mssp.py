"""What MUD listings are told of the casino."""

from casino import __version__
from casino.app import Casino
from casino.text.output import Status


def status(casino: Casino) -> Status:
    return Status(
        {
            "NAME": casino.config.name,
            "PLAYERS": str(len(casino.world.people.online)),
            "UPTIME": str(int(casino.opened_at)),
            "CODEBASE": f"Lost Luck Casino {__version__}",
            "ROOMS": str(len(casino.world.rooms)),
        }
    )
