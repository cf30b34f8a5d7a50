"""Choosing some of one's cards or dice, by position or by name."""

from collections.abc import Callable, Iterable, Sequence

from casino.text.refusal import Refusal


def picked(picks: Sequence[str], size: int, by_name: Callable[[str], Iterable[int]]) -> list[int]:
    """Indices from 0, in order. `by_name` finds those that a word means, or refuses it."""
    if picks == ("none",):
        return []
    if picks == ("all",):
        return list(range(size))
    chosen: list[int] = []
    for pick in picks:
        if pick.isascii() and pick.isdigit():
            if not 1 <= int(pick) <= size:
                raise Refusal(f"There is no position {pick}: they run from 1 to {size}.")
            found: Iterable[int] = [int(pick) - 1]
        elif pick in ("none", "all"):
            raise Refusal(f"{pick.upper()} goes by itself, with no positions beside it.")
        else:
            found = by_name(pick)
        for index in found:
            if index in chosen:
                raise Refusal(f"You named position {index + 1} twice. Name each once.")
            chosen.append(index)
    return sorted(chosen)
