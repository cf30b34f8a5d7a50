"""Reads TOML into attrs classes, strictly, and words each fault as its file, key and cause."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
import cattrs.cols
import cattrs.gen
from cattrs.errors import ClassValidationError, ForbiddenExtraKeysError, IterableValidationError

from casino.text.toml import parse_toml
from casino.text.words import did_you_mean, harmless, quoted, series

T = TypeVar("T")

_MOST_BYTES = 8 << 20
_KINDS: dict[type, str] = {
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a table of keys",
}
_FAILED_VALIDATOR = re.compile(r"'(\w+)' (must be .*?):.*")


class BadFiles(Exception):
    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(self.faults))


def _require(kind: type, value: Any) -> Any:
    if type(value) is not kind and (kind, type(value)) != (float, int):
        found = (
            f"the text {quoted(value)}" if type(value) is str else _KINDS.get(type(value), "a date or time")
        )
        raise ValueError(f"must be {_KINDS[kind]}, not {found}")
    if kind is str:
        return "\n".join(map(harmless, unicodedata.normalize("NFC", value).split("\n")))
    return value


def _one_of(value: object, kind: Any) -> object:
    choices = get_args(kind)
    if value not in choices:
        named = series((f'"{choice}"' for choice in choices), "or")
        raise ValueError(f"must be {named}.{did_you_mean(str(value), map(str, choices))}")
    return value


def _of_origin(origin: object) -> Callable[[object], bool]:
    return lambda shape: get_origin(shape) is origin


def _strict_converter() -> cattrs.Converter:
    """cattrs by itself would take "6" for 6, or a word for a list of its letters."""
    strict = cattrs.Converter(forbid_extra_keys=True)

    def checked(kind: type, make_hook: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def make(shape: Any) -> Callable[[Any, Any], Any]:
            hook = make_hook(shape)
            return lambda value, _: hook(_require(kind, value), shape)

        return make

    for plain in (str, int, float, bool):
        strict.register_structure_hook(plain, lambda value, shape: _require(shape, value))
    strict.register_structure_hook_func(_of_origin(Literal), _one_of)
    strict.register_structure_hook_factory(
        _of_origin(tuple),
        checked(list, lambda shape: cattrs.cols.homogenous_tuple_structure_factory(shape, strict)),
    )
    strict.register_structure_hook_factory(
        cattrs.cols.is_mapping,
        checked(dict, lambda shape: cattrs.cols.mapping_structure_factory(shape, strict, dict)),
    )
    strict.register_structure_hook_factory(
        attrs.has, checked(dict, lambda shape: cattrs.gen.make_dict_structure_fn(shape, strict))
    )
    return strict


_converter = _strict_converter()


def _causes(error: BaseException, key: tuple[object, ...]) -> Iterator[tuple[tuple[object, ...], str]]:
    if isinstance(error, ClassValidationError | IterableValidationError):
        located, others = error.group_exceptions()
        for inner, note in located:
            place = note.name if isinstance(note, cattrs.AttributeValidationNote) else note.index
            yield from _causes(inner, (*key, place))
        for inner in others:
            yield from _causes(inner, key)
    elif isinstance(error, ForbiddenExtraKeysError):
        for extra in sorted(error.extra_fields):
            yield (*key, extra), f"unknown key.{did_you_mean(extra, attrs.fields_dict(error.cl))}"
    elif isinstance(error, KeyError):
        yield key, "is missing"
    elif failed := _FAILED_VALIDATOR.fullmatch(str(error)):
        yield (*key, failed[1]), failed[2].replace(">=", "at least").replace("<=", "at most")
    else:
        yield key, str(error)


def structure(data: object, shape: type[T]) -> tuple[T | None, list[tuple[str, str]]]:
    """The value, if it could be built, and each fault's key and cause. A shape may have a `faults` method."""
    try:
        value = _converter.structure(data, shape)
    except (ValueError, cattrs.BaseValidationError) as error:
        return None, [(".".join(map(str, key)), cause) for key, cause in _causes(error, ())]
    return value, list(getattr(value, "faults", list)())


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.faults: list[str] = []

    def fault(self, key: str, cause: str) -> None:
        self.faults.append(harmless(": ".join(part for part in (str(self.path), key, cause) if part)))

    def load(self) -> dict[str, Any] | None:
        try:
            if self.path.stat().st_size <= _MOST_BYTES:
                return parse_toml(self.path.read_text("utf-8-sig"))
            self.fault("", f"is larger than {_MOST_BYTES >> 20} MiB")
        except OSError as error:
            self.fault("", f"cannot be read: {error.strerror}")
        except UnicodeDecodeError:
            self.fault("", "is not UTF-8 text; save it as UTF-8")
        except ValueError as error:
            self.fault("", f"is not valid TOML: {error}")
        return None

    def read(self, shape: type[T]) -> T | None:
        data = self.load()
        return None if data is None else self.part("", data, shape)

    def part(self, key: str, data: object, shape: type[T]) -> T | None:
        value, faults = structure(data, shape)
        for inner, cause in faults:
            self.fault(f"{key}.{inner}".strip("."), cause)
        return value
