"""What players type by habit."""

import pytest

from tests.support.house import one_table
from tests.tables.playing import await_turn


@pytest.mark.parametrize(
    ("habit", "usual"),
    [
        ("tab", "tables"),
        ("tourn", "tournament list"),
        ("X me", "look me"),
        ("ex north", "look north"),
        ("examine", "look"),
        ("eq", "inventory"),
        ("money", "gold"),
        ("commands", "help commands"),
        ("rules blackjack", "help blackjack"),
        ("play poker", "tables poker"),
    ],
)
def test_another_muds_word_does_the_usual_thing(house, habit, usual):
    ann = house.guest("Ann")
    assert ann.types(habit) == ann.types(usual)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("fold", "FOLD is for a table, and this room has none."),
        ("Bet 10", "BET is for a table"),
        ("north;;hit", "Lost Luck Hold 'Em has no HIT."),
        ("north;;stand up", "LEAVE gets you up"),
        ("take all", "BUY gets you something"),
        ("drop gold", "GIVE or SELL"),
        ("save", "everything is saved"),
        ("tell", "Try TELL <name> <words>."),
        ("rules", "HELP GAMES"),
    ],
)
def test_a_word_that_does_nothing_here_gets_advice(house, line, answer):
    assert answer in house.guest("Ann").types(line)


def test_who_takes_the_start_of_a_name(house):
    ann, _ = house.guest("Ann"), house.guest("Bob")
    assert "Bob" in ann.types("who bO") and "Ann" not in ann.types("who bO")
    assert "Bob" in ann.types("who 1")
    assert 'Nobody called "zed" is in the casino.' in ann.types("who zed")


def test_the_cards_and_the_pot_can_be_looked_at(house):
    player = await_turn(house, house.seat("Ann", "Bob"))
    assert (
        "You hold" in player.types("look at my cards") == player.types("cards") == player.types("view hand")
    )
    assert player.types("look pot") == player.types("view pot")


def test_gmcp_offers_advance_moves_to_whoever_is_not_due(house):
    guests = house.seat("Ann", "Bob", "Cat")
    due = await_turn(house, guests)
    assert due.last("Casino.Table")["ahead"] == []
    offers = {str(guest.last("Casino.Table")["ahead"][1:]): guest for guest in guests if guest is not due}
    small_blind = offers.pop(str([{"command": "POKER AHEAD CALL", "min": 5, "max": 5}]))
    assert list(offers) == [str([{"command": "POKER AHEAD CHECK"}])]
    small_blind.types("POKER AHEAD CALL 5")
    assert small_blind.last("Casino.Table")["ahead"] == [{"command": "POKER AHEAD NONE"}]
    assert f"{small_blind.name} calls" in due.types("fold")
    assert due.last("Casino.Table")["ahead"] == []


def test_the_short_forms_for_talking_are_not_lost_to_commands_that_begin_alike(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    for speaker, line, hearer in ((ann, "tel bob", bob), (bob, "rep", ann), (ann, "new", bob)):
        hearer.heard()
        speaker.types(f"{line} good evening")
        assert "good evening" in hearer.heard()
