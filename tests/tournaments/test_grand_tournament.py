"""The tournaments that the casino ships with."""

import pytest

from tests.tables.playing import await_turn, names, play_until, shoves


@pytest.fixture
def house(open_house):
    return open_house()


def await_start(house):
    house.wait(house.casino.tournaments.live[1].state.due - house.clock.now())


def test_the_grand_tournament_survives_a_restart_and_brings_32000_chips_to_the_final_table(house):
    guests = [house.guest(name) for name in names(64)]
    for guest in guests:
        guest.types("tournament join grand")
    assert "is full" in house.guest("Late").types("tournament join grand")
    await_start(house)
    tables = house.casino.tournaments.live[1].tables()
    assert [[table.stack(name) for name in table.seats] for table in tables] == [[500] * 8] * 8
    assert {(table.options.ante, table.options.weapons_reach_cross) for table in tables} == {(1, True)}

    quitter = await_turn(house, guests)
    quitter.types("leave")
    quitter.types("yes")
    play_until(house, guests, lambda: len(house.casino.tournaments.live[1].state.standing()) <= 32, shoves)
    before = house.casino.tournaments.live[1].chips()
    house.crash_and_restart()
    assert house.faults() == []
    assert house.casino.tournaments.live[1].chips() == before
    guests = [house.guest(name) for name in before]

    play_until(house, guests, lambda: "grand.final" in house.casino.tables.by_room, shoves)
    final = house.casino.tables.by_room["grand.final"]
    assert [final.stack(name) for name in final.seats] == [4000] * 8
    assert house.faults() == []
    play_until(house, guests, lambda: len(final.seats) == 1, shoves)
    (winner,) = final.seats
    assert final.stack(winner) == 32_000

    house.wait(60)
    purses = {name: house.world.ledger.balance(f"purse:{name}") for name in names(64)}
    assert purses == dict.fromkeys(names(64), 0) | {winner: 64_000}
    assert not house.casino.tournaments.live


def test_the_house_can_fill_the_grand_tournament_for_one_person(house):
    ann = house.guest("Ann")
    ann.types("tournament join grand")
    await_start(house)
    assert "play begins, with 64 players, for 64,000 gold" in ann.heard()
    assert house.casino.tables.services.losses.overall_allowance() == 37_000


def test_a_lone_newcomer_is_in_the_quick_tournament_within_fifteen_seconds(house):
    ann = house.guest("Ann")
    ann.types("tournament join quick")
    house.wait(15)
    assert ann.table.in_hand("Ann")
    assert len(ann.table.seats) == 6


@pytest.mark.parametrize("trait", ["weapon", "crooked", "enchanted"])
def test_the_doorkeeper_stops_what_the_cloakroom_will_hold(house, trait):
    ann = house.guest("Ann")
    item = next(f"item:{key}" for key, plan in house.world.areas.items.items() if trait in plan.traits)
    house.give("Ann", 1, item)
    for line in ("goto grand-salon", "tournament join grand"):
        assert "will not let you by" in ann.types(line)
    assert "GOTO cloakroom" in ann.types("deposit")
    ann.types("goto cloakroom")
    ann.types("deposit")
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert "The grand salon" in ann.types("goto grand-salon")
    assert "no cloakroom here" in ann.types("reclaim")
    ann.types("goto cloakroom")
    ann.types("reclaim")
    assert house.world.ledger.holdings("purse:Ann") == {"gold": 1000, item: 1}


def test_what_an_entrant_picks_up_after_paying_is_sent_to_the_cloakroom(house):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("tournament join grand")
    for name in ("Ann", "Bob"):
        house.give(name, 1, "item:pocket-knife")
    await_start(house)
    assert house.world.ledger.holdings("cloakroom:Ann") == {"item:pocket-knife": 1}
    assert "will not let you by" in bob.types(f"goto {ann.table.id}")


def test_spectators_behind_the_rope_see_the_play_but_are_not_heard(house):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("tournament join grand")
    await_start(house)
    bob.types(f"goto {ann.table.id}")
    bob.types("say Fold, he has the Dragon")
    assert "Fold, he has" not in ann.heard()
    ann.types("say Quiet, please")
    house.wait(4)
    heard = bob.heard()
    assert "Quiet, please" in heard
    assert "The ante is 1." in heard
