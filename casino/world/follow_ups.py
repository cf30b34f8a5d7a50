"""What a command may return, to have the session carry it on: a question, or slow work."""

from collections.abc import Callable, Generator
from typing import TypeAlias

from attrs import frozen

from casino.text.refusal import Refusal


@frozen
class Question:
    """The next line that is typed goes to `answer`, in place of the command grammar."""

    prompt: str
    answer: Callable[[str], "FollowUp"]
    hidden: bool = False


@frozen
class SlowWork:
    """`work` runs on a thread, and its result goes to `then`. Later lines wait for it.

    If the game restarts meanwhile, the command is run again, so leave all changes to `then`.
    """

    work: Callable[[], object]
    then: Callable[..., "FollowUp"]
    delay: float = 0


@frozen
class LongWork:
    """The same, for work that runs on the loop in slices: one up to each `yield`."""

    work: Generator[None, None, object]
    then: Callable[..., "FollowUp"]


FollowUp: TypeAlias = Question | SlowWork | LongWork | None


class AskAgain(Refusal):
    """Refuses an answer, and names the question to put next."""

    def __init__(self, reason: str, question: Question) -> None:
        super().__init__(reason)
        self.question = question
