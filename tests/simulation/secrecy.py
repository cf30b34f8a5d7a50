"""Reads all that is sent and logged for cards that the reader has no right to, secrets and passwords."""

import re
from collections import defaultdict, deque

from casino.games.dragon.deck import NAMES
from casino.kit.cards import DECK, card_name
from tests.support.house import PASSWORD

# "As" and "Ah" can also start a sentence. PHH runs codes together.
_CODES = re.compile(r"[2-9TJQKA][cdhs♣♦♥♠](?<!\w..)(?:[2-9TJQKA][cdhs])*(?!\w)(?!(?<=A[sh]),? [a-z])")
_SIGNS = str.maketrans("♣♦♥♠", "cdhs")
_DRAGON_CODES = re.compile(r"[KQPSAD][a-z](?<!\w..)(?:[A-Z][a-z])?\b")
_IN_WORDS = {card_name(card): card for card in DECK} | {
    name: card for card, name in NAMES.items() if " " in name
}
_OF_A_SUIT = re.compile(" of (?:" + "|".join({name.partition(" of ")[2] for name in _IN_WORDS}) + ")")
# These give examples (of cards, or of times such as 2h), or name cards that are not claimed to be anywhere.
_SUPPOSING = re.compile(
    r"(?:(?:Write cards|Write it|is written) like|a term, such as|You are one card from) .*"
)
_SECRET = re.compile(r"[0-9a-f]{64}")
_HANDS_ON_SHOW = 3


def cards_in(text):
    text = _SUPPOSING.sub("", text)
    cards = {card for run in _CODES.findall(text) for card in re.findall("..", run.translate(_SIGNS))}
    cards.update(code for code in _DRAGON_CODES.findall(text) if code in NAMES)
    if _OF_A_SUIT.search(text):
        cards.update(card for name, card in _IN_WORDS.items() if name in text)
    return cards


class Secrecy:
    """A reader may be sent a card only if the engine dealt it to them, or face up, in a hand that they are
    watching or have asked about."""

    def __init__(self):
        self._hands = {}
        self._recent = defaultdict(lambda: deque(maxlen=_HANDS_ON_SHOW))  # hand numbers, by table

    def watch(self, table, hand):
        self._hands[hand.number] = hand
        recent = self._recent[table.id]
        if hand.number not in recent:
            recent.append(hand.number)

    def game_of(self, number):
        return self._hands[number].game.id

    def stray_cards(self, text, reader, rooms, asked_about=()):
        cards = cards_in(text)
        for number in [*(n for room in rooms for n in self._recent[room]), *asked_about] if cards else ():
            if hand := self._hands.get(number):
                for event, audience in hand.engine.events:
                    if audience is None or audience == reader:
                        cards.difference_update(getattr(event, "cards", ()))
        return cards

    def has_secret(self, text, tables):
        """A dice game's secret is published once its hand is over; a deck's never is."""
        if PASSWORD in text:
            return True
        found = set(_SECRET.findall(text))
        return bool(found) and not found.isdisjoint(self._secrets(tables))

    def _secrets(self, tables):
        for table in tables:
            yield table.state.secret
            if table.hand:
                yield table.hand.start.secret
            if table.last and table.last.game.deck:
                yield table.last.start.secret
