"""Other deals, wild cards, other pieces, and the dealer's choice of them."""

import pytest

from casino.games.chess import CHESS
from casino.games.chess.options import ChessOptions
from casino.kit.hand import Player
from casino.kit.testing.play import Play
from casino.text.layout import plain
from casino.text.refusal import Refusal
from tests.games.chess.tables import check_down, dealt


def choice(line):
    return CHESS.grammar.parse(line)[0]


def ann_deals(ann=(), bob=(), **options):
    players = (
        Player("Ann", 0, 100, choices=tuple(map(choice, ann))),
        Player("Bob", 1, 100, choices=tuple(map(choice, bob))),
    )
    return Play(CHESS, *players, **{"dealers_choice": True, **options})


def test_in_stud_the_second_and_third_cards_come_face_up():
    play = dealt(100, 100, cards="As Ks Qs Js Ts 9s", deal="stud")
    play.plays("Ann check; Bob check; Ann check; Bob check")
    ann = play.view("Bob")["seats"][0]
    assert (ann["cards"], ann["pieces"], ann["hidden"]) == (["Qs", "Ts"], ["queen", "bishop"], 1)
    assert "amazon" not in play.heard("Bob")


def test_a_community_card_gives_everyone_its_piece():
    play = check_down(dealt(100, 100, cards="As Ks Qs Js 6h", deal="community"))
    assert play.view()["community"] == ["6h"]
    assert [seat["unplaced"] for seat in play.view()["seats"]] == [
        ["amazon", "queen", "cannon"],
        ["mann", "rook", "cannon"],
    ]


def test_a_wild_card_is_any_one_piece_and_is_kept_while_a_plain_card_will_do():
    play = check_down(dealt(100, 100, cards="2s Ks Js Kh 5d Kd", wild="2"))
    assert len(play.offered("Ann")) == 13 * 64
    play.plays("Ann place rook a1; Bob place mann h1")
    assert "You place a rook on a2, for a wild card." in play.types("Ann", "place rook a2")
    play.plays("Bob place mann h2")
    assert play.refusal("Ann", "place rook a3") == "You have no rook to place, only a ferz."


def test_out_of_time_a_wild_card_is_an_amazon():
    play = check_down(dealt(100, 100, cards="2s", wild="2"))
    play.times_out("Ann")
    assert play.view()["board"] == {"d4": {"piece": "amazon", "owner": "Ann"}}


def test_a_table_may_give_ranks_other_pieces():
    play = dealt(100, 100, cards="Ts", pieces={"10": "Orphan"})
    assert "Tens give an orphan." in play.heard()
    assert play.view("Ann")["seats"][0]["pieces"] == ["orphan"]
    assert "10  orphan:" in plain(CHESS.rules(play.options))


@pytest.mark.parametrize(
    ("options", "key", "cause"),
    [
        ({"deal": "open"}, "deal", "closed, stud and community"),
        ({"wild": "1"}, "wild", '"1" is not a rank'),
        ({"pieces": {"Z": "rook"}}, "pieces", '"Z" is not a rank'),
        ({"pieces": {"A": "rock"}}, "pieces", "Did you mean rook?"),
        ({"pieces": {"T": "rook", "10": "ferz"}}, "pieces", "names the rank 10 twice"),
        ({"seats": 17}, "seats", "from 2 to 16"),
    ],
)
def test_a_bad_option_is_named_with_its_cause(options, key, cause):
    [(faulty, why)] = ChessOptions(**options).faults()
    assert faulty == key
    assert cause in why


def test_the_table_hears_the_dealers_choice_before_anyone_antes():
    play = ann_deals(["deal stud", "wild twos", "assign 6 amazon"], pauses=True)
    assert "The deal is stud" in play.heard("Bob")
    assert "Sixes give an amazon and twos are wild." in play.heard("Bob")
    assert play.stacks == [100, 100]
    play.resume()
    assert play.stacks == [90, 90]
    assert (play.view()["deal"], play.view()["ranks"]["2"]) == ("stud", "wild")


def test_leaving_on_hearing_the_dealers_choice_costs_nothing():
    play = ann_deals(["wild a"], pauses=True)
    assert not play.hand.at_stake("Bob")
    assert play.leaves("Bob") == 100
    assert play.hand.over


def test_only_the_dealers_choices_count():
    assert ann_deals(bob=["deal stud"]).view()["deal"] == "closed"


def test_the_dealer_may_turn_off_the_tables_wild_rank():
    assert ann_deals(["wild none"], wild="2").view()["ranks"]["2"] == "orphan"


def test_a_choice_replaces_only_one_on_the_same_subject():
    assert choice("assign 2 rook").subject() == choice("assign 2 ferz").subject()
    assert choice("assign 2 rook").subject() != choice("assign 3 rook").subject()


def test_choices_are_taken_only_at_a_dealers_choice_table():
    assert (
        plain(choice("wild 10").accept(ChessOptions(dealers_choice=True)))
        == "Whenever you deal, tens are wild."
    )
    with pytest.raises(Refusal, match="does not play dealer's choice"):
        choice("wild 10").accept(ChessOptions())
    assert ann_deals(["deal stud"], dealers_choice=False).view()["deal"] == "closed"
