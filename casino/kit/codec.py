"""Options, carries, events and saved state to and from JSON."""

from collections.abc import Iterable
from typing import Any, TypeVar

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


def events_as_data(events: Iterable[Told]) -> list[tuple[str, str | None, Event]]:
    return [(event.kind, audience, event) for event, audience in events]


def events_from_data(rows: Iterable[Any]) -> list[Told]:
    return [(from_data(fields, Event.kinds[kind]), audience) for kind, audience, fields in rows]
