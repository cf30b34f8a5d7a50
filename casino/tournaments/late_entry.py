"""Buying a stack in a tournament that is under way: a late entry, or a rebuy by someone who was beaten."""

from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.tournaments.state import Entry
from casino.tournaments.tournament import Tournament
from casino.world.character import Character


def join(tournament: Tournament, character: Character) -> None:
    state, name = tournament.state, character.name
    _check(tournament, character)
    entry = state.entries.get(name) or Entry(name)
    is_rebuy = name in state.entries
    # Those who are out now have one more ahead of them, unless this player already was.
    with tournament.changing():
        for other in state.entries.values():
            if other.place and (other.place <= entry.place or not is_rebuy):
                other.place += 1
        entry.place, entry.rebuys = 0, entry.rebuys + is_rebuy
    tournament.enter(entry, "rebuy" if is_rebuy else "entry fee")
    tournament.deal_chips([entry])
    prizes = Text(" The prizes come to ", gold(state.fees), " gold.") if tournament.plan.fee else ""
    tournament.notice(name, " buys back in." if is_rebuy else " enters late.", prizes)
    tournament.wake()


def _check(tournament: Tournament, character: Character) -> None:
    state, name = tournament.state, character.name
    if why := state.why_not_late(name):
        raise Refusal(why)
    if tournament.records.is_playing(name):
        raise Refusal("You are playing in another tournament.")
    if character.seated_at:
        raise Refusal(f"{tournament.name} would seat you at once, so LEAVE your table first.")
    tournament.check_entrant(character)
    # The limits that the house's own entries were held to at the start, had this player been there.
    least = state.house_fees if state.host else 1
    if state.house_fees and name not in state.entries and tournament.services.losses.allowance(name) < least:
        raise Refusal("House players are in it, and they are too near their limit for losses to you today.")
