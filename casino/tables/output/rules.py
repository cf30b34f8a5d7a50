"""A table's rules, for RULES and for a client that keeps them beside the game."""

from casino.kit.hand import View
from casino.tables.data import TableData
from casino.text.layout import by_line, runs_of
from casino.text.styled import Terminal, Text, lines


def table_rules(table: TableData) -> Text:
    return lines(table.game.rules(table.options), table.format.describe_terms())


def rules_page(table: TableData, topic: str, screen: Terminal) -> View:
    """Casino.Rules: one of the game's help pages, or else its rules."""
    page = table.game.topics.get(topic)
    text = page or table_rules(table)
    return {"table": table.id, "topic": topic if page else "", "lines": by_line(runs_of(text, screen))}
