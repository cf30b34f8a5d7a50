import logging

import pytest

from casino.commands.base import is_for_staff, registered
from casino.games import GAMES
from casino.text.refusal import Refusal
from tests.support.house import one_table

FOR_STAFF = [kind for kind in registered() if is_for_staff(kind)]
HEADS = sorted({" ".join(form.head) for kind in FOR_STAFF for form in kind.syntax.forms})
REFUSED = "Only staff may do that. HELP COMMANDS lists what you can type."


def test_every_command_under_the_staff_topic_needs_rights():
    under_topic = [kind for kind, topic in registered().items() if topic == "Staff"]
    assert under_topic and all(map(is_for_staff, under_topic))


def test_a_player_is_refused_every_staff_command_however_it_is_typed(house):
    ann, _ = house.seat("Ann", "Bob")
    written = house.database.connection.total_changes
    for head in HEADS:
        for line in (head, f"{head} Bob 1h", f"{head.upper().replace(' ', '   ')}  50 to Ann", f"{head} ?"):
            assert ann.types(line) == REFUSED, line
    assert house.database.connection.total_changes == written


def test_an_alias_or_an_abbreviation_is_no_way_round(house):
    ann = house.guest("Ann")
    ann.types("alias rich grant 500 to Ann")
    assert ann.types("rich") == REFUSED
    assert REFUSED in ann.types("look;;grant 500 to Ann")
    assert "GRANT" not in ann.types("gran 500 to Ann")
    assert ann.purse == 1000


@pytest.mark.parametrize("game", [None, *GAMES.values()], ids=lambda game: game.id if game else "no table")
def test_no_staff_command_hides_one_of_the_players(house, game):
    grammar = house.sessions.services.dispatcher.grammar(game)
    for head in HEADS:
        if " " in head:
            with pytest.raises(Refusal):
                grammar.parse(head)
        else:
            assert not grammar.knows(head)


def test_rights_end_the_moment_that_they_are_revoked(house, boss):
    assert "BAN <target>" in boss.types("staff")
    house.do(house.world.people.accounts.set_staff, "Boss", False)
    assert boss.types("bans") == REFUSED and "BAN" not in boss.types("staff")


def test_staff_get_the_usage_of_a_mistyped_command(boss):
    assert boss.types("ban Bob") == "Try BAN <target> [FOR] <term> [<reason>]."


def test_an_act_is_logged_and_a_refused_one_is_not(house, boss, caplog):
    caplog.set_level(logging.INFO)
    house.guest("Ann")
    boss.types("grant 50 to Ann")
    boss.types("grant 50 to Nobody")
    assert "Staff act by Boss: grant 50 to Ann" in caplog.text and "Nobody" not in caplog.text
    house.crash_and_restart()
    assert house.guest("Boss").types("staff log") == "2027-01-15 08:00:00Z Boss: grant 50 to Ann (in foyer)"


def test_staff_see_the_same_whatever_cards_are_held(open_house):
    def watch(seed):
        house = open_house(one_table(), seed=seed)
        boss = house.staff()
        boss.types("goto green")
        ann, _ = house.seat("Ann", "Bob")
        house.wait(3)
        boss.gmcp.clear()
        tails = ("", "Ann", "green", "Ann 1h", "5 to Ann", "5 from Ann")
        heads = [head for head in HEADS if head != "shutdown now"]
        seen = [boss.types(f"{head} {tail}") for head in heads for tail in tails]
        assert boss.table.hand
        seats = [message["seats"] for message in boss.messages("Casino.Table")]
        return seen, seats, [seat.get("cards") for seat in ann.last("Casino.Table")["seats"]]

    (*first, first_cards), (*second, second_cards) = watch(1), watch(2)
    assert first_cards != second_cards
    assert first == second
