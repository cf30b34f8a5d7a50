"""Refuses the names and words that the operator has listed, and hides those of muted or banned players."""

from casino.config.schema import Players
from casino.store.sanctions import Sanctions
from casino.text.refusal import Refusal
from casino.text.word_list import WordList
from casino.text.words import quoted
from casino.world.character import Character


class Censor:
    def __init__(self, config: Players, sanctions: Sanctions) -> None:
        self._words = WordList(config.refused_words)
        self._names = WordList((*config.refused_names, *config.refused_words))
        self._sanctions = sanctions

    def check_name(self, name: str) -> None:
        """For the name of anything: a character, a club, a tournament."""
        if self._names.found_in(name):
            raise Refusal(f"The name {name} is not allowed here. Please choose another.")

    def check_words(self, words: str) -> None:
        if found := self._words.found_in(words):
            raise Refusal(f"{quoted(found)} is not allowed here, so nobody has seen that.")

    def hides(self, author: str, reader: Character) -> bool:
        """Ask before showing any stored words."""
        if author == reader.name:
            return False
        return author in reader.profile.ignoring or self._sanctions.silences(author)
