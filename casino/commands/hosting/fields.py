"""The fields of a host's form, worked out from a game's options. Each is left blank for its usual value."""

from collections.abc import Iterable
from typing import Any, get_args

import attrs
from attrs import Factory, evolve

from casino.area_files.tournament_schema import TournamentPlan
from casino.kit.options import TableOptions
from casino.tables.requests import BOUNDS, option_kinds
from casino.text.actions import Field

_LABELS = {
    "min_bet": "Smallest bet",
    "min_buyin": "Smallest buy-in",
    "max_buyin": "Largest buy-in",
    "house_players": "Computer players",
    "turn_seconds": "Seconds for a turn",
    "bank_seconds": "Extra seconds in reserve",
    "pause_seconds": "Seconds between hands",
    "freezeout": "Play to one winner",
    "hands_per_level": "Hands until stakes rise",
    "players": "Most players",
    "fee": "Entry fee",
    "chips": "Chips each",
    "level_minutes": "Or minutes until they rise",
    "late_minutes": "Minutes of late entry",
    "rebuys": "Rebuys each",
}
_FOREMOST = ("seats", "min_bet", "house_players")
_SWITCH = {True: "yes", False: "no"}
_PRIZES = {"": "Winner only", "65/35": "Top two", "50/30/20": "Top three"}


def table_fields(shape: type[TableOptions]) -> list[Field]:
    """The keys that most hosts set, with the game's own, and then the rest."""
    but = () if shape().plays_to_one_winner() else ("freezeout", "hands_per_level")
    fields = _option_fields(shape, but)
    common = attrs.fields_dict(TableOptions)
    return [
        evolve(
            field,
            folded=key not in _FOREMOST and (key in common or "." in key or _follows_others(shape, key)),
        )
        for key, field in fields.items()
    ]


def tournament_fields(shape: type[TableOptions], timezone: str) -> list[Field]:
    def own(key: str) -> Field:
        return _field(TournamentPlan, key, _LABELS.get(key, ""))

    when = f"Or, say, in 30 minutes, or Fri 8pm {timezone}"
    rest = (
        *map(own, ("chips", "rebuys", "late_minutes", "format")),
        *_option_fields(shape, TournamentPlan.decides).values(),
        own("level_minutes"),
    )
    return [
        Field("Open to", "choice", "private", choices=(("private", "Guests only"), ("", "Everyone"))),
        *map(own, ("players", "fee", "house_players")),
        Field("Prizes", "choice", before="prizes", choices=tuple(_PRIZES.items())),
        Field("Start", usual="When full", help=when),
        *(evolve(field, folded=True) for field in rest),
    ]


def _option_fields(shape: type[TableOptions], but: Iterable[str]) -> dict[str, Field]:
    labels, kinds = _LABELS | shape.labels, option_kinds(shape, but)
    keys = sorted(kinds, key=lambda key: key == "hands_per_level")
    fields = {
        key: _field(shape, key, labels.get(key, ""), shape.choices.get(key, ()))
        for key in keys
        if kinds[key] is not dict
    }
    entries = {
        key: values for key, values in shape.choices.items() if kinds.get(key.partition(".")[0]) is dict
    }
    return fields | {
        key: Field(labels.get(key, key), "choice", before=key, choices=_listed(values, values[0]))
        for key, values in entries.items()
    }


def _listed(values: Iterable[str], usual: object) -> tuple[tuple[str, str], ...]:
    return tuple(("" if each == usual else each, each.capitalize()) for each in values)


def _follows_others(shape: type[Any], key: str) -> bool:
    return isinstance(attrs.fields_dict(shape)[key].default, Factory)  # type: ignore[arg-type]


def _field(shape: type[Any], key: str, label: str, choices: tuple[str, ...] = ()) -> Field:
    declared = attrs.fields_dict(attrs.resolve_types(shape))[key]
    field, usual = Field(label or key.replace("_", " ").capitalize(), before=key), declared.default
    if declared.type is bool:
        choices, usual = tuple(_SWITCH.values()), _SWITCH.get(usual)  # type: ignore[arg-type]
    if choices := choices or tuple(each for each in get_args(declared.type) if isinstance(each, str)):
        return evolve(field, kind="choice", choices=_listed(choices, usual))
    return evolve(
        field,
        kind="number" if declared.type in (int, float) else "text",
        usual="Automatic" if _follows_others(shape, key) else str(usual),
        help="From {} to {}".format(*BOUNDS[key]) if key in BOUNDS else "",
    )
