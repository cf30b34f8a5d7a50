import sqlite3
import threading
from contextlib import closing

import pytest

from casino.store import folder
from tests.support.house import PASSWORD, Guest, one_table


@pytest.fixture
def admin(casino, house):
    return lambda *arguments, **how: casino("admin", "--data", house.data, *arguments, **how)


def test_rights_are_granted_listed_and_revoked_while_the_server_runs(house, admin):
    ann = house.guest("Ann")
    assert admin("staff").output == "Nobody is on the staff.\n"
    assert admin("grant", "aNN").exit_code == 0
    assert admin("staff").output == "Ann\n"
    assert ann.types("bans") == "Nobody is banned."
    admin("revoke", "ann")
    assert "Only staff" in ann.types("bans")
    assert [line.split(" ", 2)[2] for line in admin("log").output.splitlines()] == [
        "(console): grant staff rights: Ann",
        "(console): revoke staff rights: Ann",
    ]


@pytest.mark.parametrize("typed", ["a new one\n", "a new one", "  a new one\r\n"])
def test_a_reset_password_replaces_the_old_one(house, admin, typed):
    house.guest("Ann").drops()
    assert admin("password", "ann", input=typed).output == "Ann has a new password.\n"
    assert "wrong password" in Guest(house).types(f"connect Ann {PASSWORD}")
    assert "Welcome back" in Guest(house).types("connect Ann a new one")
    assert "new one" not in admin("log").output


@pytest.mark.parametrize(
    "happens",
    [
        lambda ann, bob: ann.session.receive(("gmcp", "Casino.Ticket", None)),
        lambda ann, bob: ann.session.receive("give 1000 to Bob"),
        lambda ann, bob: bob.session.receive("tell Ann a secret"),
    ],
    ids=["asking for a ticket", "a command", "being told something"],
)
def test_a_reset_ends_the_session_before_it_can_do_or_hear_anything(house, admin, happens):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.heard()
    admin("password", "ann", input="a new one")
    happens(ann, bob)
    house.settle()
    assert ann.closed and ann.heard() == "Your password was reset, so this connection is closed."
    assert (ann.messages("Casino.Ticket"), ann.purse, bob.closed) == ([], 1000, False)


def test_a_ban_is_lifted_at_once(house, admin):
    boss = house.guest("Boss")
    house.guest("Ann")
    admin("grant", "Boss")
    boss.types("ban Ann forever cheating")
    boss.types("ban 2001:db8::/32 forever")
    assert (
        admin("bans").output
        == "2001:db8::/32: for good, by Boss.\nAnn: for good, by Boss. Reason: cheating\n"
    )
    admin("unban", "ann")
    admin("unban", "2001:DB8:0::/32")
    assert not house.guest("Ann", address="2001:db8::1").closed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("grant", "Nobody"), 'There is no character called "Nobody"'),
        (("password", "Nobody"), 'There is no character called "Nobody"'),
        (("password", "Ann"), "6 to 128 characters"),
        (("unban", "Ann"), 'There is no ban on "Ann"'),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(house, admin, arguments, cause):
    house.guest("Ann")
    result = admin(*arguments, input="abc\n")
    assert result.exit_code == 1 and cause in result.stderr
    assert admin("log").output == "Nothing has been logged.\n"


@pytest.mark.parametrize("arguments", [("admin", "staff"), ("audit",), ("backup", "copy.db")])
@pytest.mark.parametrize("truncated", [False, True])
def test_a_tool_makes_no_database_where_there_is_none(casino, tmp_path, monkeypatch, arguments, truncated):
    monkeypatch.chdir(tmp_path)
    if truncated:
        (tmp_path / folder.DATABASE).touch()
    result = casino(arguments[0], "--data", tmp_path, *arguments[1:])
    assert result.exit_code == 1 and "There is no casino database" in result.stderr
    assert [path.stat().st_size for path in tmp_path.iterdir()] == [0] * truncated


def test_a_tool_does_not_migrate_under_a_running_server(house, admin, monkeypatch):
    scripts = [*folder._migrations(), "CREATE TABLE later (x);"]
    monkeypatch.setattr(folder, "_migrations", lambda: scripts)
    assert "Another server is already using" in admin("staff").stderr
    assert house.database.value("PRAGMA user_version") == len(scripts) - 1


def test_the_server_waits_for_a_write_that_is_under_way(start_server):
    server = start_server(one_table())
    ann = server.player("Ann")
    with closing(sqlite3.connect(server.data / folder.DATABASE, check_same_thread=False)) as tool:
        tool.execute("UPDATE characters SET staff = 1")
        slow_disk = threading.Timer(0.3, tool.commit)
        slow_disk.start()
        assert "The green room" in ann.ask("north")
        slow_disk.join()
    assert "Nobody is banned" in ann.ask("bans")


def test_admin_and_backup_work_beside_a_server_that_is_writing_flat_out(start_server, casino, tmp_path):
    server = start_server(one_table())
    ann = server.player("Ann")
    exit_codes = []

    def operate():
        for verb in ("grant", "revoke") * 10:
            exit_codes.append(casino("admin", "--data", server.data, verb, "Ann").exit_code)
            exit_codes.append(casino("backup", "--data", server.data, tmp_path / "copy.db").exit_code)

    operator = threading.Thread(target=operate)
    operator.start()
    while operator.is_alive():
        assert "The green room" in ann.ask("north") and "The foyer" in ann.ask("south")
    assert exit_codes == [0] * 40 and server.stop() == 0


def test_the_data_folder_may_be_named_after_the_action(casino, house, admin):
    house.guest("Ann")
    assert casino("admin", "grant", "ann", "--data", house.data).exit_code == 0
    assert admin("staff").output == "Ann\n"


def test_an_invitation_can_be_made_before_there_is_any_staff(house, admin):
    (house.path / "config.toml").write_text('[players]\nregistration = "invitation"')
    house.crash_and_restart()
    assert "Welcome, Ann" in Guest(house).types(f"create Ann {admin('invite').output.strip()}")
