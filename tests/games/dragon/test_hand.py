import random

import pytest

from casino.games.dragon import DRAGON_DECK
from casino.games.dragon.commands import Ante
from casino.games.dragon.hand import LastDealer
from casino.kit.events import Voice
from casino.kit.hand import Player
from casino.kit.testing.play import NAMES, WORDS_ONLY, Play, seeded_chance
from casino.kit.testing.random_play import random_steps
from casino.text.layout import plain
from casino.text.styled import terminal
from tests.games.dragon.freezeout import absent_game, house_game

# Ann deals, so Bob is dealt to first and acts first.
BOB = "SwDi SpDi AxDi PaWh PaTo PaPi PaSc"  # The Weaponry of Dice
CAT = "QuSc PrCr PrTr ShCr ShTr ShSt ShWh"  # The Players
ANN = "PaCr Dr ShDi KnTr SqDi SqSc SqPi"  # Suit of Armor of Tree, and the Dragon
TO_THE_DRAW = "Bob pass; Cat pass; Ann bet 1; Bob call; Cat call"
NO_DRAWS = "Bob discard none; Cat discard none; Ann discard none"


def table(*kitties, dealers_ante=None, draws="", **options):
    choices = (Ante(dealers_ante),) if dealers_ante else ()
    players = [
        Player(NAMES[seat], seat, kitty, choices=() if seat else choices)
        for seat, kitty in enumerate(kitties or (500, 500, 500))
    ]
    return Play(DRAGON_DECK, *players, cards=f"{BOB} {CAT} {ANN} {draws}", **options)


def commands(play, name):
    return [offer["command"] for offer in play.offered(name)]


def test_the_usual_ante_is_taken_without_a_question():
    play = table()
    assert (play.stacks, play.due) == ([490, 490, 490], ["Bob"])
    assert commands(play, "Bob") == ["DRAGON FOLD", "DRAGON PASS", "DRAGON BET"]


def test_the_deal_moves_left_past_empty_seats():
    play = Play(DRAGON_DECK, Player("Ann", 0, 50), Player("Dan", 3, 50), carry=LastDealer(1))
    assert (play.view()["button"], play.due, play.hand.carry) == ("Dan", ["Ann"], LastDealer(3))


def test_the_dealer_may_set_a_lower_ante_but_not_below_the_least():
    assert table(dealers_ante=2).view()["pot"] == 6
    assert table(dealers_ante=2, level=4).view()["pot"] == 18


def test_a_least_ante_above_the_usual_cannot_be_declined():
    play = table(level=9)
    assert (play.stacks, play.view()["stage"]) == ([460, 460, 460], "first betting")
    assert play.options.describe_stakes(9) == "ante 40"
    assert play.offered("Bob")[-1]["min"] == 1


def test_who_declines_a_high_ante_sits_the_hand_out():
    play = table(dealers_ante=50)
    assert play.due == ["Bob", "Cat"]
    assert play.offered("Cat") == [{"command": "DRAGON FOLD"}, {"command": "DRAGON CALL", "cost": 50}]
    assert "whether you will pay the ante of 50" in play.refusal("Bob", "bet 5")
    play.plays("Cat call; Bob fold")
    assert (play.stacks, play.due) == ([450, 500, 450], ["Cat"])
    assert "cards" not in play.view("Bob")["seats"][1]
    assert play.refusal("Bob", "call") == "You are out of this hand."


def test_with_fewer_than_two_in_the_antes_go_back():
    play = table(dealers_ante=50)
    play.types("Bob", "fold")
    play.times_out("Cat")
    assert (play.hand.over, play.stacks, play.hand.carry) == (True, [500, 500, 500], LastDealer(0))


def test_a_dealer_who_leaves_during_the_ante_forfeits_it():
    play = table(dealers_ante=50)
    assert play.leaves("Ann") == 450
    play.plays("Bob call; Cat call; Bob fold")
    assert play.stacks == [450, 450, 600]


def test_the_ante_is_a_standing_choice_put_before_whoever_deals_next():
    play = table()
    assert "When you deal, the ante will be 25" in play.types("Cat", "dragon ante 25")
    assert [name for name in play.hand.stacks if play.hand.extras(name)] == ["Bob"]


def test_no_ante_exceeds_the_poorest_kitty_and_then_the_betting_is_frozen():
    play = table(500, 500, 4)
    assert (play.stacks, play.view()["stage"]) == ([496, 496, 0], "draw")
    assert "Gentlemen's Rules: with Cat all in" in play.heard()
    play.plays(NO_DRAWS)
    assert play.stacks == [508, 496, 0]


def test_no_bet_exceeds_what_the_poorest_still_in_can_match():
    play = table(500, 500, 40)
    assert play.refusal("Bob", "bet 31") == "The largest bet is 30: all that Cat can match."
    play.plays("Bob bet 5; Cat fold; Ann raise to 490")
    assert play.stacks == [0, 485, 30]


def test_a_bet_that_puts_someone_all_in_can_only_be_called_and_ends_the_betting():
    play = table(500, 500, 40)
    play.plays("Bob bet 30; Cat call")
    assert play.refusal("Ann", "raise by 1") == "You may only call 30 or fold."
    play.plays(f"Ann call; {NO_DRAWS}")
    assert play.stacks == [580, 460, 0]


def test_a_raise_of_one_is_enough_and_reopens_the_betting():
    play = table()
    play.plays("Bob bet 100; Cat raise by 1; Ann call; Bob raise to 102")
    assert play.view()["to_match"] == 102


def test_if_nobody_has_bet_the_dealer_must_in_both_rounds():
    play = table()
    for rest_of_round in (f"Ann bet 1; Bob call; Cat call; {NO_DRAWS}", "Ann bet 1"):
        play.plays("Bob pass; Cat check")
        assert commands(play, "Ann") == ["DRAGON BET"]
        assert play.refusal("Ann", "pass") == play.refusal("Ann", "fold")
        play.plays(rest_of_round)


def test_without_the_dealer_the_duty_to_bet_falls_to_the_last_to_act():
    play = table()
    play.plays("Bob bet 5; Cat call; Ann fold; Bob discard none; Cat discard none; Bob pass")
    assert commands(play, "Cat") == ["DRAGON BET"]


def test_a_dealer_cannot_cancel_the_duty_by_leaving():
    play = table()
    play.plays("Bob pass; Cat pass")
    play.leaves("Ann")
    assert (play.due, commands(play, "Cat")) == (["Cat"], ["DRAGON BET"])


def test_timeouts_pass_bet_the_least_fold_and_keep_all_cards():
    play = table()
    for name in ("Bob", "Cat", "Ann", "Bob"):
        play.times_out(name)
    play.types("Cat", "call")
    play.times_out("Cat")
    for line in ("Bob passes.", "Ann bets 1.", "Bob folds.", "Cat keeps all seven cards."):
        assert line in play.heard()


def test_view_hand_sorts_the_cards_and_says_what_they_score_and_why():
    shown = plain(table().hand.describe_hand("Ann"), terminal(screen_reader=True, width=0))
    assert shown.startswith("You hold: 1 Dragon, 2 Knight of Tree, 3 Squire of Dice, 4 Squire of Pitchfork,")
    assert "Suit of Armor of Tree, lifted by the Dragon to Double Royalty" in shown


def test_a_hand_is_listed_in_columns_and_pictured_with_its_codes():
    shown = plain(table().hand.describe_hand("Cat"), terminal()).splitlines()
    assert shown[1] == "  1 Queen of Scepter        2 Prince of Cross         3 Prince of Tree"
    assert shown[6] == "  | QuSc | | PrCr | | PrTr | | ShCr | | ShTr | | ShSt | | ShWh |"


@pytest.mark.parametrize(
    "picks", ["4 6 7", "7,6,4", "467", "shcr shst 7", "Shield of Cross, shield of shooting star, ShWh"]
)
def test_cards_are_replaced_by_position_or_name(picks):
    play = table(draws="KiSc PrSc AxCr")
    play.plays(f"{TO_THE_DRAW}; Bob discard none")
    assert "Royal Suit of Pitchfork" in play.types("Cat", f"discard {picks}")
    assert play.view("Cat")["seats"][2]["cards"] == ["KiSc", "QuSc", "PrCr", "PrTr", "PrSc", "ShTr", "AxCr"]
    assert play.heard("Bob").endswith("Cat replaces 3 cards.")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("discard 1 2 3 4", "at most 3 cards"),
        ("discard all", "at most 3 cards"),
        ("discard 8", "they run from 1 to 7"),
        ("discard 1 1", "position 1 twice"),
        ("discard dragon", "You do not hold the Dragon"),
        ("discard ,", "Say which"),
        ("bet 5", "This is the draw"),
    ],
)
def test_a_bad_draw_is_explained(line, why):
    play = table()
    play.plays(TO_THE_DRAW)
    assert why in play.refusal("Bob", line)


def test_cards_cannot_be_replaced_during_the_betting():
    assert "between the two rounds" in table().refusal("Bob", "discard 1")


def test_the_draw_goes_on_when_the_player_due_leaves():
    play = table()
    play.plays(TO_THE_DRAW)
    play.leaves("Bob")
    assert play.due == ["Cat"]


def test_eight_players_can_all_replace_three_cards():
    play = table(*[1] * 8)
    while play.due:
        play.types(play.due[0], "discard 1 2 3")
    assert (len(play.hand.stock), max(play.stacks)) == (1, 8)


def test_the_last_to_bet_shows_first_and_the_others_only_to_top_the_best():
    play = table()
    play.plays(f"{TO_THE_DRAW}; {NO_DRAWS}; Bob bet 9; Cat call; Ann call")
    heard = play.heard()
    assert heard.index("Bob shows") < heard.index("Cat cannot top that.") < heard.index("Ann shows")
    assert "It tops Bob's hand: Double Royalty outranks The Weaponry." in heard
    assert heard.endswith("Ann wins the pot of 60 with Double Royalty of Tree.")
    assert ["cards" in seat for seat in play.view()["seats"]] == [True, True, False]


def test_only_a_player_who_does_not_show_is_told_why_they_lost():
    play = table()
    play.plays(f"{TO_THE_DRAW}; {NO_DRAWS}; Bob pass; Cat pass; Ann bet 1; Bob call; Cat call")
    assert "It loses because Double Royalty outranks The Weaponry." in play.heard("Bob")
    assert "Weaponry" not in play.heard("Cat")


def test_when_the_second_round_is_frozen_the_first_rounds_last_raiser_shows_first():
    play = table(40, 500, 500)
    play.plays(f"Bob pass; Cat bet 30; Ann call; Bob call; {NO_DRAWS}")
    assert play.heard().index("Cat shows") < play.heard().index("Ann shows")


@pytest.mark.parametrize(("reach_cross", "winner"), [(False, "Ann"), (True, "Bob")])
def test_the_table_decides_whether_weapons_reach_cross(reach_cross, winner):
    cards = "KiTr QuTr PrTr AxSc PaCr PaTr PaDi  KiCr QuCr PrCr ShCr ShTr ShDi ShWh"
    play = Play(DRAGON_DECK, 10, 10, cards=cards, weapons_reach_cross=reach_cross)
    play.plays("Bob discard none; Ann discard none")
    assert play.hand.net()[winner] == 10


def test_hands_with_a_high_ante_end_without_side_pots_whatever_is_typed():
    for seed in range(150):
        rng = random.Random(seed)
        players = [Player(NAMES[seat], seat, rng.randint(20, 200), choices=(Ante(30),)) for seat in range(4)]
        play = Play(DRAGON_DECK, *players, chance=seeded_chance(DRAGON_DECK, seed))
        for _ in random_steps(play, rng):
            assert play.hand.over or "side pot" not in plain(play.hand.describe_pot(Voice()), WORDS_ONLY)
        assert sum(play.hand.net().values()) == 0


@pytest.mark.parametrize("choices", [(), (Ante(1),), (Ante(100_000),)])
@pytest.mark.parametrize(("players", "kitty"), [(2, 500), (8, 500), (8, 4000)])
def test_a_game_between_absent_players_still_ends(players, kitty, choices):
    for played, hand in enumerate(absent_game(players, kitty, 1, choices, ante=1)):
        assert played < 150
        richest = max(hand.stacks.values())
    assert richest == players * kitty


def test_house_players_play_a_full_table_down_to_one_winner():
    hands = list(house_game(8, 500, seed=1, ante=1))
    assert max(hands[-1].stacks.values()) == 4000
    assert 20 <= len(hands) <= 50


@pytest.mark.parametrize(("key", "value"), [("ante", 0), ("seats", 9), ("seats", 0), ("min_bet", 0)])
def test_bad_options_are_named(key, value):
    assert key in dict(DRAGON_DECK.options(**{key: value}).faults())


def test_all_in_bets_the_whole_kitty_only_if_everyone_can_match_it():
    play = table(500, 100, 300)
    play.types("Bob", "pass")
    assert "90" in play.refusal("Cat", "allin")
    play = table(500, 100, 300)
    play.types("Bob", "allin")
    assert play.stacks == [490, 0, 290]
