"""SEED, VERIFY and `casino verify`."""

import re

import pytest
from attrs import evolve
from click.testing import CliRunner

from casino.cli import main
from casino.games import GAMES
from casino.games.dragon.deck import NAMES
from casino.kit.chance import mix_seeds
from casino.kit.proof import write_proof
from casino.kit.proof_checks import check_proof
from casino.store.sanctions import Sanction
from casino.text.refusal import Refusal
from casino.world.items import asset_of
from tests.fairness.checkers import complaint, holds_as_documented, proof_in, verify
from tests.fairness.playing import as_copied, calmly

SIX = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
CROOKED_DICE = """
    [items.loaded-dice]
    name = "a pair of loaded dice"
    description = "Heavy."
    traits = ["dice", "crooked", "loaded"]
"""


def opened(proof):
    return {draw.opening.card for stock in proof.stocks for draw in stock.draws if draw.opening}


def cards_in(shown, game):
    if game == "dragon":
        shown = re.sub("Dragon-Deck|You are one card from.*", "", shown)
        return {card for card, name in NAMES.items() if name in shown or re.search(rf"\b{card}\b", shown)}
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", shown))


def seeded_proof(sit_down, game):
    evening = sit_down(game)
    ann = evening.guests[0]
    ann.types("seed blue owl")
    evening.play(1, calmly)
    return ann.types("verify")


def with_digit_changed(text, pattern):
    """The pattern ends just before the digit."""
    changed, count = re.subn(f"({pattern})(.)", lambda at: at[1] + "12"[at[2] == "1"], text, count=1)
    assert count
    return changed


@pytest.mark.parametrize("game", GAMES)
def test_every_proof_holds_and_opens_just_the_cards_that_its_asker_read(sit_down, game):
    evening = sit_down(game, house_players=4)
    evening.types(evening.guests[1], "seed 12345")
    evening.play(6)
    evening.play(1, calmly)
    hand = list(evening.hands())
    assert len(hand) > 10
    for guest, number, shown in hand:
        answer = guest.types(f"verify {number}")
        proof = proof_in(answer)
        check_proof(proof, GAMES[game])
        assert holds_as_documented(answer)
        if GAMES[game].deck:
            assert opened(proof) == cards_in(shown, game)
            assert not proof.secret


@pytest.mark.parametrize("game", ["kings-hazard", "old-hazard"])
def test_the_rolls_in_a_proof_are_those_that_were_thrown(sit_down, game):
    evening = sit_down(game)
    evening.play(8)
    for guest, number, shown in evening.hands():
        thrown = re.findall(r"throws? (\d)\D+(\d): ", shown)
        rolls = proof_in(guest.types(f"verify {number}")).rolls
        assert rolls == [(6, int(face)) for faces in thrown for face in faces]


@pytest.mark.parametrize("game", ["kaedreni", "leng"])
def test_a_dice_poker_proof_has_the_first_rolls_and_then_the_rerolls(sit_down, game):
    evening = sit_down(game)
    evening.play(4, calmly)
    for guest, number, _ in evening.hands():
        story = guest.types(f"history {number}")
        first = re.findall(
            r"^(?:  \w+ +|\w+ rolls? )(\d \d \d \d \d)", re.split("reroll|keep", story)[0], re.MULTILINE
        )
        again = re.findall(r" into (.*):", story)
        rolls = proof_in(guest.types(f"verify {number}")).rolls
        assert [str(face) for _, face in rolls] == re.findall(r"\d", "".join(first + again))


def test_a_proof_accounts_for_every_draw_in_the_order_of_the_deal(sit_down):
    evening = sit_down()
    evening.house.wait(3)
    engine = evening.guests[0].table.hand.engine
    evening.play(1, calmly)
    draws = proof_in(evening.guests[0].types("verify")).stocks[0].draws
    assert [draw.to for draw in draws] == [name for name in engine.positions.order for _ in "12"] + [
        "table"
    ] * 5
    assert tuple(draw.opening.card for draw in draws[6:]) == engine.board


def test_a_reshuffled_stock_is_proved_without_opening_the_discards(sit_down):
    evening = sit_down("draw", SIX)

    def discard_all(options):
        return [{"command": "DISCARD 12345"}] if "pick" in options[0] else calmly(options)

    evening.play(1, discard_all)
    for guest, _, shown in evening.hands():
        answer = guest.types("verify")
        first, second = proof_in(answer).stocks
        assert holds_as_documented(answer)
        assert "taken on trust" in verify(answer).stdout
        assert second.commitment in shown
        assert (len(first.draws), len(second.draws)) == (52, 8)
        assert opened(proof_in(answer)) == cards_in(shown, "draw")
        # Whoever draws an old discard must not learn who held it.
        held = {draw.to for draw in first.draws[:30] if draw.opening}
        assert held == {guest.name}
    assert "reshuffled stock" in complaint(with_digit_changed(answer, "reshuffle: "))


def test_a_text_player_sees_the_commitment_before_choosing_a_seed(sit_down):
    evening = sit_down()
    ann, bob, _ = evening.guests
    bob.types("seed 77")
    answer = ann.types("seed")
    commitment = re.search("[0-9a-f]{64}", answer)[0]
    assert "Other players' seeds: Bob 77." in answer
    assert commitment == ann.last("Casino.Table")["next_commitment"]
    assert commitment in ann.types("SEED  Blue   owl")
    evening.house.crash_and_restart()
    evening.guests = ann, _, _ = [evening.house.guest(guest.name) for guest in evening.guests]
    evening.play(2, calmly)
    first, second = ann.types("verify 1"), ann.types("verify 2")
    assert verify(first, "--commitment", commitment.upper(), "--seed", "ann:Blue owl").exit_code == 0
    assert "not the one that you gave" in complaint(second, "--commitment", commitment)
    assert "was not mixed into it" in complaint(first, "--seed", "Ann:red owl")
    assert f"Next hand: {proof_in(second).commitment}" in evening.logs["Ann"]
    assert "Next hand:" not in evening.logs["Cat"]


@pytest.mark.parametrize("game", ["holdem", "leng"])
def test_a_seed_changes_the_deal_but_not_the_commitment(sit_down, game):
    def deal(seed):
        evening = sit_down(game)
        evening.guests[0].types(f"seed {seed}")
        evening.play(1, calmly)
        proof = proof_in(evening.guests[0].types("verify"))
        return proof.commitment, str((sorted(opened(proof)), proof.rolls))

    commitments, deals = zip(*map(deal, ("one", "two", "off")), strict=True)
    assert (len(set(commitments)), len(set(deals))) == (1, 3)


def test_words_in_a_seed_are_speech_but_a_number_is_not(sit_down):
    evening = sit_down()
    ann, bob, _ = evening.guests
    ann.types("seed bob stinks")
    bob.types("ignore ann")
    assert "Ann (ignored)" in bob.types("seed")
    evening.house.do(
        evening.house.world.sanctions.impose,
        "mute",
        Sanction("Ann", evening.house.clock.now() + 600, "Boss", ""),
    )
    assert "muted you" in ann.types("seed bob still stinks")
    ann.types("seed 9f41c7")
    assert "Ann 9f41c7" in bob.types("seed")


@pytest.mark.parametrize("seed", ["x" * 33, "a;b", "a:b", "café"])
def test_a_seed_that_a_proof_could_not_carry_is_refused(sit_down, seed):
    ann = sit_down().guests[0]
    ann.types("seed kept")
    assert ann.types(f"seed {seed}").startswith("A seed is up to 32 plain letters")
    assert "Your seed is kept." in ann.types("seed")


@pytest.mark.parametrize("game", ["holdem", "dragon", "blackjack", "leng"])
@pytest.mark.parametrize("width", [0, 20, 80])
def test_a_proof_survives_being_copied_from_any_screen(sit_down, game, width):
    evening = sit_down(game)
    ann = evening.guests[0]
    evening.play(1, calmly)
    ann.types(f"config width {width}")
    ann.types("config pagelength 10")
    copied = "\ufeff\x1b[0m" + as_copied(ann.types("verify"), 61).replace("\r\n", "\x1b[0m\r\n")
    assert verify(copied).stdout.startswith(f"The proof of hand 1 ({GAMES[game].title}) holds.")


@pytest.mark.parametrize("game", GAMES)
def test_one_change_fails_a_proof_and_is_named(sit_down, game):
    text, deck = seeded_proof(sit_down, game), GAMES[game].deck
    assert verify(text).exit_code == 0
    forgeries = {"The seeds do not give the mix": text.replace("Ann, blue-owl", "Ann, blue-owk")}
    if deck:
        start, place, card = re.search(r"(draw: (\d+), \w+, )(\w+),", text).groups()
        other = deck[deck[0] == card]
        forgeries |= {
            f"Draw {place} is given as {other}, but the sealed card is {card}": text.replace(
                start + card, start + other
            ),
            f"The salt of draw {place} does not": with_digit_changed(text, rf"{start}\w+, \d+, "),
            f"Draw {place} is given from position": with_digit_changed(text, rf"{start}\w+, "),
            "The seals do not give the commitment": with_digit_changed(text, "seal: 9, "),
            "There is draw 2 where draw 1 should be": re.sub("draw: 1,.*", "", text),
        }
    else:
        forgeries |= {
            "Roll 2 is given as": with_digit_changed(text, "roll: 2, d6, "),
            "The secret does not give the commitment": with_digit_changed(text, "secret: "),
        }
    for cause, forgery in forgeries.items():
        assert cause in complaint(forgery)
        assert not holds_as_documented(forgery)


@pytest.mark.parametrize("game", ["holdem", "leng"])
def test_a_changed_seed_fails_even_with_a_mix_to_match(sit_down, game):
    forged = evolve(proof_in(seeded_proof(sit_down, game)), seeds=["Ann:red"], mix=mix_seeds(["Ann:red"]))
    assert "but the se" in complaint(write_proof(forged))


def test_a_file_that_is_no_proof_is_explained(sit_down, tmp_path):
    text = seeded_proof(sit_down, "holdem")
    assert "holds no proof" in complaint("")
    assert "cut short" in complaint(text[:500])
    assert "cut short" in complaint(text + text[:500])
    assert "cut short" in complaint(text[:500] + text)
    assert verify(f'Bob says, "BEGIN PROOF 1; or so"\n{text}').exit_code == 0
    assert "is damaged" in complaint(text.replace("seal: 7,", "Bob says hello\nseal: 7,"))
    assert 'no "mix" line' in complaint(re.sub("mix:.*", "", text))
    assert "Did you mean holdem?" in complaint(text.replace("holdem", "holdum"))
    assert "played with dice" in complaint(text.replace("holdem", "leng"))
    assert "FAILS" in complaint(text + with_digit_changed(text, "mix: "))
    assert "No such file" in CliRunner().invoke(main, ["verify", str(tmp_path / "none")]).stderr


def test_no_damage_to_a_proof_does_worse_than_fail_it(sit_down):
    for game in ("holdem", "leng"):
        lines = write_proof(proof_in(seeded_proof(sit_down, game))).split("\n")
        for at, line in enumerate(lines):
            for damage in (
                "",
                line * 2,
                line[:-3] + ";",
                line.replace(",", ",9", 1),
                line.replace("d6", "d0"),
            ):
                try:
                    proof = proof_in("".join([*lines[:at], damage, *lines[at + 1 :]]))
                    check_proof(proof, GAMES[game])
                except Refusal as refusal:
                    assert str(refusal).endswith(".")


@pytest.mark.parametrize("game", ["kings-hazard", "old-hazard"])
def test_nothing_afterwards_betrays_a_swap_in_the_back_room(sit_down, game):
    evening = sit_down(game, more_areas=CROOKED_DICE, cheating=True)
    house = evening.house
    for guest in evening.guests:
        house.world.people.named(guest.name).profile.skills["sleight"] = 19
    ann = evening.guests[0]
    house.give("Ann", 1, asset_of("loaded-dice/3 4"))
    assert not re.search("[0-9a-f]{64}", ann.types("seed lucky"))
    evening.meddling = 0
    for _ in range(6):
        house.wait(3)
        evening.types(ann, "swap loaded")
        evening.play(1, calmly)
    assert "Nobody notices" in evening.logs["Ann"]
    stories = dict.fromkeys(evening.logs, "")
    for guest, number, _ in evening.hands():
        assert guest.types(f"verify {number}").startswith(
            f"Hand {number} was played where players may cheat."
        )
        stories[guest.name] += guest.types(f"history {number}")
    assert [name for name, story in stories.items() if "loaded" in story] == ["Ann"]
