"""Asks for a new password, twice."""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from casino.text.refusal import Refusal
from casino.world import passwords
from casino.world.client import Client, Question


@frozen
class NewPassword:
    client: Client
    chosen: Callable[[str], None]
    abandoned: Callable[[], None]  # by an empty line

    def ask(self) -> None:
        self.client.question = Question("New password: ", self._typed, hidden=True)

    def _typed(self, password: str) -> None:
        if not password:
            self.abandoned()
            return
        self.ask()  # which stands if the choice is refused
        passwords.check_choice(password)
        self.client.question = Question("Password again: ", partial(self._repeated, password), hidden=True)

    def _repeated(self, password: str, again: str) -> None:
        if not again:
            self.abandoned()
        elif again == password:
            self.chosen(password)
        else:
            self.ask()
            raise Refusal("Those did not match. Choose a password again.")
