"""What MUD listings are told of the casino."""

from attrs import asdict

from casino import __version__
from casino.app import Casino
from casino.session.public_address import Ports
from casino.text.output import Status
from casino.text.styled import Text, terminal
from casino.world.client import Client

_ALWAYS = {
    "CODEBASE": f"Lost Luck Casino {__version__}",
    "FAMILY": "Custom",
    "GENRE": "Fantasy",
    "GAMEPLAY": "Social",
    "GAMESYSTEM": "Custom",
    "CRAWL DELAY": "-1",  # the crawler's own
    **dict.fromkeys(("ANSI", "UTF-8", "GMCP", "MCCP"), "1"),
    **dict.fromkeys(("MSDP", "MSP", "MXP", "PAY TO PLAY", "PAY FOR PERKS"), "0"),
}
_VERBATIM = terminal(utf8=True, width=0)


def status(casino: Casino, ports: Ports) -> Status:
    config = casino.config
    required = {
        "NAME": config.name,
        "PLAYERS": len(casino.world.people.online),
        "UPTIME": int(casino.opened_at),
    }
    where_known = {
        "HOSTNAME": config.network.public_host,
        "PORT": ports.numbers.get("telnet"),
        **dict.fromkeys(("SSL", "TLS"), ports.numbers.get("tls")),
        "ROOMS": len(casino.world.rooms),
        **{key.upper().replace("_", " "): value for key, value in asdict(config.listing).items()},
    }
    variables = required | {name: value for name, value in where_known.items() if value} | _ALWAYS
    return Status({name: str(value) for name, value in variables.items()})


def answer_in_text(client: Client, answer: Status) -> None:
    """For a crawler that types MSSP-REQUEST. Wrapping would break its lines."""
    rows = "".join(f"{name}\t{value}\n" for name, value in answer.variables.items())
    client.send(_VERBATIM)
    client.send(Text(f"\nMSSP-REPLY-START\n{rows}MSSP-REPLY-END"))
    client.send(client.terminal or terminal())
