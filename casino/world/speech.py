"""Carries a player's words to those who will hear them. A crowd is reached a few hundred at a time."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator

from attrs import define

from casino.runtime.budgets import LISTENERS_A_SLICE
from casino.runtime.steps import Steps
from casino.text.layout import plain
from casino.text.output import Gmcp
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text
from casino.world.character import Character
from casino.world.shares import require_share

_MOST_WAITING = 200

SPEECH = "Comm.Channel.Text"


def spoken(*lead: Part, words: str) -> Text:
    """A player's words after a lead-in such as "Ann says". Their style gives them a margin when they wrap."""
    return Text(*lead, ("speech", words))


@define  # quicker to make than a frozen one
class Speech:
    speaker: str
    channel: str  # as Comm.Channel.Text names it
    text: Text
    address: str = ""  # the speaker's, if it may have to wait for a crowd


class SpeechQueue:
    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._waiting: deque[tuple[Speech, Collection[Character], Character]] = deque()

    def carry(self, speech: Speech, people: Collection[Character], but: Character) -> None:
        """Call last in a step: words that wait for a crowd are not taken back if the step fails."""
        if len(people) <= LISTENERS_A_SLICE:
            self._post(speech, people, but)
            return
        if len(self._waiting) >= _MOST_WAITING:
            raise Refusal("Too many people are talking at once. Try again in a moment.")
        require_share(
            speech.address,
            (each.address for each, _, _ in self._waiting),
            _MOST_WAITING,
            "words on their way to a crowd",
        )
        if not self._waiting:
            self._steps.in_slices(self._work_through_crowds())
        self._waiting.append((speech, people, but))

    def _work_through_crowds(self) -> Iterator[None]:
        """One speech after another, so that everyone hears them in the same order."""
        try:
            while self._waiting:
                speech, people, but = self._waiting[0]
                crowd = list(people)
                for start in range(0, len(crowd), LISTENERS_A_SLICE):
                    self._post(speech, crowd[start : start + LISTENERS_A_SLICE], but)
                    yield
                self._waiting.popleft()
        finally:
            self._waiting.clear()

    def _post(self, speech: Speech, people: Iterable[Character], but: Character) -> None:
        speaker, channel, post = speech.speaker, speech.channel, self._steps.outbox.post
        hearers = [
            each.client
            for each in people
            if speaker not in each.profile.ignoring
            and channel not in each.profile.channels_off
            and each is not but
        ]
        post(hearers, speech.text)
        if scripted := [client for client in hearers if client.capabilities.gmcp and client.takes(SPEECH)]:
            post(scripted, as_gmcp(speech))


def as_gmcp(speech: Speech) -> Gmcp:
    return Gmcp(SPEECH, {"channel": speech.channel, "talker": speech.speaker, "text": plain(speech.text)})
