import os
import sqlite3
from contextlib import closing

import pytest

from casino.store import backups, folder
from casino.store.database import Database
from casino.store.records import Records
from casino.tables.state import TableState
from tests.support.house import one_table


@pytest.fixture
def copy(tmp_path):
    (tmp_path / "copies").mkdir()
    return tmp_path / "copies" / "copy.db"


@pytest.fixture
def back_up(casino, house):
    return lambda target: casino("backup", "--data", house.data, target)


def names_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM characters ORDER BY name")]


def own_cards(player):
    return next(seat["cards"] for seat in player.read_gmcp("Casino.Table")["seats"] if "cards" in seat)


def test_a_backup_of_a_running_server_restores_to_the_middle_of_the_hand(start_server, casino, copy):
    server = start_server(one_table(pause_seconds=0))
    players = [server.player(name) for name in ("Ann", "Bob")]
    for player in players:
        player.ask("north")
        player.ask("buyin")
    players[0].wait_for(lambda: "cards" in str(players[0].gmcp))
    players[0].gmcp = [message for message in players[0].gmcp if "cards" in str(message)]
    cards = own_cards(players[0])
    assert casino("backup", "--data", server.data, copy).exit_code == 0
    server.player("Latecomer")
    assert "Another server is already using" in casino("restore", "--data", server.data, copy).stderr

    server.kill()  # which leaves a write-ahead log behind
    assert casino("restore", "--data", server.data, copy).exit_code == 0
    assert casino("audit", "--data", server.data).exit_code == 0
    (replaced,) = server.data.glob("replaced-*")
    assert names_in(replaced / folder.DATABASE) == ["Ann", "Bob", "Latecomer"]
    assert names_in(server.data / folder.DATABASE) == ["Ann", "Bob"]
    server.start()
    assert own_cards(server.player("Ann", "connect")) == cards


def test_a_restored_table_does_not_deal_its_next_hand_again(house, casino, back_up, copy, tmp_path):
    back_up(copy)
    assert casino("restore", "--data", tmp_path / "new", copy).exit_code == 0
    with closing(Database(folder.connect(tmp_path / "new"))) as restored:
        secret = Records(restored, "table", TableState).get("green").secret
    assert secret != house.casino.tables.by_room["green"].state.secret


def test_a_backup_is_one_private_file_and_replaces_an_earlier_one(house, back_up, copy):
    copy.touch(0o644)
    back_up(copy)
    house.guest("Ann")
    assert back_up(copy).exit_code == 0
    assert list(copy.parent.iterdir()) == [copy] and copy.stat().st_mode & 0o777 == 0o600
    assert names_in(copy) == ["Ann"]


def test_a_backup_holds_only_what_was_committed(house, back_up, copy):
    house.guest("Ann")
    house.world.steps.run(house.world.create_character, "Bob", "hash")
    back_up(copy)
    house.settle()
    assert names_in(copy) == ["Ann"]


def test_a_backup_that_fails_leaves_the_earlier_one(house, back_up, copy, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    back_up(copy)
    house.guest("Ann")
    monkeypatch.setattr(backups, "_sync", disk_full)
    assert "No space left on device. Nothing was replaced." in back_up(copy).stderr
    assert list(copy.parent.iterdir()) == [copy] and names_in(copy) == []


def test_a_backup_overwrites_nothing_but_a_backup(house, open_house, back_up, tmp_path):
    live = house.data / folder.DATABASE
    (tmp_path / "link").symlink_to(live)
    os.link(live, tmp_path / "twin")
    (tmp_path / "notes").write_text("Mine.")
    others = [tmp_path / "link", tmp_path / "twin", tmp_path / "notes", tmp_path]
    targets = [*(house.data / name for name in folder.OWN_FILES), *others]
    for target in [*targets, open_house(one_table()).data / folder.DATABASE]:
        before = target.exists() and target.stat().st_ino
        assert back_up(target).exit_code == 1
        assert (target.exists() and target.stat().st_ino) == before


def test_a_backup_to_a_missing_folder_says_so(back_up, tmp_path):
    assert "No such file or directory" in back_up(tmp_path / "missing" / "copy.db").stderr


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "was not made by casino backup"),
        (lambda data: data[: len(data) // 2], "malformed"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "written by a newer version"),
    ],
)
def test_a_bad_backup_is_not_restored(house, casino, back_up, copy, tmp_path, spoil, cause):
    house.guest("Ann")
    back_up(copy)
    casino("restore", "--data", tmp_path / "new", copy)
    copy.write_bytes(spoil(copy.read_bytes()))
    result = casino("restore", "--data", tmp_path / "new", copy)
    assert result.exit_code == 1 and cause in result.stderr
    assert names_in(tmp_path / "new" / folder.DATABASE) == ["Ann"]
