"""Clubs, their members and their invitations. The schema deletes a club with its last member."""

from attrs import frozen

from casino.store.database import Database
from casino.text.spelling import comparable

_CLUB = "clubs.number, clubs.name, coalesce(named_by, '')"


@frozen
class Club:
    number: int  # never used again
    name: str
    named_by: str  # empty once that character is deleted

    @property
    def group(self) -> str:
        """As tables, tournaments and results know it."""
        return str(self.number)

    @property
    def channel(self) -> str:
        """The key of its talk in the channel log. The schema knows it too, and deletes that with the club."""
        return f"club {self.number}"


@frozen
class Invitation:
    club: Club
    inviter: str


class ClubStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, name: str, founder: str) -> None:
        self._database.write("INSERT INTO clubs VALUES (NULL, ?, ?, ?)", name, comparable(name), founder)
        self.add(Club(self._database.value("SELECT last_insert_rowid()"), name, founder), founder)

    def rename(self, club: Club, name: str, by: str) -> None:
        query = "UPDATE clubs SET name = ?, spelling = ?, named_by = ? WHERE number = ?"
        self._database.write(query, name, comparable(name), by, club.number)

    def called(self, name: str) -> Club | None:
        return self._one("spelling = ?", comparable(name))

    def of(self, member: str) -> Club | None:
        return self._one("number = (SELECT club FROM club_members WHERE name = ?)", member)

    def _one(self, condition: str, value: str) -> Club | None:
        row = self._database.row(f"SELECT {_CLUB} FROM clubs WHERE {condition}", value)
        return Club(*row) if row else None

    # Members.

    def is_member(self, group: str, name: str) -> bool:
        club = self.of(name)
        return club is not None and club.group == group

    def members(self, club: Club) -> list[str]:
        """The leader, and then the rest in the order that they joined. So a club never lacks a leader."""
        query = "SELECT name FROM club_members WHERE club = ? ORDER BY appointed DESC, seniority"
        return self._database.column(query, club.number)

    def add(self, club: Club, name: str) -> None:
        self.uninvite(club, name)
        self._database.write(
            "INSERT INTO club_members "
            "SELECT ?1, ?2, coalesce(max(seniority), 0) + 1, FALSE FROM club_members WHERE club = ?2",
            name,
            club.number,
        )

    def remove(self, name: str) -> None:
        self._database.write("DELETE FROM club_members WHERE name = ?", name)

    def appoint(self, club: Club, leader: str) -> None:
        query = "UPDATE club_members SET appointed = (name = ?) WHERE club = ?"
        self._database.write(query, leader, club.number)

    # Invitations.

    def invite(self, club: Club, name: str, inviter: str, at: float) -> None:
        query = "INSERT INTO club_invitations VALUES (?, ?, ?, ?)"
        self._database.write(query, name, club.number, inviter, at)

    def uninvite(self, club: Club, name: str) -> bool:
        query = "DELETE FROM club_invitations WHERE name = ? AND club = ?"
        return bool(self._database.write(query, name, club.number))

    def invited(self, club: Club) -> list[str]:
        query = "SELECT name FROM club_invitations WHERE club = ? ORDER BY name"
        return self._database.column(query, club.number)

    def invitations(self, name: str, most: int) -> list[Invitation]:
        """The latest first."""
        rows = self._database.rows(
            f"SELECT {_CLUB}, inviter FROM club_invitations AS each_one JOIN clubs ON number = club "
            "WHERE each_one.name = ? ORDER BY at DESC LIMIT ?",
            name,
            most,
        )
        return [Invitation(Club(*club), inviter) for *club, inviter in rows]
