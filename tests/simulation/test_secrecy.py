import pytest

from casino.games.dragon import deck
from casino.kit import cards
from casino.text.layout import plain
from casino.text.styled import Text, terminal
from tests.simulation.secrecy import cards_in


@pytest.mark.parametrize("screen", [terminal(), terminal(utf8=True), terminal(screen_reader=True)])
def test_every_card_is_noticed_however_a_terminal_writes_it(screen):
    for kind, card in [*((cards, card) for card in cards.DECK), *((deck, card) for card in deck.DECK[:-1])]:
        assert cards_in(plain(Text("Ann has ", kind.card_names([card]), "."), screen)) == {card}
        assert cards_in(f'["{card}"]') == {card}


def test_cards_run_together_are_noticed_and_ordinary_words_are_not():
    assert cards_in("d dh p1 AsKd") == {"As", "Kd"}
    assert cards_in("As you like. Ah, ask Ada about the 22h of Dice, 2c3d4f") == set()
