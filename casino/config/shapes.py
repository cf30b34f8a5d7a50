"""Builds attrs classes from TOML's values, strictly, and reads on past a fault so that it hides no other."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import attrs

from casino.text.words import did_you_mean, printable, quoted, series

T = TypeVar("T")

_KINDS: dict[type, str] = {
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a table of keys",
}
_FAILED_VALIDATOR = re.compile(r"'\w+' (must be .*?):.*")


def structure(data: object, shape: type[T]) -> tuple[T | None, list[tuple[str, str]]]:
    """The value, if every key could be read, and each fault's key and cause."""
    reading = Reading()
    value = reading.read("", data, shape)
    return None if reading.lost else value, reading.faults


class Reading:
    """A key that cannot be read takes its default, or a blank, and the checks go on."""

    def __init__(self) -> None:
        self.faults: list[tuple[str, str]] = []
        self.lost: set[str] = set()  # keys that could not be read
        self._gapped: set[str] = set()  # lists and tables that lack such a key

    def fault(self, key: str, cause: str) -> None:
        """Says nothing of what stands in for a lost key."""
        if self.lost.isdisjoint(_lineage(key)):
            self.faults.append((key, cause))

    def read(self, key: str, data: object, shape: type[T]) -> T | None:
        """A shape may have a `faults` method."""
        value: T | None = self.build(key, data, shape)
        for inner, cause in getattr(value, "faults", list)():
            place = _under(key, inner)
            # What is left of a list is judged by the entries that a cause quotes, not by its sum or size.
            if place not in self._gapped or '"' in cause:
                self.fault(place, cause)
        return value

    def _lose(self, key: str, cause: str) -> None:
        self.fault(key, cause)
        self.lost.add(key)
        self._gapped.add(key.rpartition(".")[0])

    def build(self, key: str, data: object, shape: Any, field: Any = None) -> Any:
        """Checks the kinds of value, and any validators. None if it is lost."""
        try:
            value = self._convert(key, data, shape)
            if field and field.validator:
                field.validator(None, field, value)
        except ValueError as error:
            cause = _FAILED_VALIDATOR.sub(r"\1", str(error))
            self._lose(key, cause.replace(">=", "at least").replace("<=", "at most"))
            return None
        return value

    def _convert(self, key: str, data: object, shape: Any) -> Any:
        origin, inner = get_origin(shape), get_args(shape)
        if shape is Any:
            return data
        if origin in (Union, UnionType):  # with None, which TOML cannot say
            return self._convert(key, data, inner[0])
        if origin is Literal:
            return _one_of(data, inner)
        if origin is tuple:
            return tuple(self._entries(key, dict(enumerate(_require(list, data))), inner[0]).values())
        if origin in (dict, Mapping):
            entries = {_require(str, name): each for name, each in _require(dict, data).items()}
            return self._entries(key, entries, inner[1])
        if attrs.has(shape):
            return self._instance(key, _require(dict, data), shape)
        return _require(shape, data)

    def _entries(self, key: str, entries: dict[Any, object], shape: Any) -> dict[Any, Any]:
        built = {name: self.build(_under(key, name), each, shape) for name, each in entries.items()}
        return {name: value for name, value in built.items() if value is not None}

    def _instance(self, key: str, data: dict[str, object], shape: Any) -> Any:
        fields, values = attrs.fields_dict(attrs.resolve_types(shape)), {}
        for name, field in fields.items():
            if name in data:
                values[name] = self.build(_under(key, name), data[name], field.type, field)
            elif field.default is attrs.NOTHING:
                self._lose(_under(key, name), "is missing")
            if values.get(name) is None and field.default is attrs.NOTHING:
                blank: Any = get_origin(field.type) or field.type
                values[name] = blank()
        for name in sorted(data.keys() - fields.keys()):
            self._lose(_under(key, name), f"unknown key.{did_you_mean(name, fields)}")
        return shape(**{name: value for name, value in values.items() if value is not None})


def _under(key: str, name: object) -> str:
    return f"{key}.{name}" if key else str(name)


def _lineage(key: str) -> Iterator[str]:
    """The key, and each that it is under."""
    parts = key.split(".", 16)  # a quoted name may hold any number of dots
    return (".".join(parts[:length]) for length in range(1, len(parts) + 1))


def _require(kind: type, value: Any) -> Any:
    if type(value) is not kind and (kind, type(value)) != (float, int):
        found = (
            f"the text {quoted(value)}" if type(value) is str else _KINDS.get(type(value), "a date or time")
        )
        raise ValueError(f"must be {_KINDS[kind]}, not {found}")
    if kind is str:
        return "\n".join(map(printable, unicodedata.normalize("NFC", value).split("\n")))
    return value


def _one_of(value: object, choices: tuple[object, ...]) -> object:
    if value not in choices:
        named = series((f'"{choice}"' for choice in choices), "or")
        raise ValueError(f"must be {named}.{did_you_mean(str(value), map(str, choices))}")
    return value
