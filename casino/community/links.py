"""Links, each of which makes a guest of whoever opens it, at one player's table or tournament.

A link's code is stored with its room or tournament, and so ends with it. In an address it follows the `#`,
which a browser sends to no server, so it reaches no log and no Referer header.
"""

import re
import secrets
from typing import TypeAlias

from attrs import frozen

from casino.tables.private import Booking, PrivateTables
from casino.tables.table import Table
from casino.text.refusal import Refusal
from casino.tournaments.registry import Tournaments
from casino.tournaments.state import TournamentState
from casino.world.character import Character

_CODE_BYTES = 12
_CODE = re.compile(rf"(?<![0-9a-f])[0-9a-f]{{{2 * _CODE_BYTES}}}(?![0-9a-f])")


def new_code() -> str:
    return secrets.token_hex(_CODE_BYTES)


def address_of(code: str, web_url: str) -> str:
    return f"{web_url}/#join={code}"


@frozen
class HostedTable:
    _tables: PrivateTables
    table: Table
    _booking: Booking

    @property
    def host(self) -> str:
        return self._booking.host

    @property
    def code(self) -> str:
        return self._booking.link

    @property
    def title(self) -> str:
        return f"a private game of {self.table.game.title}"

    @property
    def guests(self) -> list[str]:
        return self._booking.guests

    def set_code(self, code: str) -> None:
        self._tables.set_link(self.table, code)

    def has_uninvited(self, name: str) -> bool:
        return self._tables.uninvited.has(self.table.id, name)

    def invite(self, name: str) -> None:
        self._tables.invite(self.table, name)


@frozen
class HostedTournament:
    _tournaments: Tournaments
    states: list[TournamentState]  # one, or a weekly one under way and its next

    @property
    def host(self) -> str:
        return self.states[0].host

    @property
    def code(self) -> str:
        return self.states[0].link

    @property
    def title(self) -> str:
        return f"a tournament of {self._tournaments.services.games[self.states[0].plan.game].title}"

    @property
    def guests(self) -> list[str]:
        return self._tournaments.audiences.guests.of(self.states[-1].number)

    def set_code(self, code: str) -> None:
        for state in self.states:
            with self._tournaments.records.changing(state.number):
                state.link = code

    def has_uninvited(self, name: str) -> bool:
        return any(self._tournaments.audiences.uninvited.has(state.number, name) for state in self.states)

    def invite(self, name: str) -> None:
        for state in self.states:
            if state.private:
                self._tournaments.audiences.invite(state, name)


Hosted: TypeAlias = HostedTable | HostedTournament


@frozen
class Links:
    _tables: PrivateTables
    _tournaments: Tournaments

    def hosted_by(self, name: str) -> dict[str, Hosted]:
        """By the word that names each in a command. A club's games are for its members, and have no link."""
        states = [state for state in self._tournaments.hosted_by(name) if not state.group]
        series = ([state for state in states if state.booked == booked] for booked in (False, True))
        table = self._at(self._tables.hosted_by(name))
        hosted: dict[str, Hosted] = {"table": table} if table else {}
        return hosted | {
            str(each[-1].number): HostedTournament(self._tournaments, each) for each in series if each
        }

    def _at(self, table: Table | None) -> HostedTable | None:
        if table and not table.closing and (booking := self._tables.booking(table.id)) and not booking.group:
            return HostedTable(self._tables, table, booking)
        return None

    def _linked_by(self, code: str) -> Hosted | None:
        if table := self._at(self._tables.linked_by(code)):
            return table
        states = [state for state in self._tournaments.records.hosted() if state.link == code]
        return HostedTournament(self._tournaments, states) if states else None

    def find(self, words: str) -> Hosted:
        """`words` hold a code, alone or in its address. A banned host invites nobody."""
        code = _CODE.search(words.lower())
        hosted = self._linked_by(code[0]) if code else None
        if hosted and not self._tournaments.world.sanctions.on("ban", hosted.host):
            return hosted
        raise Refusal(
            "That link leads nowhere: its game is over, its host has withdrawn it, or part of it is missing. "
            "Ask for a new one."
        )

    def admit(self, guest: Character, words: str) -> Hosted:
        """Makes them a guest, as the host's own invitation would."""
        hosted = self.find(words)
        host = self._tournaments.world.people.named(hosted.host)
        if hosted.has_uninvited(guest.name) or guest.name in host.profile.ignoring:
            raise Refusal(f"That link does not admit you. Only {host.name} can invite you.")
        if guest.name != host.name:
            hosted.invite(guest.name)
        return hosted
