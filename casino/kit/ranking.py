"""The RANK command's answer, for any game that can name and compare hands."""

from collections.abc import Callable
from typing import Any

from casino.text.styled import Part, Text, lines


def rank_hands(judge: Callable[[str], tuple[Any, Part]], first: str, second: str | None) -> Text:
    """`judge` reads one hand, and gives its comparable strength and a sentence that names it."""
    first_strength, first_name = judge(first)
    if second is None:
        return Text(first_name)
    second_strength, second_name = judge(second)
    if first_strength == second_strength:
        verdict = "The hands tie."
    else:
        verdict = f"The {'first' if first_strength > second_strength else 'second'} hand wins."
    return lines(Text("First: ", first_name), Text("Second: ", second_name), verdict)
