import shutil

import pytest

from casino.area_files.areas import packaged_areas
from casino.commands.staff.reloading import reload_for_console
from tests.support.house import one_table

FOYER_ALONE = """
    name = "Test rooms"
    start = "foyer"
    [rooms.foyer]
    name = "The foyer"
    description = "Bare boards."
"""


@pytest.fixture
def players(house):
    players = house.seat("Ann", "Bob")
    house.wait(3)
    assert players[0].last("Casino.Table")["pot"] == 17  # blinds of 5 and 10, and antes of 1
    return players


def end_hand(house, players):
    next(player for player in players if player.is_due).types("fold")
    house.wait(10)


def test_new_rooms_and_words_appear_at_once_and_warnings_are_shown(house, boss):
    cellar = '[rooms.cellar]\nname = "The cellar"\ndescription = "Damp."'
    house.write_areas(one_table(turn_seconds=600).replace("Bare boards", "Deep carpet") + cellar)
    outcome, warning = boss.types("reload").splitlines()
    assert outcome == "The areas are reloaded. Rooms: 1 added, 1 changed. Tables: no change."
    assert "rooms.cellar: warning: no exits lead here" in warning
    assert "Deep carpet" in boss.types("look")
    assert "Damp" in boss.types("goto cellar")


def annex(tables):
    room = '[rooms.r{}]\nname = "Annex"\ndescription = "New."\ntable = {{ game = "draw" }}\n'
    return "".join(map(room.format, range(tables)))


def reload_partly(house, boss, monkeypatch):
    """Each new table takes a second, and the reload is stopped after a few."""
    services, began = house.casino.tables.services, house.clock.now()
    entropy = services.entropy
    monkeypatch.setattr(services, "entropy", lambda: house.clock.stand_still(1) or entropy())
    house.write_areas(one_table().replace("Bare boards", "Deep carpet") + annex(20))
    boss.session.receive("reload")
    while house.clock.now() < began + 3:
        assert house.clock.tick(house.clock.now())


def test_play_goes_on_while_many_tables_are_added_and_they_all_appear_together(house, boss, monkeypatch):
    ann = house.guest("Ann")
    reload_partly(house, boss, monkeypatch)
    sights = []
    while "reloaded" not in "".join(boss.unread):
        prompts = len(ann.prompts)
        ann.session.receive("look")
        ann.session.receive("tables")
        while len(ann.prompts) < prompts + 2:
            assert house.clock.tick(house.clock.now())
        sight = ann.heard()
        sights.append(("Deep carpet" in sight, "Draw" in sight))
    assert sights.count((False, False)) > 1 and set(sights) <= {(False, False), (True, True)}
    assert "Draw" in ann.types("tables")
    ann.types("goto r19")
    ann.types("buyin")
    assert ann.table.id == "r19" and "Ann" in ann.table.seats


def test_a_reload_that_is_cut_short_leaves_no_table_behind(house, boss, monkeypatch):
    reload_partly(house, boss, monkeypatch)
    house.write_areas(one_table())
    house.crash_and_restart()
    assert house.casino.tables.services.states.keys() == house.casino.tables.by_room.keys() == {"green"}


def test_a_slow_reload_does_not_undo_a_later_one(house, boss, monkeypatch):
    reload_partly(house, boss, monkeypatch)
    house.write_areas(one_table().replace("Bare boards", "Cold tiles"))
    reload_for_console(house.casino)
    house.wait(60)
    assert "A later RELOAD has taken the place of this one." in boss.heard()
    assert "Cold tiles" in boss.types("look")
    assert house.casino.tables.by_room.keys() == {"green"}


def test_those_in_a_room_are_shown_a_table_that_is_added_to_it(house, boss):
    house.write_areas(one_table().replace('"Bare boards."', '"Bare boards."\ntable = { game = "draw" }'))
    boss.types("reload")
    assert boss.last("Casino.Table")["game"] == "draw"


def test_a_broken_file_changes_nothing_and_each_fault_is_named(house, boss, players):
    house.write_areas(one_table(min_bett=20).replace('"green" }', '"gren" }').replace("Bare", "Waxed"))
    reply = boss.types("reload")
    assert reply.startswith("Nothing was reloaded: 2 faults found.")
    assert "test.toml: rooms.green.table.min_bett: unknown key. Did you mean min_bet?" in reply
    assert 'rooms.foyer.exits.north: there is no room "gren"' in reply
    assert "Bare boards" in boss.types("look") and players[0].table.hand


def test_a_folder_that_has_gone_changes_nothing(house, boss):
    shutil.rmtree(house.areas)
    assert "is not a folder" in boss.types("reload")
    assert "One table" in boss.types("north")


@pytest.mark.parametrize("crashes", [False, True])
def test_new_options_apply_from_the_next_hand(house, boss, players, crashes):
    house.write_areas(one_table(turn_seconds=600, min_bet=20))
    boss.types("reload")
    if crashes:
        house.crash_and_restart()
        players = [house.guest(player.name) for player in players]
    assert players[0].last("Casino.Table")["pot"] == 17
    end_hand(house, players)
    assert players[0].last("Casino.Table")["pot"] == 34


def test_a_table_that_changes_its_game_pays_out_after_the_hand(house, boss, players):
    house.write_areas(one_table("blackjack"))
    boss.types("reload")
    end_hand(house, players)
    assert sorted(player.purse for player in players) == [994, 1006]
    assert players[0].table.game.id == "blackjack"


def test_a_removed_room_is_emptied_and_its_hand_is_finished_first(house, boss, players):
    watcher, sleeper = house.guest("Cat"), house.guest("Dan")
    watcher.types("north")
    sleeper.types("north")
    sleeper.drops()
    house.write_areas(FOYER_ALONE)
    boss.types("reload")
    assert "shut up the room" in watcher.heard() and watcher.last("Room.Info")["id"] == "foyer"
    assert "is being shut up" in watcher.types("goto green")
    assert house.guest("Dan").last("Room.Info")["id"] == "foyer"
    end_hand(house, players)
    assert sorted(player.purse for player in players) == [994, 1006]
    assert {player.last("Room.Info")["id"] for player in players} == {"foyer"}
    assert not any(player.closed for player in players)
    assert "There is no room" in watcher.types("goto green")


def test_a_room_that_is_put_back_in_time_plays_on(house, boss, players):
    for areas in (FOYER_ALONE, one_table(turn_seconds=600)):
        house.write_areas(areas)
        boss.types("reload")
    end_hand(house, players)
    assert players[0].table.hand and players[0].last("Room.Info")["id"] == "green"


def test_the_start_room_itself_can_be_replaced(house, boss):
    house.write_areas(FOYER_ALONE.replace("foyer", "porch"))
    assert "The porch" in boss.types("reload")
    assert set(house.world.rooms) == {"porch"} and not house.casino.tables.by_room


def test_house_players_who_are_written_out_finish_their_game(house, boss):
    def persona(name):
        return f'[house.{name}]\nname = "{name}"\nlook = "Plain."'

    house.write_areas(one_table(house_players=1, turn_seconds=5) + persona("Odo"))
    boss.types("reload")
    (ann,) = house.seat("Ann")
    house.wait(5)
    assert "Odo" in ann.table.seats
    house.write_areas(one_table(house_players=1, turn_seconds=5) + persona("Ida"))
    boss.types("reload")
    house.wait(200)
    assert ann.messages("Casino.Result")


def test_a_reload_that_meets_a_bug_leaves_the_old_world(house, boss, players, monkeypatch):
    follow = house.casino.follow_areas

    def fail_once():
        monkeypatch.setattr(house.casino, "follow_areas", follow)
        follow()
        raise ZeroDivisionError

    monkeypatch.setattr(house.casino, "follow_areas", fail_once)
    house.expects_failures = True
    house.write_areas(one_table(min_bet=20).replace("foyer", "porch"))
    assert "fumbled" in boss.types("reload")
    end_hand(house, players)
    assert set(house.world.rooms) == {"foyer", "green"} and players[0].last("Casino.Table")["pot"] == 17


def test_the_packaged_casino_reloads_as_it_is(open_house):
    house = open_house()
    assert house.world.areas.folder == packaged_areas()
    boss = house.staff()
    assert boss.types("reload") == "The areas are reloaded. Rooms: no change. Tables: no change."
