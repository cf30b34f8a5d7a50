"""The panel of choices that hold while a player keeps their seat, such as how they deal."""

from casino.app import Casino
from casino.commands.panels.every_command import entry
from casino.commands.panels.named import panel
from casino.kit.game import Standing
from casino.text.panels import heading
from casino.text.styled import Part, lines, styled
from casino.world.character import Character


@panel("/choices")
def choices(me: Character, casino: Casino, _: str) -> Part:
    table = casino.table_at(me)
    if not (table and me.name in table.seats and (kinds := table.game.standing_choices(table.options))):
        return ""
    made = [table.game.grammar.parse(line)[0] for line in table.seats[me.name].choices.values()]
    return lines(
        styled("title", kinds[0].title),
        *(entry(kind, table.game.verb) for kind in kinds),
        *([heading("What you have chosen")] if made else []),
        *(each.accept(table.options) for each in made if isinstance(each, Standing)),
    )
