"""HELP: finding the page that someone wants."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.help.guides import CONTENTS, INTRODUCTION
from casino.commands.help.pages import Library, library
from casino.commands.paging import page
from casino.text.blocks import grid, prose
from casino.text.panels import in_panel
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, joined, lines, typed
from casino.text.syntax import command
from casino.text.words import did_you_mean, quoted, series
from casino.world.character import Character

TOPIC = "Getting about"

_MOST_HINTED = 5

_FOR_BUTTONS = """
# How to play

Choose a table under Tonight's games, and press Buy in. On your turn, your choices appear under the table.
Rules, at the top, explains the game, and Leave gets you up with your gold. It is all play money.

Menu has everything else. Words in capitals are commands: press one that is underlined, or type it.
"""

_FRONT_PAGE = lines(
    in_panel(prose(_FOR_BUTTONS), otherwise=prose(INTRODUCTION)),
    "",
    grid(("", ""), [(typed(f"HELP {name}"), about) for name, about in CONTENTS.items()]),
)


@command("HELP|? [<topic>]", "RULES <topic>", harmless=True)
@frozen
class Help(WorldCommand):
    """Read about a command, a game or a topic. HELP COMMANDS and HELP GAMES list them."""

    topic: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        wanted, pages, table = self.topic.lower(), library(casino.games), casino.table_at(me)
        text = pages.page(wanted, table.game if table else None) if wanted else _FRONT_PAGE
        if text is None:
            raise Refusal(f"There is no page called {quoted(self.topic)}.{_suggestions(wanted, pages)}")
        if table and text is pages.pages[table.game.id]:
            text = table.game.rules(table.options)
        page(me, text)


def _suggestions(wanted: str, pages: Library) -> str:
    names = [name.upper() for name in pages.main_pages]
    longer = [name for name in names if name.startswith(wanted.upper())][:_MOST_HINTED]
    meant = f" Did you mean {series(longer, 'or')}?" if longer else did_you_mean(wanted, names)
    found = [name.upper() for name in pages.search(wanted)[:_MOST_HINTED]]
    if found and not longer:
        return f"{meant} It is mentioned under {series(found)}."
    return meant or " HELP by itself lists the main pages."


@command("HELP SEARCH <words>", "APROPOS <words>", harmless=True)
@frozen
class HelpSearch(WorldCommand):
    """List the help pages that mention some words."""

    words: Words

    def run(self, me: Character, casino: Casino) -> None:
        found = library(casino.games).search(self.words)
        if not found:
            raise Refusal(f"No help page mentions {quoted(self.words)}. HELP by itself lists the main pages.")
        titles = joined("\n", (Text("  ", typed(f"HELP {name.upper()}")) for name in found))
        page(me, lines(f"Pages that mention {quoted(self.words)}, the likeliest first:", titles))
