"""Options, carries, events and saved state to and from JSON."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, TypeVar, cast

import attrs
import cattrs
import orjson

from casino.kit.events import Event, Told

T = TypeVar("T")

_converter = cattrs.Converter()
as_data = _converter.unstructure


def from_data(data: object, kind: type[T]) -> T:
    return _converter.structure(data, kind)


def to_json(value: object) -> bytes:
    return orjson.dumps(value, default=as_data)


def from_json(source: bytes | str, kind: type[T]) -> T:
    return from_data(orjson.loads(source), kind)


@cache
def _field_names(kind: str) -> tuple[str, ...]:
    return tuple(attrs.fields_dict(cast(Any, Event.kinds[kind])))


def events_as_data(events: Iterable[Told]) -> list[tuple[str, str | None, list[object]]]:
    """Each event's kind, audience and values."""
    return [
        (event.kind, audience, [getattr(event, name) for name in _field_names(event.kind)])
        for event, audience in events
    ]


def events_from_data(rows: Iterable[Sequence[Any]]) -> list[Told]:
    return [(_event(kind, values), audience) for kind, audience, values in rows]


def _event(kind: str, values: Sequence[object]) -> Event:
    """Field by field, since cattrs would hold the loop while it compiled a reader for each new kind."""
    shape = attrs.resolve_types(cast(Any, Event.kinds[kind]))
    fields = zip(attrs.fields(shape), values, strict=False)
    return cast(
        Event, shape(**{each.alias: from_data(value, each.type) for each, value in fields if each.init})
    )
