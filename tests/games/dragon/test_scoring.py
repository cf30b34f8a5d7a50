import json

import pytest

from casino.games.dragon import DRAGON_DECK
from casino.games.dragon.deck import DECK, NAMES, SUITS, read_hand
from casino.games.dragon.explain import prospects, title, verdict, why_better
from casino.games.dragon.scoring import bits_of, score, scoring_cards
from casino.text.layout import plain
from casino.text.refusal import Refusal
from tests.support.shared import CASES, needs_shared_cases


def scored(cards, weapons_reach_cross=False):
    return score(bits_of(read_hand(cards)), weapons_reach_cross)


def rank(words):
    return plain(DRAGON_DECK.grammar.parse(f"dragon rank {words}")[0].answer())


LADDER = {
    "KiTr QuTr PrTr KiSc QuSc PrSc Dr": "Double Royal Dragon of Tree",
    "KiWh QuWh PrWh KiDi QuDi PrDi PaCr": "Double Royal Suit of Dice",
    "KiDi QuDi PrDi KnCr SqTr PaSc ShCr": "Castle Suit of Dice",
    "KiTr KiSc QuCr QuDi QuWh PrPi PaCr": "Royal Conclave of Tree",
    "KiSt QuSt PrSt KiCr QuCr PaCr PaTr": "Royal Suit of Shooting Star",
    "KiTo QuTo KiWh QuWh KiCr PaCr PaTr": "Double Royalty of Whip",
    "KnPi KnTo SqCr PaCr ShCr SwCr AxCr": "Suit of Armor of Tombstone",
    "SwSc SwPi SpCr AxCr KiCr QuCr PaCr": "The Weaponry of Pitchfork",
    "QuSc PrCr KnCr SqCr PaCr SwCr SpCr": "The Players (Queen of Scepter)",
}


def test_the_deck_has_81_cards_with_codes_of_their_own():
    assert len(DECK) == len(set(NAMES.values())) == 81
    assert [NAMES[code] for code in ("KiTr", "AxSt", "Dr")] == [
        "King of Tree",
        "Axe of Shooting Star",
        "Dragon",
    ]


def test_each_row_takes_its_suit_from_the_right_cards_and_beats_the_rows_below():
    scores = [scored(cards) for cards in LADDER]
    assert [title(each) for each in scores] == list(LADDER.values())
    assert scores == sorted(scores, key=lambda each: each.strength, reverse=True)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("QuDi QuWh QuSc PrCr PrTr PrPi PaCr", "Royal Conclave of Dice"),
        ("PrDi PrWh PrSc PrTo PrTr PrPi PaCr", "Royal Conclave of Tree"),
        ("KiSc QuSc PrSc KiWh QuCr PrTr PaCr", "Royal Conclave of Whip"),
        ("KiPi QuPi PrPi SwCr PaCr PaTr PaDi", "Royal Suit of Tombstone"),
        ("KiTr QuTr PrTr SwCr SpCr AxCr AxTr", "Royal Suit of Tree"),
        ("KiCr QuCr PrCr SwCr SpCr AxCr AxTr", "Royal Suit of Cross"),
        ("KnTr SqDi PaDi ShDi Dr PaCr PaTr", "Double Royalty of Tree"),
        ("KnWh SqDi PaDi ShDi SwCr SpCr AxCr", "Suit of Armor of Whip"),
        ("SwWh SpCr AxCr Dr PaCr PaTr PaDi", "Suit of Armor of Whip"),
        ("KnWh Dr PaCr PaTr PaDi SwCr SwTr", "The Weaponry of Whip"),
    ],
)
def test_suits_weapons_and_the_dragon(cards, expected):
    assert title(scored(cards)) == expected


@pytest.mark.parametrize(
    ("winner", "loser", "why"),
    [
        (
            "KiPi QuPi PrPi SwCr PaCr PaTr PaDi",
            "KiTo QuTo PrTo ShCr ShTr ShDi ShWh",
            "row and suit are the same, and it is 1 weapon against none",
        ),
        (
            "KiDi QuDi PrDi KnSc SqSc PaSc ShSc",
            "KiCr KiTr QuSt QuWh QuTo PrPi SwCr",
            "Castle Suit outranks Royal Conclave",
        ),
        (
            "KiSc PaCr PaTr PaDi ShCr ShTr ShDi",
            "QuCr PrCr KnCr SqCr SqTr SqDi SwCr",
            "the King of Scepter outranks the Queen of Cross",
        ),
        (
            "SwTr SpSc AxSc PaCr PaTr PaDi PaWh",
            "SwDi SpCr AxCr AxTr AxDi KiCr QuCr",
            "the row is the same, and Tree outranks Dice",
        ),
        (
            "KnDi SqSc PaSc ShSc QuSc PaCr PaTr",
            "SwDi SpCr AxCr AxTr Dr PrCr ShCr",
            "all else is equal, and the Queen of Scepter outranks the Prince of Cross",
        ),
    ],
)
def test_the_better_hand_wins_for_a_reason_that_can_be_told(winner, loser, why):
    assert scored(winner).strength > scored(loser).strength
    assert why_better(scored(winner), scored(loser)) == why


def test_at_the_grand_tournament_weapons_reach_cross_but_the_dragon_still_wins():
    armed, dragon = "KiTr QuTr PrTr KiSt QuSt PrSt SwDi", "KiCr QuCr PrCr KiSc QuSc PrSc Dr"
    assert title(scored(armed)) == "Double Royal Suit of Tree"
    assert title(scored(armed, True)) == "Double Royal Suit of Cross"
    assert scored(armed, True).strength < scored(dragon, True).strength


def test_a_score_says_what_lifted_it():
    assert verdict(scored("KnTr SqDi PaDi ShDi Dr PaCr PaTr")) == (
        "Double Royalty of Tree: Suit of Armor of Tree, lifted by the Dragon to Double Royalty"
    )
    assert verdict(scored("KnDi SqDi PaDi ShDi Dr AxCr PaTr")) == (
        "Double Royalty of Shooting Star: Suit of Armor of Dice, "
        "lifted by the Dragon to Double Royalty and by 1 weapon to Shooting Star"
    )


def test_prospects_name_the_cards_that_would_make_a_better_row():
    assert prospects(bits_of(read_hand("KiTr QuTr KiDi KnCr SqCr ShCr AxCr"))) == [
        "Royal Suit (the Prince of Tree)",
        "Double Royalty (the Queen of Dice)",
        "Suit of Armor (any Page)",
    ]


@needs_shared_cases
@pytest.mark.parametrize(("reach_cross", "key"), [(False, "winner"), (True, "winner_if_weapons_reach_cross")])
def test_the_recorded_pairs(reach_cross, key):
    cases = [json.loads(line) for line in (CASES / "dragon.jsonl").read_text().splitlines()]
    assert len(cases) == 300
    for case in cases:
        first, second = (scored(case[side], reach_cross) for side in ("first", "second"))
        assert first.strength != second.strength, case
        assert ("first" if first.strength > second.strength else "second") == case[key], case
        for side, each in (("first", first), ("second", second)) if not reach_cross else ():
            row, suit = case[f"{side}_scores"]
            assert (each.row.label, SUITS[each.suit].split()[-1]) == (row, suit.split()[-1]), case


def test_rank_reads_names_and_codes_in_any_case():
    by_name = rank(
        "king of tree,Queen  of TREE, Prince of Tree, Axe of Star, Page of Shooting Star, PaDi, Dragon"
    )
    assert by_name == rank("kitr qutr prtr axst past padi dr") == rank("KiTr,QuTr,PrTr,AxSt,PaSt,PaDi,Dr")
    assert by_name.startswith("Royal Conclave of Tree: Royal Suit of Tree, lifted by the Dragon")
    assert "weapons reach Cross" in by_name.replace("\n", " ")


def test_rank_compares_hands_that_may_share_cards():
    best, *_, worst = LADDER
    assert rank(f"{best} vs {worst}").endswith("The first hand wins.")
    assert rank(f"{worst} VS {best}").endswith("The second hand wins.")
    assert rank(f"{best} vs {best}").endswith("The hands tie.")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("KiTr QuTr", "that one has 2"),
        ("KiTr " * 200, "that one has more"),
        ("KiTr KiTr QuTr PrTr PaTr PaCr Dr", "the King of Tree more than once"),
        ("King of Tre, Dr", "Did you mean King of Tree?"),
        (",", "that one has 0"),
    ],
)
def test_rank_says_what_is_wrong_with_a_hand(words, why):
    with pytest.raises(Refusal) as refusal:
        rank(words)
    assert why in str(refusal.value)


@pytest.mark.parametrize(
    ("cards", "scoring"),
    [
        ("QuWh PrTr SqPi PaTr ShTr SpTo AxTo", "QuWh"),
        ("Dr QuWh PrTr SqPi PaTr ShTr SpTo", "Dr QuWh"),
        ("KiCr KnTr KnDi SqPi PaTr ShTr AxTo", "KnTr SqPi PaTr ShTr"),
        ("Dr KiCr KnDi SqPi PaTr ShTr AxTo", "Dr KnDi SqPi PaTr ShTr AxTo"),
        ("KiCr KiWh QuWh PrWh PaTr SwTr AxTo", "KiWh QuWh PrWh SwTr AxTo"),
    ],
)
def test_the_cards_that_score_are_the_row_the_dragon_and_any_weapons_that_count(cards, scoring):
    assert scoring_cards(cards.split()) == scoring.split()
