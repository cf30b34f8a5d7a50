"""Who may have which name; and renaming or deleting a character, in every place that holds one.

Tables of SQL follow by their foreign keys. Finished hands, the ledger's entries and the staff log stay as
they were written, which is safe because no name is ever given to a second character.
"""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from casino.area_files.schema import NAME
from casino.store.ledger import MINT, purse_of
from casino.store.mentions import Mentions
from casino.store.reports import Reports
from casino.tables.private import PrivateTables
from casino.text.refusal import Refusal
from casino.tournaments.item_rules import deposit_account
from casino.tournaments.registry import Tournaments
from casino.world import tickets
from casino.world.character import Character
from casino.world.names import is_kept_for_the_house
from casino.world.ssh_keys import SshKeys

_DELETED = "(deleted)"  # no character can have this name


def as_name(typed: str) -> str:
    """One spelling for every name, so that a capital I cannot pass for a small l."""
    return typed.capitalize() if typed.isascii() else typed


class Identities:
    def __init__(self, tournaments: Tournaments, private_tables: PrivateTables) -> None:
        self._tournaments, self._private_tables = tournaments, private_tables
        self._tables, self._world = tournaments.registry, tournaments.world
        self._people = self._world.people
        self._sweeping = False

    def check_free(self, name: str, wanted_by: str = "", if_taken: str = "") -> None:
        """A character may go back to a name of their own."""
        if not NAME.fullmatch(name):
            raise Refusal("A name is 3 to 16 letters, with no digits, spaces or accents.")
        if self._people.accounts.find(name):
            raise Refusal(f"The name {name} is taken.{if_taken}")
        if (former := self._people.former_names.find(name)) and former.now != wanted_by:
            raise Refusal(f"The name {name} has been used, and is not given twice. Please choose another.")
        if is_kept_for_the_house(name, (persona.name for persona in self._world.areas.house.values())):
            raise Refusal(f"The name {name} is kept for the house. Please choose another.")
        self._world.censor.check_name(name)

    def why_name_is_held(self, character: Character) -> str | None:
        """Why they cannot be renamed or deleted now, in words that follow "is" or "are"."""
        name = character.name
        if character.seated_at:
            return "seated at a table"
        if any(table.hand and name in table.hand.engine.stacks for table in self._tables.by_room.values()):
            return "part of a hand that is not over"
        if self._private_tables.hosted_by(name):
            return "the host of a private table"
        for state in (each.state for each in self._tournaments.live.values()):
            if name in (entry.name for entry in state.people()):
                return f"entered in {state.plan.name}"
            if state.host == name and state.phase != "open":
                return f"the host of {state.plan.name}"
        return None

    def rename(self, character: Character, new: str) -> None:
        """They must be logged out, and `why_name_is_held` must find nothing."""
        self._rename_or_delete(character.name, new)
        Reports(self._world.database).rename_suspect(character.name, new)

    def delete(self, character: Character) -> None:
        """On the same terms as `rename`. Their gold and items cease to exist."""
        self._rename_or_delete(character.name, None)

    def _rename_or_delete(self, old: str, new: str | None) -> None:
        world, people, keys = self._world, self._people, SshKeys(self._world)
        self._empty_accounts(old, new)
        own_keys = keys.of(old)
        keys.put(old, ())
        tickets.revoke(world, old)
        people.accounts.rename_or_delete(old, new)
        world.sanctions.rename_or_delete(old, new)
        people.former_names.add(old, new)
        if new:
            keys.put(new, own_keys)
        self._tables.services.losses.rename_or_delete(old, new)
        self._private_tables.replace_guest(old, new)
        self._replace_at_tables(old, new)
        self._replace_in_tournaments(old, new)
        for other in people.present.values():
            if other.reply_to == old:
                world.undo.add(partial(setattr, other, "reply_to", old))
                other.reply_to = new or ""
        self.resume()

    def _empty_accounts(self, old: str, new: str | None) -> None:
        ledger = self._world.ledger
        for account_of in (purse_of, deposit_account):
            source = account_of(old)
            sink, memo = (account_of(new), "renamed") if new else (MINT, "deleted")
            for asset, amount in dict(ledger.holdings(source)).items():
                ledger.move(amount, source, sink, memo, asset)
            ledger.forget(source)

    def _replace_at_tables(self, old: str, new: str | None) -> None:
        for table in list(self._tables.by_room.values()):
            if old in table.state.departures:
                with table.changing():
                    departure = table.state.departures.pop(old)
                    if new:
                        table.state.departures[new] = departure

    def _replace_in_tournaments(self, old: str, new: str | None) -> None:
        records, shown = self._tournaments.records, new or _DELETED
        for state in records.states():
            if (entry := state.entries.get(old)) and not entry.house:
                with records.changing(state.number):
                    del state.entries[old]
                    entry.name = new or f"(deleted {sum('(' in name for name in state.entries) + 1})"
                    state.entries[entry.name] = entry
            if state.host == old:
                with records.changing(state.number):
                    state.host, state.source = shown, shown.lower()
                    state.plan = evolve(state.plan, name=state.plan.name.replace(f"{old}'s", f"{shown}'s"))

    # Other people's lists and messages.

    def resume(self) -> None:
        """Goes on with any sweep that is due, as after a restart."""
        if not self._sweeping and self._people.former_names.unswept():
            self._sweeping = True
            self._world.steps.in_slices(self._sweep())

    def _sweep(self) -> Iterator[None]:
        former_names = self._people.former_names
        try:
            while names := former_names.unswept():
                yield from self._sweep_for(names[0])
                former_names.mark_swept(names[0])
        finally:
            self._sweeping = False

    def _sweep_for(self, old: str) -> Iterator[None]:
        mentions, people = Mentions(self._world.database), self._people
        for owners in mentions.in_profiles(old):
            for owner in owners:
                if (character := people.find(owner)) and old in character.profile.ignoring:
                    new = self._now_called(old)
                    names = (new if each == old else each for each in character.profile.ignoring)
                    people.change(character, ignoring=list(dict.fromkeys(filter(None, names))))
                yield
            yield
        for records in mentions.in_messages(old):
            for kind, key in records:
                mentions.replace_in_messages(kind, key, old, self._now_called(old))
                yield
            yield

    def _now_called(self, old: str) -> str | None:
        """Asked at each use, since they may be renamed again during a sweep."""
        former = self._people.former_names.find(old)
        return former.now if former else old
