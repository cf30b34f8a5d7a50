"""What a house that knew every secret and seed might try. Both checkers must tell it from a true deal."""

import random
import re
import shutil
from contextlib import closing
from pathlib import Path

import orjson
import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.games import GAMES
from casino.kit.cards import DECK
from casino.kit.chance import CommittedDeck, ProvableChance, Secret, commit_to_seals, mix_seeds, positions
from casino.kit.proof import Draw, Opening, Proof, ProvenStock, write_proof
from casino.kit.testing.play import Play, seeded_chance
from casino.kit.testing.random_play import random_steps, table_of
from casino.store.hands import Hands
from casino.tables.hands.record import Record, sightings
from tests.fairness.checkers import complaint, holds_as_documented, proof_in, verify
from tests.support.house import House
from tests.support.variants import variants

HERE = Path(__file__).parent
RELEASED = {path.stem: path.read_text() for path in sorted((HERE / "proofs-1.0.0").iterdir())}
SECRET = bytes(range(32))
SEEDS = ("Ann:owl", "Kit:7")
DICE_GAMES = [game.id for game in GAMES.values() if not game.deck]

# Who gets the cards: how many, and a ? if they are not opened.
HOLDEM = "Ann 2, Kit? 2"
SPENT = "Ann 5, Bob? 5, Cat? 5, Dan? 5, Eve? 5, Kit 5, Ann 5, Bob? 5, Cat? 5, Dan? 5, Eve? 2"


def holds(text, *options):
    return verify(text, *options).exit_code == 0 and holds_as_documented(text)


def refusal(proof, *options):
    text = write_proof(proof)
    assert not holds_as_documented(text)
    return complaint(text, *options)


def rolled(game, sides, seeds=SEEDS):
    chance = ProvableChance(Secret(SECRET, ()), seeds)
    rolls = [(each, chance.roll(each)) for each in sides]
    return Proof(1, game, list(seeds), mix_seeds(seeds), chance.secret.commitment, [], SECRET, rolls)


def with_stock(proof, cards, deal):
    sealed = CommittedDeck(SECRET, len(proof.stocks), cards)
    order, draws = positions(proof.mix, len(proof.stocks), len(cards)), []
    for to, hidden, count in re.findall(r"(\w+)(\??) (\d+)", deal):
        for _ in range(int(count)):
            salt, card = sealed.open(position := next(order))
            draws.append(Draw(to, None if hidden else Opening(card, position, salt)))
    stocks = [*proof.stocks, ProvenStock(sealed.commitment, sealed.seals, draws)]
    return evolve(proof, commitment=stocks[0].commitment, stocks=stocks)


def dealt(game, deal, seeds=SEEDS, deck=None):
    return with_stock(Proof(1, game, list(seeds), mix_seeds(seeds)), deck or GAMES[game].deck, deal)


def cards_of(proof, name):
    return [draw.opening.card for draw in proof.stocks[0].draws if draw.to == name]


# True proofs.


@pytest.mark.parametrize("game", RELEASED)
def test_a_proof_from_the_first_release_holds(game):
    assert holds(RELEASED[game], "--seed", "ann:blue owl", "--seed", "KIT:4471", "--no-other-seeds")


def test_hands_stored_by_the_first_release_have_proofs_that_hold(tmp_path):
    shutil.unpack_archive(HERE.parent / "formats" / "format-1.zip", tmp_path)
    stored, games = orjson.loads((tmp_path / "stored.json").read_bytes()), set()
    with closing(House(tmp_path, tmp_path / "areas", now=stored["now"])) as house:
        for name in (name for name, each in stored["contents"]["characters"].items() if each["hands"]):
            guest = house.guest(name)
            for number, _, packed in Hands(house.database).played_by(name, 100, None):
                if (record := Record.unpack(packed)).secret:
                    answer = guest.types(f"verify {number}")
                    assert f"the proof of hand {number} holds" in answer and holds(answer)
                    games.add(record.game)
    assert games == set(RELEASED) - {"chess"}  # of which it holds no finished hand


def proofs_of(play):
    hand, chance = play.hand, play.hand.deal.chance
    secrets = chance.secret.value.hex(), (), sightings(hand.events), chance.reshuffled, chance.rolls
    record = Record("", play.game.id, {}, 0, "gold", [], {}, [], *secrets)
    return [record.proof_for(name, 1, play.game.deck) for name in hand.stacks]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_true_proof_holds_whoever_folds_leaves_or_times_out(game):
    for options in variants(game):
        for seed in range(8) if game.options(**options).provable() else ():
            rng, start = table_of(game, options, seed)
            play = start(seeded_chance(game, seed))
            list(random_steps(play, rng, wild=0))
            assert holds(write_proof(rng.choice(proofs_of(play))))


def test_a_true_reshuffle_holds_whoever_has_left():
    sizes = set()
    for seed in range(40):
        rng = random.Random(seed)
        play = Play(GAMES["draw"], *[1000] * 6, chance=seeded_chance(GAMES["draw"], seed))
        while not play.hand.over:
            if rng.random() < 0.06:
                play.leaves(rng.choice(play.hand.live))
            elif play.hand.drawing:
                play.types(play.due[0], "discard " + rng.choice(["12345", "12345", "1234"]))
            else:
                offered = {offer.command for offer in play.hand.offers(play.due[0])}
                play.types(play.due[0], "check" if "CHECK" in offered else "call")
        for proof in proofs_of(play) if play.hand.deal.chance.reshuffled else ():
            assert holds(write_proof(proof))
            sizes.add(len(proof.stocks[1].seals))
    assert max(sizes) - min(sizes) > 5


# Dice.


@pytest.mark.parametrize("game", DICE_GAMES)
@pytest.mark.parametrize("sides", [1, 5, 20, 769])
def test_only_the_games_own_dice_are_rolled(game, sides):
    assert holds(write_proof(rolled(game, [6] * 10)))
    assert f"Roll 10 is of a d{sides}, but" in refusal(rolled(game, [6] * 9 + [sides]))


def test_hazard_has_no_spare_die():
    assert "throws 2 dice at a time" in refusal(rolled("old-hazard", [6] * 3))


def test_a_commitment_to_nothing_or_to_a_deck_rolls_no_dice():
    assert 'no "secret" line' in refusal(
        evolve(rolled("leng", []), secret=b"", commitment=commit_to_seals([]))
    )
    cards = dealt("holdem", HOLDEM)
    both = evolve(rolled("leng", []), secret=b"".join(cards.stocks[0].seals), commitment=cards.commitment)
    assert "is damaged" in refusal(both)


# Seeds.


@pytest.mark.parametrize("name", ["kIT", "kit", "KIT", "\u212ait", "K\u0456t", "Kit_", "Kit2"])
def test_a_seeds_owner_has_one_spelling(name):
    seeds = ("Ann:owl", f"{name}:7")
    for proof in (dealt("holdem", HOLDEM, seeds), rolled("leng", [6] * 10, seeds)):
        assert "A seed's owner is spelt" in refusal(proof, "--seed", "Kit:7")


@pytest.mark.parametrize("again", ["Kit:7", "Kit:8"])
def test_a_player_has_one_seed(again):
    assert "2 seeds from Kit" in refusal(rolled("leng", [6] * 10, (*SEEDS, again)), "--seed", "Kit:7")


def test_a_poker_seed_comes_from_someone_who_was_dealt_in():
    assert "Zed, who was dealt no cards" in refusal(dealt("holdem", HOLDEM, (*SEEDS, "Zed:1")))


def test_a_seed_that_the_player_did_not_give_is_named_or_refused():
    text = write_proof(rolled("leng", [6] * 10))
    assert "You did not give Kit:7." in verify(text, "--seed", "Ann:owl").stdout
    assert "more than you gave: Kit:7." in complaint(text, "--seed", "Ann:owl", "--no-other-seeds")
    assert "was not mixed into it" in complaint(text, "--seed", "Ann:OWL")


# Cards.


def test_a_false_deck_is_caught():
    assert holds(write_proof(dealt("holdem", HOLDEM)))
    assert "one As more than the game's deck holds" in refusal(dealt("holdem", HOLDEM, deck=["As"] * 52))
    assert "one Dr more than" in refusal(dealt("holdem", HOLDEM, deck=["Dr"] * 52))
    assert "It has 51 seals, but the game has 52 cards" in refusal(dealt("holdem", HOLDEM, deck=DECK[1:]))


@pytest.mark.parametrize("arrange", [lambda seals: seals[::-1], lambda seals: seals[:1] + seals[:-1]])
def test_the_seals_ascend(arrange):
    proof = dealt("holdem", "Ann? 2, Kit? 2")
    stock = proof.stocks[0]
    stock.seals = arrange(stock.seals)
    proof.commitment = stock.commitment = commit_to_seals(stock.seals)
    assert "ascending order" in refusal(proof)


@pytest.mark.parametrize(
    ("game", "deal"),
    [
        ("holdem", "table? 1, Ann 2, Kit? 2"),
        ("holdem", "Ann 2, Kit? 2, table? 1, table 3"),
        ("holdem", "Ann 2, Kit? 3, table 3"),
        ("holdem", "Ann 2, Kit? 2, table 3, Kit? 1, table 1"),
        ("holdem", "Ann 2, Kit? 2, table 6"),
        ("holdem", "Ann 1, Kit? 1, Ann 1, Kit? 1"),
        ("draw", "Ann 5, Kit? 5, Kit? 2, Ann 2"),
        ("draw", "Ann 5, Kit? 5, Zed? 1, Ann 2"),
        ("dragon", "Ann 7, Kit? 7, Ann 4"),
        ("chess", "Ann 1, Kit? 1, table? 1, Ann 1, Kit? 1"),
        ("blackjack", "Ann 2, table 2, Ann? 1, Ann 1"),
        ("blackjack", "Ann 2, table 3, Ann 1"),
        ("blackjack", "Ann 2, table 1, table? 1, table 1"),
    ],
)
def test_no_card_is_burnt_or_dealt_out_of_turn(game, deal):
    assert re.search("not go in the game's order|deals it face up", refusal(dealt(game, deal)))


@pytest.mark.parametrize(
    ("game", "deal"),
    [("holdem", HOLDEM), ("dragon", "Ann 7, Kit? 7"), ("chess", "Ann 1, Kit? 1"), ("blackjack", "Ann 2")],
)
def test_only_a_game_that_has_a_reshuffle_may_show_one(game, deal):
    assert "the game has none" in refusal(with_stock(dealt(game, deal), GAMES[game].deck[:3], "table 3"))


def test_a_reshuffle_comes_once_and_only_when_a_card_is_wanted_from_a_spent_stock():
    spent = dealt("draw", SPENT)
    discards = [card for card in DECK if card not in cards_of(spent, "Kit")][:20]
    true = with_stock(spent, discards, "Eve? 3, Kit 5")
    assert holds(write_proof(true))
    assert "more than one reshuffle" in refusal(with_stock(true, discards, "Kit 1"))
    assert "had not run out" in refusal(with_stock(spent, discards, ""))
    early = dealt("draw", SPENT.removesuffix("2") + "1")
    assert "had not run out" in refusal(with_stock(early, discards, "Eve? 3, Kit 5"))


def test_a_reshuffled_stock_is_made_of_discards_and_folded_hands():
    spent = dealt("draw", SPENT)
    for size in (8, 21, 45):
        assert f"has {size} seals, which" in refusal(with_stock(spent, DECK[:size], "Eve? 3, Kit 5"))
    held = cards_of(spent, "Kit")[0]
    assert f"{held}, which a player still held" in refusal(with_stock(spent, [held] * 20, "Eve? 3, Kit 1"))


# Any one change.


def test_no_line_that_comes_once_can_be_overruled():
    text = RELEASED["leng"].replace("hand:", "hand: 0, old-hazard;\nhand:")
    assert 'two "hand" lines' in complaint(text) and not holds_as_documented(text)


def meaning(text):
    proof = proof_in(text)
    return evolve(proof, seeds=sorted(proof.seeds))


def unlabelled(proof):
    """Without what nothing can bind, and the reader is shown: the hand's number, the game and the names."""
    stocks = [
        (stock.commitment, stock.seals, [draw.opening for draw in stock.draws]) for stock in proof.stocks
    ]
    dice_or_deck = GAMES[proof.game].deck, GAMES[proof.game].dealing.sides
    return evolve(proof, hand=0, game=dice_or_deck, stocks=stocks)


@st.composite
def with_one_field_changed(draw, text):
    lines = [re.split("[:,] ", line.rstrip(";")) for line in text.splitlines()[1:-1]]
    key = draw(st.sampled_from(sorted({line[0] for line in lines})))
    line = draw(st.sampled_from([line for line in lines if line[0] == key]))
    at = draw(st.integers(0, len(line) - 1))
    old, cut = line[at], draw(st.integers(0, len(line[at]) - 1))
    line[at] = draw(
        st.sampled_from([other[at] for other in lines if other[0] == key and at < len(other)])
        | st.sampled_from([old.swapcase(), f"0{old}", "", "table", "reshuffle", "d1", "d20", *GAMES])
        | st.integers(0, 60).map(str)
        | st.text("0123456789abcdefAK-_\u212a\u0663", max_size=2).map(
            lambda new: old[:cut] + new + old[cut + 1 :]
        )
    )
    return "\n".join(
        ("BEGIN PROOF 1;", *(f"{key}: {', '.join(rest)};" for key, *rest in lines), "END PROOF;")
    )


@pytest.mark.parametrize("game", RELEASED)
@settings(max_examples=120, deadline=None, derandomize=True)
@given(st.data())
def test_a_proof_with_any_one_field_changed_is_refused_unless_it_means_the_same(game, data):
    true = RELEASED[game]
    changed = data.draw(with_one_field_changed(true))
    result = verify(changed)
    if result.exit_code:
        assert not holds_as_documented(changed)
    elif meaning(changed) != meaning(true):
        assert unlabelled(meaning(changed)) == unlabelled(meaning(true))
        assert result.stdout != verify(true).stdout
