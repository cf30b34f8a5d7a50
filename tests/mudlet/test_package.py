"""The Mudlet package, as it is built and served."""

import io
import random
import re
import wave
import zipfile
from array import array

import pytest

from casino.games import GAMES
from casino.mudlet import client_files
from casino.mudlet.package import package_version
from tests.mudlet.client import Html, Mudlet
from tests.support.house import one_table
from tests.tables.playing import await_turn

TURN_COLOUR = "#2f7a50"
OUR_TAGS = {"b", "br", "span", "center", "p", "table", "tr", "td"}


@pytest.fixture
def heads_up(open_house):
    """The Mudlet of the player who is due at Hold 'Em."""
    house = open_house(one_table())
    return Mudlet(await_turn(house, house.seat("Ann", "Bob")))


def an_outsiders_view(**keys):
    seat = {
        "name": "Ann",
        "seat": 0,
        "house": False,
        "stack": 10**14,
        "bet": 0,
        "playing": True,
        "away": False,
    }
    return {
        "table": "foyer", "game": "tops", "title": "Tops", "verb": "TOPS", "stakes": "a penny", "min_bet": 1,
        "capacity": 2, "turn_seconds": 30, "hand": 1, "stage": "spinning", "pot": 2, "turn": ["Ann"],
        "extras": [], "ahead": [], "seating": [], "seats": [seat | keys.pop("seat", {})], **keys,
    }  # fmt: skip


def offered(open_house, options, **keys):
    mudlet = Mudlet(open_house(one_table()).guest("Ann"))
    mudlet.receive("Casino.Table", an_outsiders_view(**keys))
    mudlet.receive("Casino.Turn", {"table": "foyer", "hand": 1, "seconds": 30, "options": options})
    return mudlet


def click_a_move(mudlet, rng):
    for _ in range(200):
        moves = [w for label, w in mudlet.buttons() if TURN_COLOUR in w.style or label.startswith("More (")]
        if lines := mudlet.press(rng.choice(moves), after=0.5):
            return lines
    raise AssertionError(f"no move among {mudlet.labels()}")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_by_its_buttons_alone(open_house, game):
    house, rng = open_house(one_table(game)), random.Random(1)
    players = [Mudlet(house.guest(name)) for name in ("Ann", "Bob", "Cat")]
    moves = 0
    for mudlet in players:
        mudlet.types(*mudlet.click("Go n"))
    for _ in range(3000):
        if all(len({each["hand"] for each in m.guest.messages("Casino.Table")}) > 3 for m in players):
            break
        for mudlet in players:
            mudlet.catch_up()
            for _, widget in mudlet.buttons():
                assert widget.x + widget.width <= 100.1 and widget.y + widget.height <= 100.1
            if mudlet.guest.is_due:
                assert mudlet.text("clock").startswith("Your turn")
                mudlet.types(*click_a_move(mudlet, rng))
                moves += 1
            elif entry := [label for label in mudlet.labels() if label.startswith(("Buyin", "Ready"))]:
                house.give(mudlet.guest.name, 1000)
                mudlet.types(*mudlet.click(entry[0]))
            assert GAMES[game].title in mudlet.text("cloth")
            assert all(refusal["confirm"] for refusal in mudlet.guest.messages("Casino.Refusal"))
        house.wait(1)
    else:
        raise AssertionError("the hands were never played")
    assert moves >= 2


def test_the_panel_shows_your_cards_and_nobody_elses(heads_up):
    view = heads_up.guest.last("Casino.Table")
    (cards,) = [seat["cards"] for seat in view["seats"] if "cards" in seat]
    faces = [card.replace("T", "10").translate(str.maketrans("cdhs", "♣♦♥♠")) for card in cards]
    assert heads_up.text("own").startswith(" ".join(faces))
    assert f"Pot {view['pot']}" in heads_up.text("cloth")
    assert not re.search("[♣♦♥♠]", heads_up.text("cloth"))


def test_the_clock_runs_down_and_stops_with_the_turn(heads_up):
    heads_up.world.wait(7)
    assert heads_up.text("clock") == "Your turn: 23 s"
    heads_up.types(*heads_up.click("Call (5)"))
    heads_up.world.wait(1)
    assert "Waiting for" in heads_up.text("clock")
    assert not list(heads_up.world.timers)


def test_a_button_that_has_just_appeared_takes_no_click(heads_up):
    assert heads_up.click("Fold", after=0.1) == []
    assert heads_up.click("Fold") == ["POKER FOLD"]
    assert "Fold" not in heads_up.labels()


def test_any_other_amount_is_left_on_the_command_line(heads_up):
    other = next(widget for label, widget in heads_up.buttons() if label == "Other…")
    assert heads_up.press(other) == []
    assert heads_up.world.commandLine == "POKER RAISE TO 20"


def test_a_question_gets_a_button_for_yes(heads_up):
    heads_up.types("leave")
    heads_up.types(*heads_up.click("Yes, I am sure"))
    assert not heads_up.guest.session.character.seated_at


def test_an_outsiders_game_is_shown_by_the_names_of_its_keys(open_house):
    keys = {"wind_speed": 1200, "calm": False, "judge": None, "seat": {"tops": ["red", "blue"], "spun": True}}
    mudlet = offered(
        open_house, [{"command": "TOPS BET", "min": 1, "max": 10**14, "suffix": "ON RED"}], **keys
    )
    assert mudlet.text("cloth").endswith("Pot 2 wind speed 1,200 ▶ Ann 100,000,000,000,000")
    assert mudlet.text("own") == "spun, tops red blue"
    assert mudlet.click("Max 100,000,000,000,000") == ["TOPS BET 100000000000000 ON RED"]


def test_each_named_size_has_one_button(open_house):
    sizes = {"MIN": 10, "HALF": 15, "2/3": 20, "POT": 30, "MAX": 99}
    mudlet = offered(open_house, [{"command": "TOPS BET", "min": 10, "max": 99, "sizes": sizes}])
    assert mudlet.labels()[:6] == ["Bet 10", "Half 15", "2/3 20", "Pot 30", "Max 99", "Other…"]
    assert mudlet.click("Pot 30") == ["TOPS BET 30"]


def test_no_more_positions_are_picked_than_allowed(open_house):
    mudlet = offered(open_house, [{"command": "TOPS SPIN", "pick": 5, "most": 2}], seat={"dice": [6] * 5})
    for position in "41345":
        assert mudlet.click(f"{position}: 6") == []
    assert mudlet.click("Spin 1 5") == ["TOPS SPIN 1 5"]


def test_each_of_hundreds_of_commands_can_be_reached(open_house):
    squares = [file + rank for file in "abcdefgh" for rank in "12345678"]
    commands = [f"TOPS PUT {top} {at}" for top in ("red", "blue") for at in squares] + ["TOPS PUT red h8 h1"]
    mudlet = offered(open_house, [{"command": each} for each in [*commands, "TOPS PASS"]])
    for label in ("put…", "red…", "More (1 of 2)", "h8…"):
        assert mudlet.click(label) == []
    assert mudlet.labels() == ["◀ Put red h8", "Put red h8", "h1"]
    assert mudlet.click("Put red h8") == ["TOPS PUT red h8"]


def test_no_words_from_the_server_become_a_tag(open_house):
    words = '<a href="send:quit">x</a><img src=x>'
    board = {"a1": {"piece": words, "owner": words}}
    keys = dict.fromkeys(("title", "stakes", "stage", words), words) | {
        "board": board,
        "turn": ["Ann", words],
    }
    mudlet = offered(
        open_house, [{"command": f"TOPS {words}"}], seat={"cards": [words], words: words}, **keys
    )
    for _ in range(2):
        assert set().union(*(Html(each.html).tags for each in mudlet.shown().values())) <= OUR_TAGS
        mudlet.receive("Casino.Table", an_outsiders_view(turn=[words], seat={"name": words}))
    assert words in mudlet.text("cloth")


def test_the_map_follows_the_player_and_joins_the_rooms_that_were_seen(open_house):
    mudlet = Mudlet(open_house(one_table()).guest("Ann"))
    foyer = mudlet.world.rooms[1]
    assert (mudlet.world.centre, dict(foyer.exits), dict(foyer.stubs)) == ("The foyer", {}, {"n": True})
    mudlet.types("north")
    green = mudlet.world.rooms[2]
    assert (mudlet.world.centre, list(green.at.values())) == ("The green room", [0, 1, 0])
    assert (dict(foyer.exits), dict(foyer.stubs)) == ({"n": "The green room"}, {})
    mudlet.world.provide("speedWalkPath", mudlet.lua.table("1"))
    mudlet.world.globals.doSpeedWalk()
    mudlet.types(mudlet.world.sent[1])
    assert (mudlet.text("cloth"), len(mudlet.world.rooms)) == ("The foyer", 2)


def test_every_room_of_the_packaged_casino_has_its_own_place_on_the_map(open_house):
    house = open_house()
    mudlet = Mudlet(house.guest("Ann"))
    for room in house.world.areas.rooms:
        mudlet.types(f"goto {room}")
    seen = {each["id"] for each in mudlet.guest.messages("Room.Info")}
    assert len({(room.area, *room.at.values()) for room in mudlet.world.rooms.values()}) == len(seen) > 30


def test_a_dropped_link_leaves_no_buttons(heads_up):
    heads_up.world["raise"]("sysDisconnectionEvent")
    heads_up.world.wait(1)
    assert heads_up.labels() == []


def test_uninstalling_leaves_nothing_and_a_new_version_takes_up_the_turn(heads_up):
    world = heads_up.world
    world["raise"]("sysUninstallPackage", "another")
    assert heads_up.shown()
    world["raise"]("sysUninstallPackage", "LostLuck")
    assert not (heads_up.shown() or world.border or world.globals.doSpeedWalk or world.globals.LostLuck)
    assert [*world.handlers, *world.timers, *world.aliases] == []
    heads_up.install()
    assert world.border
    assert heads_up.click("Fold") == ["POKER FOLD"]


def test_the_package_names_itself_as_its_file_is_named(heads_up):
    with zipfile.ZipFile(io.BytesIO(client_files()["/LostLuck.mpackage"])) as archive:
        heads_up.lua.execute(archive.read("config.lua"))
    assert heads_up.lua.eval("mpackage .. ' ' .. version") == f"LostLuck {package_version()}"


@pytest.mark.parametrize("name", ["deal", "turn", "win"])
def test_a_sound_is_short_and_quiet(name):
    with wave.open(io.BytesIO(client_files()[f"/sounds/{name}.wav"])) as sound:
        samples = array("h", sound.readframes(sound.getnframes()))
        assert len(samples) < sound.getframerate() / 2
    assert 2000 < max(samples) < 10000
