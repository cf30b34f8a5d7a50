"""Entering, starting, playing out and cancelling tournaments."""

import random

import pytest

from casino.games import GAMES
from casino.tables.tournaments.prizes import divide
from casino.world.atlas import load_atlas
from casino.world.toml_files import BadFiles
from tests.support.house import TRUSTED, one_table
from tests.tables.playing import (
    TO_ONE_WINNER,
    await_turn,
    calls,
    folds,
    move_chips,
    names,
    play_hand,
    play_until,
    shoves,
    with_tournament,
)


def enter(house, *people, which="cup"):
    guests = [house.guest(name) for name in people]
    for guest in guests:
        reply = guest.types(f"tournament join {which}")
        assert "enter" in reply, reply
    return guests


def state_of(house, number=1):
    return house.casino.tournaments.state_of(number)


def play_out(house, guests, move=shoves):
    play_until(house, guests, lambda: not house.casino.tournaments.live, move)


def sizes(house):
    return sorted(len(table.seats) for table in house.casino.tournaments.live[1].tables() if table.seats)


def gives_up(guest):
    assert "type YES" in guest.types("tournament leave")
    return guest.types("yes")


def staff(house):
    boss = house.guest("Boss")
    house.do(house.world.people.accounts.set_staff, "Boss", True)
    return boss


def reload(house, areas):
    house.write_areas(areas)
    assert "reloaded." in staff(house).types("reload")


# Entering.


def test_the_fee_is_paid_on_entry_and_refunded_on_withdrawing(open_house):
    house = open_house(with_tournament())
    (ann,) = enter(house, "Ann")
    assert ann.purse == 900
    assert "already entered" in ann.types("tournament join The Cup")
    assert "1 of 6 seats taken. It starts when full. You are in it." in ann.types("tournament list")
    ann.types("tournament leave")
    assert ann.purse == 1000
    assert "none taken" in ann.types("tournaments")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("tournament join cup", "The fee is 2,000, and your purse holds only 1,000."),
        ("tournament join cupp", "Did you mean cup?"),
        ("tournament leave", "You are not in a tournament"),
        ("tournament start", "You are not in a tournament"),
        ("tournament cancel", "You are not holding a tournament"),
        ("tournament status 7", "There is no tournament"),
    ],
)
def test_a_refusal_says_why_and_opens_nothing(open_house, line, why):
    house = open_house(with_tournament(fee=2000))
    ann = house.guest("Ann")
    assert why in ann.types(line)
    assert (ann.purse, house.casino.tournaments.live, house.casino.tournaments.numbers()) == (1000, {}, [])


def test_a_fee_that_can_be_taken_back_does_not_make_anyone_broke(open_house):
    (ann,) = enter(open_house(with_tournament(fee=1000)), "Ann")
    assert "You have 1,000" in ann.types("cashier")


# Starting.


def test_it_starts_when_full_and_the_next_one_opens(open_house):
    house = open_house(with_tournament(players=2, chips=500))
    ann, bob = enter(house, "Ann", "Bob")
    assert (ann.table.id, ann.stack, bob.stack, ann.purse) == ("cup.1", 500, 500, 900)
    cat, _ = enter(house, "Cat", "Dan")
    assert cat.table.id == "cup.2"


def test_a_scheduled_one_starts_at_its_time_after_a_reminder_even_across_a_restart(open_house):
    house = open_house(with_tournament(starts=["09:30", "07:00"]))  # the clock starts at 08:00
    enter(house, "Ann", "Bob")
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert "starts at its set time" in ann.types("tournament start")
    house.wait(90 * 60 - 30)
    assert "play starts in a minute" in ann.heard()
    assert ann.table is None
    house.wait(25)
    assert sorted(ann.table.seats) == ["Ann", "Bob"]


def test_with_too_few_players_at_its_time_it_is_cancelled(open_house):
    house = open_house(with_tournament(every_minutes=10))
    (ann,) = enter(house, "Ann")
    house.wait(601)
    assert "too few players" in ann.heard()
    assert ann.purse == 1000


def test_it_starts_early_when_every_entrant_says_so(open_house):
    ann, bob = enter(open_house(with_tournament()), "Ann", "Bob")
    assert "Waiting for 1 other" in ann.types("tournament start")
    assert "play begins, with 2 players" in bob.types("tournament start")


def test_a_schedule_costs_an_empty_casino_nothing(open_house):
    house = open_house(with_tournament(every_minutes=1, house_players=5))
    assert not house.clock.has_timers()


def test_an_entrant_at_another_table_finishes_the_hand_first(open_house):
    house = open_house(with_tournament(players=2))
    ann, cat = house.seat("Ann", "Cat")
    await_turn(house, [ann, cat])
    ann.types("tournament join cup")
    enter(house, "Bob")
    assert "You will go when this hand ends" in ann.heard()
    net = play_hand(house, [cat, ann], calls)["net"]
    house.wait(1)
    assert (ann.table.id, ann.purse) == ("cup.1", 900 + net["Ann"])


def test_an_entrant_who_is_bound_to_another_game_is_refunded(open_house):
    house = open_house(with_tournament(wait_seconds=5, green={"freezeout": True}))
    ann, dan = house.seat("Ann", "Dan")
    for line in ("ready", "tournament join cup"):
        ann.types(line)
    dan.types("ready")
    bob, _ = enter(house, "Bob", "Cat")
    house.wait(6)
    assert (ann.table.id, ann.purse, len(bob.table.seats)) == ("green", 600, 2)


# Playing.


@pytest.mark.parametrize("format", ["balanced", "advance"])
@pytest.mark.parametrize("game", TO_ONE_WINNER)
def test_every_such_game_is_played_to_one_winner_and_then_comes_to_rest(open_house, game, format):
    table = {"game": game, "seats": 3, "hands_per_level": 1}
    house = open_house(with_tournament(table, players=5, chips=60, prizes=[60, 40], format=format))
    guests, rng = enter(house, *names(5)), random.Random(1)
    play_out(house, guests, lambda guest: guest.moves_at_random(rng))
    assert sum(guest.purse for guest in guests) == 5000
    assert max(guest.purse for guest in guests) == 1200
    assert set(house.world.rooms) == {"foyer", "green"}
    assert {asset for _, asset in house.world.ledger.balances()} == {"gold"}
    house.wait(3600)
    assert not house.clock.has_timers()


def test_chips_are_not_gold(open_house):
    house = open_house(with_tournament(players=3, chips=5000))
    ann, _, _ = enter(house, "Ann", "Bob", "Cat")
    assert "no top-ups" in ann.types("buyin 100")
    assert "5,000" not in ann.types("gold")
    assert ann.types("view stack") == "You have 5,000 chips."
    assert "not refunded" in ann.types("leave")
    assert "You finish 3rd of 3" in ann.types("yes")
    assert house.world.ledger.holdings("purse:Ann") == {"gold": 900}
    assert "belongs to a tournament" in ann.types("buyin")


def test_an_absent_entrant_is_seated_and_pays_and_folds_until_out(open_house):
    house = open_house(with_tournament({"hands_per_level": 1}, players=2, chips=100))
    (bob,) = enter(house, "Bob")
    bob.drops()
    (ann,) = enter(house, "Ann")
    assert play_hand(house, [ann], shoves)["net"]["Bob"] in (-6, -11)
    back = house.guest("Bob")
    assert "SITIN" in back.welcome
    back.drops()
    play_out(house, [ann])
    assert (ann.purse, bob.purse) == (1100, 900)
    assert house.guest("Bob").table is None


def test_it_ends_even_if_absent_players_tie_every_hand(open_house):
    house = open_house(with_tournament({"game": "chess", "hands_per_level": 1}, players=2, chips=100))
    guests = enter(house, "Ann", "Bob")
    for guest in guests:
        guest.drops()
    house.wait(1800)
    assert sorted(guest.purse for guest in guests) == [900, 1100]


def test_entrants_who_were_away_at_the_end_find_the_result_in_their_messages(open_house):
    house = open_house(with_tournament({"game": "chess", "hands_per_level": 1}, players=2, chips=100))
    for guest in enter(house, "Ann", "Bob"):
        guest.drops()
    house.wait(1800)
    loser, winner = sorted(map(house.guest, ("Ann", "Bob")), key=lambda guest: guest.purse)
    assert "You have 1 unread message." in winner.welcome
    assert winner.types("messages").endswith(
        '"You are the winner of The Cup! Your prize of 200 gold is in your purse."'
    )
    assert "The Cup: You finish 2nd of 2." in loser.types("messages")
    assert "nobody to reply to" in loser.types("reply thanks")


def test_an_entrant_who_was_away_learns_of_a_refund_and_a_full_letterbox_stops_nothing(open_house):
    house = open_house(with_tournament(every_minutes=10), config=TRUSTED + "\nstored_messages = 1")
    for _ in range(2):
        enter(house, "Ann")[0].drops()
        house.wait(601)
    ann = house.guest("Ann")
    assert ann.purse == 1000
    assert ann.types("messages").count("The fee of 100 is back in your purse.") == 1


def test_gmcp_offers_the_command_that_enters_or_withdraws(open_house):
    house = open_house(with_tournament())
    ann, bob = house.guest("Ann"), house.guest("Bob")

    def offered(guest):
        guest.session.gmcp("Casino.Tournaments", None)
        house.settle()
        return guest.last("Casino.Tournaments")

    bob.types("tournament create holdem fee 5")
    assert [each["command"] for each in offered(ann)] == ["TOURNAMENT JOIN bob", "TOURNAMENT JOIN cup"]
    ann.types(offered(ann)[1]["command"])
    assert (ann.purse, offered(ann)[1]["entered"], offered(bob)[1]["entered"]) == (900, True, False)
    ann.types(offered(ann)[1]["command"])
    assert ann.purse == 1000


def test_sitting_back_in_on_ones_turn_stops_the_fold(open_house):
    house = open_house(with_tournament(players=2))
    guests = enter(house, "Ann", "Bob")
    for guest in guests:
        guest.types("sitout")
    player = await_turn(house, guests)
    player.types("sitin")
    house.wait(20)
    assert player.is_due


def three_all_in(open_house, shortfalls):
    """Ann, with the most, knocks out Bob and Cat in one hand."""
    for seed in range(30):
        house = open_house(with_tournament(players=3, prizes=[50, 30, 20]), seed=seed)
        ann, *others = guests = enter(house, "Ann", "Bob", "Cat")
        for guest, amount in zip(others, shortfalls, strict=True):
            move_chips(house, guest, ann, amount)
        if play_hand(house, guests, shoves)["net"]["Ann"] == 2000 - sum(shortfalls):
            return house, guests
    raise AssertionError("Ann never won")


def test_those_who_fall_in_one_hand_rank_by_the_stacks_that_they_began_it_with(open_house):
    _, (ann, bob, cat) = three_all_in(open_house, (200, 100))
    assert (ann.purse, cat.purse, bob.purse) == (1050, 990, 960)


def test_those_who_fall_in_one_hand_from_equal_stacks_share_the_prizes(open_house):
    house, (ann, bob, cat) = three_all_in(open_house, (100, 100))
    assert (ann.purse, cat.purse, bob.purse) == (1050, 975, 975)
    assert ann.types("tournament status").count("2nd") == 2
    assert house.casino.floor.scores.of("Ann")["holdem"].net == 50


@pytest.mark.parametrize(
    ("pool", "shares", "places", "prizes"),
    [
        (100, (50, 30, 20), [1, 2], [63, 37]),
        (101, (50, 30, 20), [1, 2, 3, 4], [51, 30, 20, 0]),
        (100, (75, 25), [1, 2, 2], [76, 12, 12]),
        (0, (100,), [1, 2], [0, 0]),
    ],
)
def test_the_whole_pool_is_paid_out(pool, shares, places, prizes):
    assert list(divide(pool, shares, dict(enumerate(places))).values()) == prizes


def test_tables_are_balanced_and_merged_as_players_fall(open_house):
    house = open_house(with_tournament({"seats": 4}, players=12))
    guests = enter(house, *names(12))
    assert sizes(house) == [4, 4, 4]

    def fall_from_the_smallest_table(count):
        for _ in range(count):
            leaver = min(guests, key=lambda guest: len(guest.table.seats))
            guests.remove(leaver)
            gives_up(leaver)
        began = house.clock.now()
        play_until(house, guests, lambda: house.clock.now() > began + 20, folds)
        assert house.faults() == []
        return sizes(house)

    assert fall_from_the_smallest_table(2) == [3, 3, 4]
    assert fall_from_the_smallest_table(2) == [4, 4]
    assert fall_from_the_smallest_table(3) == [2, 3]
    assert fall_from_the_smallest_table(1) == [4]


def test_where_players_move_the_stakes_are_the_same_at_every_table(open_house):
    house = open_house(with_tournament({"seats": 2, "hands_per_level": 1}, players=4))
    guests = enter(house, *names(4))
    quick = [guest for guest in guests if guest.table is guests[0].table]
    for _ in range(2):
        play_hand(house, quick, folds)
    assert [guest.table.format.level for guest in guests] == [2] * 4


def test_a_tables_winner_takes_its_forfeits_and_may_wander_but_not_sit_until_the_next_round(open_house):
    house = open_house(with_tournament({"seats": 2}, players=4, format="advance"))
    guests = enter(house, *names(4))
    first, second = ([guest for guest in guests if guest.table.id == room] for room in ("cup.1", "cup.2"))
    gives_up(first[1])
    assert "You win the table, with 2,000 chips" in first[0].heard()
    first[0].types("goto green")
    assert "will want you at any moment" in first[0].types("buyin")
    gives_up(second[1])
    house.wait(10)
    assert (first[0].table.id, first[0].stack + second[0].stack) == ("cup.final", 4000)


def test_a_winner_who_gives_up_while_waiting_hands_the_tournament_to_the_last_one_in(open_house):
    house = open_house(with_tournament({"seats": 2}, players=3, format="advance"))
    guests = enter(house, "Ann", "Bob", "Cat")
    bye, *others = sorted(guests, key=lambda guest: bool(guest.table))
    gives_up(bye)
    play_out(house, others)
    assert sorted(guest.purse for guest in others) == [900, 1200]


# The house's part.


def test_the_house_fills_the_field_and_its_fees_count_against_its_limit(open_house):
    house = open_house(with_tournament(house_players=5, wait_seconds=10))
    (ann,) = enter(house, "Ann")
    house.wait(15)
    losses = house.casino.floor.losses
    assert ann.table.in_hand("Ann")
    assert (house.world.ledger.balance("house"), losses.overall_allowance()) == (-500, 99_500)
    play_out(house, [ann])
    won = ann.purse - 1000
    assert (losses.allowance("Ann"), losses.overall_allowance()) == (5000 - won, 100_000 - won)


def test_the_house_enters_no_more_players_than_its_limit_can_pay_for(open_house):
    house = open_house(with_tournament(house_players=5), TRUSTED + "[economy]\nhouse_loss_overall = 300")
    (ann,) = enter(house, "Ann")
    assert len(ann.table.seats) == 3


def test_the_house_does_not_enter_against_someone_who_has_reached_the_limit(open_house):
    house = open_house(with_tournament(house_players=5))
    ann = house.guest("Ann")
    house.do(house.casino.floor.losses.charge, "Ann", 5000)
    assert "limit for losses" in ann.types("tournament join cup")
    assert (ann.purse, state_of(house).phase) == (1000, "cancelled")


def test_house_players_play_on_for_a_spectator_but_not_for_nobody(open_house):
    house = open_house(with_tournament(house_players=5, chips=100_000))
    (ann,) = enter(house, "Ann")
    gives_up(ann)
    house.wait(60)
    assert state_of(house).phase == "running"
    ann.types("quit")
    house.wait(400)
    assert state_of(house).phase == "finished"
    assert house.world.ledger.balance("house") == 100
    assert not house.clock.has_timers()


# Cancelling, and changes to the areas.


def test_staff_can_cancel_in_mid_hand_and_every_fee_is_refunded(open_house):
    house = open_house(with_tournament({"seats": 3}, players=6, house_players=3))
    ann, bob, cat = guests = enter(house, "Ann", "Bob", "Cat")
    gives_up(cat)
    await_turn(house, [ann, bob])
    assert "only the staff" in ann.types("tournament cancel 1")
    assert "every fee refunded" in staff(house).types("tournament cancel cup")
    assert [guest.purse for guest in guests] == [1000] * 3
    assert house.world.ledger.balance("house") == 0
    assert set(house.world.rooms) == {"foyer", "green"}


def test_a_reload_leaves_a_tournament_on_the_terms_that_were_paid_for(open_house):
    house = open_house(with_tournament(players=2))
    (ann,) = enter(house, "Ann")
    reload(house, with_tournament(players=9, fee=7))
    (bob,) = enter(house, "Bob")
    await_turn(house, [ann, bob])
    reload(house, one_table())
    play_out(house, [ann, bob])
    assert sorted([ann.purse, bob.purse]) == [900, 1100]


@pytest.mark.parametrize("while_down", [False, True])
def test_one_that_is_dropped_from_the_areas_before_it_starts_is_refunded(open_house, while_down):
    house = open_house(with_tournament())
    (ann,) = enter(house, "Ann")
    if while_down:
        house.write_areas(one_table())
        house.crash_and_restart()
    else:
        reload(house, one_table())
    assert ann.purse == 1000


def test_one_whose_game_is_gone_is_refunded(open_house, monkeypatch):
    house = open_house(with_tournament({"game": "draw"}, players=2))
    guests = enter(house, "Ann", "Bob")
    await_turn(house, guests)
    house.write_areas(one_table())
    monkeypatch.delitem(GAMES, "draw")
    house.expects_failures = True  # its open hand cannot be replayed
    house.crash_and_restart()
    assert [guest.purse for guest in guests] == [1000, 1000]
    assert not house.casino.tournaments.live


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"prizes": [60, 30]}, "cup.prizes: must be shares of at least 1 that add up to 100"),
        ({"prizes": []}, "cup.prizes: must be shares"),
        ({"starts": ["25:00"]}, 'cup.starts: "25:00" is not a time of day'),
        ({"hall": "foyr"}, "cup.hall: there is no room"),
        ({"players": 1}, "cup.players: must be at least 2"),
        ({"format": "advanced"}, "Did you mean advance?"),
        ({"table": {"game": "blackjack"}}, "cannot be played to one winner"),
        ({"table": {"min_buyin": 5}}, "cup.table.min_buyin: has no meaning"),
    ],
)
def test_a_fault_in_an_area_file_is_named(tmp_path, keys, fault):
    (tmp_path / "area.toml").write_text(with_tournament(**keys))
    with pytest.raises(BadFiles) as raised:
        load_atlas(tmp_path, GAMES)
    assert fault in str(raised.value)


@pytest.mark.parametrize(
    ("source", "sink", "asset", "fault"),
    [
        (
            "prizes:1",
            "purse:Ann",
            "gold",
            "prizes:1 holds 199 gold, but the fees of tournament 1 come to 200",
        ),
        ("stack:cup.1:Ann", "purse:Ann", "chips:1", "purse:Ann holds 1 chips:1"),
        ("mint", "stack:cup.1:Ann", "chips:1", "2001 chips:1 have been made"),
        ("purse:Ann", "stack:cup.1:Ann", "gold", "stack:cup.1:Ann holds 1 gold"),
    ],
)
def test_the_audit_knows_chips_and_prize_pools(open_house, source, sink, asset, fault):
    house = open_house(with_tournament(players=2))
    enter(house, "Ann", "Bob")
    house.do(house.world.ledger.move, 1, source, sink, "test", asset)
    assert fault in "\n".join(house.faults())
    house.do(house.world.ledger.move, 1, sink, source, "test", asset)


# Players' own.


def test_a_player_holds_one_that_friends_join_by_name(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    assert "TOURNAMENT JOIN ann" in ann.types(
        "tournament create Hold'Em players=8, fee 50 prizes 70/30 seats 4"
    )
    assert "It takes two" in ann.types("tournament start")
    assert "one at a time" in ann.types("tournament create draw")
    guests = [ann, *enter(house, "Bob", "Cat", which="Ann")]
    assert "280 for 1st and 120 for 2nd" in ann.types("tournament status")
    ann.types("tournament start")
    assert "only the staff" in ann.types("tournament cancel")
    gives_up(guests[2])
    play_out(house, guests)
    assert sorted(guest.purse for guest in guests) == [950, 995, 1055]


def test_only_its_host_can_call_one_off(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("tournament create leng")
    (bob,) = enter(house, "Bob", which="ann")
    assert "Only its host" in bob.types("tournament cancel ann")
    ann.types("tournament cancel")
    assert "Every fee has been refunded" in bob.heard()
    assert (ann.purse, bob.purse) == (1000, 1000)


def test_one_that_never_fills_is_refunded(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("tournament create chess")
    house.wait(2 * 3600 + 1)
    assert (ann.purse, house.casino.tournaments.live) == (1000, {})


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("blackjack", "cannot be played to one winner"),
        ("holdem players 500", "players: must be at most 128"),
        ("holdem prizes 70/20", "add up to 100"),
        ("holdem min_bet 15", "multiple of 10"),
        ("holdem max_buyin 15", "There is no option"),
        ("holdem fee 5000", "your purse holds only 1,000"),
        ("holdem players 64 house 63 fee 0", "house_players: must be at most 15"),
        ("holdem players 9 house 8 fee 1000", "The house pays at most 5,000 in fees"),
        ("holdem house 5 prizes 34/33/33", "you cannot set prizes"),
        ("holdem house 5 chips 10", "you cannot set chips"),
    ],
)
def test_bad_terms_are_refused(open_house, words, why):
    house = open_house(one_table())
    ann = house.guest("Ann")
    assert why in ann.types(f"tournament create {words}")
    assert (ann.purse, house.casino.tournaments.live) == (1000, {})
