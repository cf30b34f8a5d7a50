"""Deleting your own character."""

import logging
from functools import partial

from attrs import frozen

from casino.app import Casino
from casino.commands.account.profile import ask_own_password
from casino.commands.base import WorldCommand
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold, styled
from casino.text.syntax import command
from casino.world.character import Character
from casino.world.follow_ups import Question

log = logging.getLogger(__name__)

TOPIC = "Settings"


@command("DELETE CHARACTER|ME|ACCOUNT")
@frozen
class DeleteCharacter(WorldCommand):
    """End your character for good, with their gold, goods, scores and messages. It asks for your password.

    Nobody can have the name again. Finished hands keep it, since they are other people's too.
    """

    def run(self, me: Character, casino: Casino) -> Question:
        _check_free_to_go(me, casino)
        purse = gold(casino.world.ledger.balance(me.purse))
        me.tell(
            styled("bad", f"This deletes {me.name} for good"), ", with ", purse, " gold and all else. ",
            "Nobody can have the name again. Give your password to go on, or an empty line to stay.",
        )  # fmt: skip
        return ask_own_password(
            me, "Password: ", "Nothing has been deleted.", partial(delete_character, me, casino)
        )


def _check_free_to_go(me: Character, casino: Casino) -> None:
    if casino.world.sanctions.silences(me.name):
        raise Refusal("A character cannot be deleted while muted.")
    hosted = [state for state in casino.tournaments.hosted_by(me.name) if not state.group]
    if why := casino.identities.why_name_is_held(me) or (hosted and f"the host of {hosted[0].plan.name}"):
        raise Refusal(f"You are {why}. A character cannot be deleted until that ends.")


def delete_character(me: Character, casino: Casino) -> None:
    _check_free_to_go(me, casino)  # again, since time has passed
    address = me.client.address
    casino.clubs.remove(me)
    casino.log_out(me, Text(f"{me.name} is deleted. Goodbye."))
    casino.identities.delete(me)
    log.info("%s was deleted by its player, from %s.", me.name, address)
