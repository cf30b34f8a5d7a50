import logging
import re
import signal
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import attrs
import pytest
from prometheus_client.parser import text_string_to_metric_families

from casino.cli.logs import Formatter
from casino.commands.base import is_for_staff, registered
from casino.config.schema import Config
from casino.store import folder
from tests.support.house import PASSWORD, one_table
from tests.support.process import run_casino

MANUAL = Path(__file__).parents[2] / "docs/operators/running.md"


def failure(*arguments):
    result = run_casino("serve", *arguments)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    return result.stderr


@pytest.fixture
def occupy():
    """Takes one of four free ports in a row, and returns the first of them."""
    with ExitStack() as held:

        def occupy(offset):
            for first in range(21000, 22000, 4):
                try:
                    with ExitStack() as row:
                        for port in range(first, first + 4):
                            row.enter_context(socket.create_server(("127.0.0.1", port)))
                except OSError:
                    continue
                held.enter_context(socket.create_server(("127.0.0.1", first + offset)))
                return first
            raise AssertionError("no four ports in a row are free")

        yield occupy


def fetch(server, path, **headers):
    port = int(re.search(r"Metrics: +http://127.0.0.1:(\d+)", server.announcement)[1])
    with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[economy]\nstartng_gold = 5", "economy.startng_gold: unknown key. Did you mean starting_gold?"),
        ('[economy]\nstarting_gold = "5"', "economy.starting_gold: must be a whole number"),
        ("[economy]\nstarting_gold = -1", "economy.starting_gold: must be at least 0"),
        ('[limits]\ntrusted = ["home"]', 'limits.trusted: "home" is not an address'),
        ("[network]\nmetrics_port = 70000", "network.metrics_port: must be from 0 to 65535"),
        ("[limits", "is not valid TOML"),
        (None, "cannot be read"),
    ],
)
def test_a_broken_config_is_named_by_file_key_and_cause(tmp_path, text, fault):
    config = tmp_path / "casino.toml"
    if text:
        config.write_text(text)
    assert f"{config}: {fault}" in failure("--port", 0, "--data", tmp_path / "data", "--config", config)
    assert not (tmp_path / "data").exists()


def test_a_port_in_use_is_explained(occupy, tmp_path):
    port = occupy(0)
    assert f"Port {port} is already in use" in failure("--port", port, "--data", tmp_path)


def test_a_server_next_door_is_told_why_it_needs_the_port_above(occupy, tmp_path):
    port = occupy(1)
    said = failure("--port", port, "--data", tmp_path)
    assert f"Port {port + 1} is already in use" in said and "the web port is --port + 1" in said


def test_a_busy_metrics_port_stops_the_server_only_if_it_was_asked_for(occupy, start_server, tmp_path):
    server, port = start_server(one_table()), occupy(3)
    server.stop()
    server.start(port)
    assert "Metrics" not in server.announcement and "Welcome" in server.player("Ann").welcome
    assert f"Going on without /metrics and /health. Port {port + 3} is already" in server.log.read_text()
    (tmp_path / "casino.toml").write_text(f"[network]\nmetrics_port = {port + 3}")
    said = failure("--port", 0, "--data", tmp_path / "other", "--config", tmp_path / "casino.toml")
    assert "network.metrics_port" in said


def test_a_second_server_on_one_data_folder_is_refused(house):
    assert "Another server is already using" in failure("--port", 0, "--data", house.data)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA application_id = {folder.APPLICATION_ID}; PRAGMA user_version = 999", "a newer version"),
        ("CREATE TABLE recipes (name)", "some other program's database"),
    ],
)
def test_a_database_that_cannot_be_read_is_left_as_it_was(tmp_path, script, cause):
    path = tmp_path / folder.DATABASE
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    assert cause in failure("--port", 0, "--data", tmp_path)
    assert path.read_bytes() == before


def test_the_data_folder_is_private(house):
    house.guest("Ann")
    assert house.data.stat().st_mode & 0o777 == 0o700
    assert {path.stat().st_mode & 0o777 for path in house.data.iterdir()} == {0o600}


@pytest.mark.parametrize(("others", "mode"), [([], 0o700), (["notes"], 0o755)])
def test_copied_in_data_is_made_private_but_a_shared_folder_is_not_locked(tmp_path, others, mode):
    tmp_path.chmod(0o755)
    for name in (folder.DATABASE, *others):
        (tmp_path / name).touch(0o644)
    folder.claim(tmp_path).close()
    assert (tmp_path / folder.DATABASE).stat().st_mode & 0o777 == 0o600
    assert tmp_path.stat().st_mode & 0o777 == mode


def test_health_and_metrics_tell_how_things_stand(start_server):
    server = start_server(one_table())
    ann = server.player("Ann")
    ann.ask("north")
    ann.ask("buyin")
    assert fetch(server, "/health") == (200, "ok\n")
    families = text_string_to_metric_families(fetch(server, "/metrics")[1])
    figures = {sample.name: sample.value for family in families for sample in family.samples}
    expected = {"players_online": 1, "seats_taken": 1, "commands_total": 2, "gold_minted": 1000}
    assert {name: figures[f"casino_{name}"] for name in expected} == expected
    assert [name for name in figures if name.startswith("casino") and name not in MANUAL.read_text()] == []
    assert fetch(server, "/metrics", Host="casino.example.org")[0] == 403


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_tells_everyone_and_stops_cleanly(start_server, number):
    server = start_server(one_table())
    ann, at_the_door = server.player("Ann"), server.connect()
    at_the_door.read_prompt()
    ann.ask("north")
    ann.ask("buyin")
    server.process.send_signal(number)
    assert all("The casino is closing" in client.read_to_end() for client in (ann, at_the_door))
    assert "The casino is closing" in ann.read_gmcp("Core.Goodbye")
    assert server.process.wait(30) == 0
    log = server.log.read_text()
    assert "Ann was created from 127.0.0.1." in log and log.endswith("The casino has closed.\n")
    assert PASSWORD not in log and not (server.data / f"{folder.DATABASE}-wal").exists()


def test_the_console_reloads_and_staff_shut_down_a_real_server(start_server, casino):
    server = start_server(one_table())
    boss = server.player("Boss")
    (server.path / "areas" / "test.toml").write_text(one_table().replace("Bare boards", "Deep carpet"))
    server.process.send_signal(signal.SIGUSR1)
    assert any("Deep carpet" in boss.ask("look") for _ in range(20_000))
    casino("admin", "--data", server.data, "grant", "Boss")
    assert "Rooms: no change" in boss.ask("reload")
    assert "closes in 1 second" in boss.ask("shutdown 1s")
    assert "The casino is closing" in boss.read_to_end() and server.process.wait(30) == 0


def test_nothing_in_a_log_line_can_pass_for_another_or_drive_the_terminal():
    secret = "As Kd"
    try:
        raise KeyError(secret)
    except KeyError:
        record = logging.makeLogRecord({"msg": "one\x1b[2J\r\n2027 INFO two", "exc_info": sys.exc_info()})
    first, *others = Formatter().format(record).split("\n")
    assert first.endswith("one ") and all(line.startswith("    ") for line in others)
    assert others[-1] == "    KeyError"


def test_the_manual_has_every_config_key_and_staff_command():
    sections = [value for value in attrs.astuple(Config(), recurse=False) if attrs.has(type(value))]
    keys = [key for section in sections for key in attrs.fields_dict(type(section))]
    commands = [kind.syntax.name for kind in registered() if is_for_staff(kind)]
    manual = "".join(page.read_text() for page in MANUAL.parent.glob("*.md"))
    assert [name for name in (*keys, *commands) if f"`{name}" not in manual] == []
