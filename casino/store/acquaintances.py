"""How each character stands with each house player that they have played."""

from collections.abc import Mapping

from attrs import define

from casino.store.database import Database


@define
class Acquaintance:
    hands: int = 0
    net: int = 0  # what the character has won from the house player


class Acquaintances:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, met: Mapping[str, Acquaintance]) -> None:
        self._database.write_many(
            "INSERT INTO acquaintances VALUES (?, ?, ?, ?) ON CONFLICT (name, house_player) "
            "DO UPDATE SET hands = hands + excluded.hands, net = net + excluded.net",
            [(name, house_player, each.hands, each.net) for house_player, each in met.items()],
        )

    def between(self, name: str, house_player: str) -> Acquaintance:
        row = self._database.row(
            "SELECT hands, net FROM acquaintances WHERE name = ? AND house_player = ?", name, house_player
        )
        return Acquaintance(*row) if row else Acquaintance()
