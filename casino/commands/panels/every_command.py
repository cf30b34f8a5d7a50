"""A form for every command that a player may type, made from its declaration."""

from attrs import evolve

from casino.app import Casino
from casino.commands.base import for_players
from casino.commands.panels.mentions import form_for
from casino.commands.panels.named import panel
from casino.text.actions import opens
from casino.text.panels import buttons
from casino.text.styled import Part, Text, lines
from casino.text.syntax import Command
from casino.world.character import Character


@panel("/commands")
def commands(me: Character, casino: Casino, topic: str) -> Part:
    """The topics and games, or the commands of one."""
    topics = for_players()
    games = {game.title: game for game in casino.games.values()}
    if game := games.get(topic):
        return lines(*(entry(kind, game.verb) for kind in game.commands))
    if topic:
        return lines(*(entry(kind) for kind in topics if topics[kind] == topic))
    return Text(
        *(
            buttons(*(opens(each, f"/commands {each}") for each in dict.fromkeys(names)))
            for names in (topics.values(), games)
        )
    )


def entry(kind: type[Command], verb: str = "") -> Text:
    offer = form_for(kind)
    return Text(kind.syntax.summary, evolve(offer, command=f"{verb} {offer.command}".strip()))
