"""Turns a typed line into a command object, or says what was wrong with it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from attrs import define, field, frozen

from casino.text.refusal import Refusal
from casino.text.syntax import Command, Form
from casino.text.words import nearest, quoted, series

_MOST_SUGGESTIONS = 6
_LINES_REMEMBERED = 128


@frozen
class _Entry:
    kind: type[Command]
    form: Form
    verb: str


@define
class _Node:
    """The commands that start with the same words."""

    path: tuple[str, ...]
    next: dict[str, "_Node"] = field(factory=dict)
    entries: list[_Entry] = field(factory=list)
    leads_to_harmless: bool = False

    def all_entries(self) -> Iterator[_Entry]:
        yield from self.entries
        for node in self.next.values():
            yield from node.all_entries()

    def spelled(self, *more: str) -> str:
        return " ".join((*self.path, *more)).upper()


class Grammar:
    def __init__(self, kinds: Iterable[type[Command]] = ()) -> None:
        self._root = _Node(())
        # Most lines are one of a few, such as CALL or LOOK, and a command never changes.
        self.parse = lru_cache(_LINES_REMEMBERED)(self._parse)
        self.add(kinds)

    def add(self, kinds: Iterable[type[Command]], verb: str = "") -> None:
        """Accepts these commands, after `verb` if there is one. Of two that read alike, the first wins."""
        self.parse.cache_clear()
        for kind in kinds:
            for form in kind.syntax.forms:
                node = self._root
                for word in (verb.lower(), *form.head) if verb else form.head:
                    node = node.next.setdefault(word, _Node((*node.path, word)))
                    node.leads_to_harmless |= kind.syntax.harmless
                node.entries.append(_Entry(kind, form, verb))
                node.entries.sort(key=lambda entry: -entry.form.tail_length)

    def knows(self, word: str) -> bool:
        return word.lower() in self._root.next

    def named(self, words: str) -> tuple[type[Command] | None, str]:
        """The command whose name these words start with, and the rest of them."""
        node, rest = self._root, words.lower().split()
        while rest and rest[0] in node.next:
            node = node.next[rest.pop(0)]
        return node.entries[-1].kind if node.entries else None, " ".join(rest)

    def reading(self, line: str) -> Command | None:
        """The command, if the line is one. No time is spent on finding what a stray word was a slip for."""
        first = line.split()[0].lower()
        if any(word.startswith(first) for word in self._root.next):
            with suppress(Refusal):
                return self.parse(line)[0]
        return None

    def _parse(self, line: str) -> tuple[Command, str]:
        """The command, and the verb that it was typed under, if any."""
        words = line.split()
        node, used, abbreviated = self._root, 0, False
        for word in words:
            following = node.next.get(word.lower())
            if following is None:
                if node.entries and node.entries[0].form.tail_length:
                    break
                following, abbreviated = self._complete(node, word), True
            node, used = following, used + 1
        tail = " ".join(words[used:])
        for entry in node.entries:
            if match := entry.form.tail.fullmatch(tail):
                if abbreviated and not entry.kind.syntax.harmless:
                    raise Refusal(f"Did you mean {node.spelled()}? That one must be typed in full.")
                fields = {name: read(match[name]) for name, read in entry.form.readers}
                return entry.kind(**fields), entry.verb
        raise Refusal(_usage(node))

    def _complete(self, node: _Node, word: str) -> _Node:
        """The one harmless thing that `word` is short for."""
        longer = [following for key, following in node.next.items() if key.startswith(word.lower())]
        meanings = {frozenset(entry.kind for entry in each.entries or each.all_entries()) for each in longer}
        if len(meanings) > 1:
            choices = [each.spelled() for each in longer[:_MOST_SUGGESTIONS]]
            raise Refusal(f"Did you mean {series(choices, 'or')}?")
        if longer and longer[0].leads_to_harmless:
            return longer[0]
        if longer:
            raise Refusal(f"Did you mean {longer[0].spelled()}? That one must be typed in full.")
        unknown = f"There is no command {quoted(' '.join((*node.path, word)))}."
        if meant := nearest(word, node.next):
            raise Refusal(f"{unknown} Did you mean {node.spelled(meant)}?")
        if not node.path:
            raise Refusal(f"{unknown} HELP shows what you can type.")
        if len(node.next) > _MOST_SUGGESTIONS and node.entries:
            raise Refusal(f"{unknown} {node.spelled()} by itself lists what may follow it.")
        raise Refusal(_usage(node))


def _usual(entry: _Entry) -> str:
    first, _, rest = entry.kind.syntax.usages[0].partition(" ")
    return f"{entry.verb} {first.partition('|')[0]} {rest}".strip()


def _usage(node: _Node) -> str:
    usages = dict.fromkeys(map(_usual, node.all_entries()))
    return f"Try {series(list(usages)[: 2 * _MOST_SUGGESTIONS], 'or')}."
