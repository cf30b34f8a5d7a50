"""The casino as it ships."""

import re

import pytest

from casino.area_files.areas import load_areas, packaged_areas
from casino.area_files.directions import OFFSETS
from casino.config.schema import Economy
from casino.games import GAMES

ATLAS = load_areas(packaged_areas(), GAMES)
WITH_COMPANY = [room for room, plan in ATLAS.tables.items() if plan.options.house_players]


def places():
    """Where each room lies, by walking from the start."""
    found, frontier = {ATLAS.start: (0, 0, 0)}, [ATLAS.start]
    for room in frontier:
        for way, beyond in ATLAS.rooms[room].exits.items():
            place = tuple(map(sum, zip(found[room], OFFSETS[way], strict=True)))
            if beyond not in found:
                frontier.append(beyond)
            assert found.setdefault(beyond, place) == place, f"{way} from {room} is off the grid"
    return found


def test_every_room_can_be_walked_to_and_has_its_own_place_on_the_grid():
    found = places()
    assert found.keys() == ATLAS.rooms.keys()
    assert len(set(found.values())) == len(found)


def test_every_exit_has_a_way_back():
    for room_id, room in ATLAS.rooms.items():
        for beyond in room.exits.values():
            assert room_id in ATLAS.rooms[beyond].exits.values(), (room_id, beyond)


def test_every_detail_answers_to_each_of_its_names(open_house):
    ann = open_house().guest("Ann")
    for room_id, room in ATLAS.rooms.items():
        if room.name in ann.types(f"goto {room_id}").split("\n"):
            for names, description in room.details.items():
                for name in names.split("|"):
                    seen = re.split("Achievement:|Errand done:", ann.types(f"look {name}"))[0]
                assert seen.split() == description.split(), (room_id, name)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_company_at_a_table_that_the_cashiers_stake_will_buy_into(game):
    tables = [ATLAS.tables[room].options for room in WITH_COMPANY if ATLAS.tables[room].game.id == game]
    economy = Economy()
    assert any(
        options.min_bet <= economy.smallest_bet
        and 0 < options.least_stack() <= options.min_buyin <= economy.cashier_stake
        and not options.freezeout
        and options.provable()
        for options in tables
    )


def test_only_the_table_played_for_items_has_no_house_players():
    assert ATLAS.tables.keys() - set(WITH_COMPANY) == {"pledges"}


@pytest.mark.parametrize("room", WITH_COMPANY)
def test_a_lone_newcomer_is_dealt_in_within_fifteen_seconds(open_house, room):
    house, options = open_house(), ATLAS.tables[room].options
    house.give(house.guest("Ann").name, max(0, options.min_buyin - 1000))
    (ann,) = house.seat("Ann", room=room)
    if options.freezeout:
        ann.types("ready")
    for _ in range(15):
        house.wait(1)
        if ann.table.in_hand("Ann"):
            return
    pytest.fail(ann.heard())


def test_there_are_house_players_enough_to_fill_the_grand_tournament_and_each_can_talk():
    assert len(ATLAS.house) >= 63
    assert all(each.talk.greeting and each.talk.win and each.talk.loss for each in ATLAS.house.values())


def test_every_item_can_be_bought_or_made():
    sold = {item for room in ATLAS.rooms.values() if room.shop for item in room.shop.sells}
    assert sold | {ATLAS.items[item].shaves_into for item in sold} - {""} == ATLAS.items.keys()


def test_everything_on_sale_is_bought_by_its_listed_name(open_house):
    house = open_house()
    ann = house.guest("Ann")
    house.give("Ann", 1_000_000)
    for room_id, room in ATLAS.rooms.items():
        for item in (ATLAS.items[each] for each in (room.shop.sells if room.shop else ())):
            ann.types(f"goto {room_id}")
            faces = "3 4" if "crooked" in item.traits else ""
            assert f"You buy {item.name}" in ann.types(f"buy {item.name} {faces}")
