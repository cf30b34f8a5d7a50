"""Asks for a new password, twice."""

from collections.abc import Callable
from functools import partial

from casino.text.refusal import objection
from casino.world import passwords
from casino.world.follow_ups import AskAgain, FollowUp, Question


def ask_new_password(chosen: Callable[[str], FollowUp], abandoned: Callable[[], FollowUp]) -> Question:
    """An empty line abandons it."""

    def typed(password: str) -> FollowUp:
        if not password:
            return abandoned()
        if reason := objection(passwords.check_choice, password):
            raise AskAgain(reason, ask_new_password(chosen, abandoned))
        return Question("Password again: ", partial(repeated, password), hidden=True)

    def repeated(password: str, again: str) -> FollowUp:
        if again and again != password:
            raise AskAgain(
                "Those did not match. Choose a password again.", ask_new_password(chosen, abandoned)
            )
        return chosen(password) if again else abandoned()

    return Question("New password: ", typed, hidden=True)
