"""The suite must notice a planted leak, and a part of itself that has gone missing."""

import os
import subprocess
import sys

import pytest
from attrs import evolve

from casino.games import GAMES
from casino.games.blackjack.hand import Hint
from casino.games.dice.events import Chose, Ready
from casino.kit.testing.leaks import Leak, look_for_leaks
from casino.text.styled import Text
from tests.support.shared import ROOT
from tests.support.variants import variants


def assert_caught(game, **options):
    with pytest.raises(Leak):
        for seed in range(12):
            look_for_leaks(GAMES[game], options, seed)


def plant(monkeypatch, game, view, secret):
    honest = getattr(GAMES[game].hand, view)
    monkeypatch.setattr(
        GAMES[game].hand, view, lambda hand, *name: honest(hand, *name) | {"leak": secret(hand, *name)}
    )


def next_card(hand, *_):
    ahead = list(hand.stock._order)
    hand.stock._order = iter(ahead)
    return ahead[:1]


def next_roll(hand):
    """As a game would that rolled ahead of time."""
    if not hasattr(hand, "ahead"):
        hand.ahead = hand.deal.chance.roll()
    return hand.ahead


LEAKS = {
    "the hole card": ("blackjack", "public_view", lambda hand: hand.dealer.cards[1:2]),
    "the hole card, to players": ("blackjack", "private_view", lambda hand, name: hand.dealer.cards[1:2]),
    "the hole card's colour": ("blackjack", "public_view", lambda h: [c[1] in "dh" for c in h.dealer.cards]),
    "a player's cards": ("holdem", "seat_view", lambda hand, name: hand.cards.get(name)),
    "a folded hand": ("holdem", "seat_view", lambda hand, name: name in hand.live or hand.cards.get(name)),
    "the next card": ("holdem", "public_view", next_card),
    "the next card, to players": ("dragon", "private_view", next_card),
    "discards": ("draw", "seat_view", lambda hand, name: tuple(hand.discards.get(name, ()))),
    "a face-down piece": ("chess", "seat_view", lambda hand, name: hand.cards[name][:1]),
    "a secret reroll": ("leng", "seat_view", lambda hand, name: hand.rerolls.get(name)),
    "how many are rerolled": ("leng", "public_view", lambda hand: sum(map(len, hand.rerolls.values()))),
    "a stand": ("leng", "seat_view", lambda hand, name: hand.rerolls.get(name) == ()),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_secret_in_a_view_is_caught(monkeypatch, leak):
    plant(monkeypatch, *LEAKS[leak])
    assert_caught(LEAKS[leak][0])


def test_a_die_that_is_shown_before_it_is_thrown_is_caught(monkeypatch):
    hand = GAMES["leng"].hand
    begin = hand.begin
    monkeypatch.setattr(hand, "begin", lambda hand: (next_roll(hand), begin(hand)))
    plant(monkeypatch, "leng", "public_view", next_roll)
    assert_caught("leng")


def test_a_sign_of_crooked_dice_is_caught(monkeypatch):
    plant(monkeypatch, "old-hazard", "public_view", lambda hand: hand.back_room.crooked is None)
    assert_caught("old-hazard", cheating=True, seats=3)


def test_a_secret_in_an_answer_is_caught(monkeypatch):
    monkeypatch.setattr(Hint, "answer", lambda hint, asker, options, hand: Text(*hand.dealer.cards))
    assert_caught("blackjack")


@pytest.mark.parametrize(
    ("game", "blurt"),
    [
        ("leng", lambda event: event if isinstance(event, Chose) else None),
        ("holdem", lambda event: Ready(event.cards[0]) if hasattr(event, "cards") else None),
        ("holdem", lambda event: event),
    ],
    ids=["a reroll", "a card in another event", "a private event repeated"],
)
def test_a_secret_that_is_told_to_the_room_is_caught(monkeypatch, game, blurt):
    def tell(hand, event, to=None):
        hand.events.append((event, to))
        if to and (blurted := blurt(event)):
            hand.events.append((blurted, None))

    monkeypatch.setattr(GAMES[game].hand, "tell", tell)
    assert_caught(game)


def test_a_game_whose_variants_have_gone_missing_is_an_error():
    with pytest.raises(ModuleNotFoundError):
        variants(evolve(GAMES["leng"], hand=type("Hand", (), {"__module__": "casino.games.renamed.hand"})))
    with pytest.raises(KeyError):
        variants(evolve(GAMES["leng"], id="renamed"))


SKIPPING = {
    "test_marked.py": "@pytest.mark.skipif(True, reason='no cases')\ndef test_it(): pass",
    "test_fixture.py": "@pytest.fixture\ndef page(): pytest.skip('no browser')\ndef test_it(page): pass",
    "test_module.py": "pytest.skip('no client', allow_module_level=True)",
}


@pytest.mark.parametrize(("ci", "status", "summary"), [("true", 1, "3 errors"), ("", 0, "3 skipped")])
def test_a_skip_fails_the_run_in_ci_and_only_there(tmp_path, ci, status, summary):
    for name, source in SKIPPING.items():
        (tmp_path / name).write_text(f"import pytest\n{source}\n")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", "--continue-on-collection-errors", tmp_path],
        cwd=ROOT,
        env=os.environ | {"CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, summary in run.stdout) == (status, True), run.stdout
