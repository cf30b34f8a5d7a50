"""A signal may come at any stage of any command."""

import os
import signal
import subprocess
import sys

import pytest

from casino.store import folder

# Runs the program, which sends itself a signal on first entering a function or importing a module.
_SIGNALLED = """
import os, runpy, sys
number, stage = int(sys.argv.pop(1)), sys.argv.pop(1)
def watch(frame, *_):
    if stage in (frame.f_code.co_qualname, frame.f_globals.get("__name__")):
        sys.settrace(None)
        os.kill(os.getpid(), number)
sys.settrace(watch)
runpy.run_module("casino", run_name="__main__")
"""


@pytest.fixture
def signalled():
    started = []

    def start(number, stage, *arguments):
        command = [sys.executable, "-c", _SIGNALLED, str(int(number)), stage, *map(str, arguments)]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.stdout.close()
        process.wait()


def ending(process):
    output, _ = process.communicate(timeout=120)
    assert "Traceback" not in output
    return process.returncode


def test_a_reload_asked_for_during_start_up_is_made_once_the_server_is_open(signalled, tmp_path):
    server = signalled(signal.SIGUSR1, "click", "serve", "--port", 0, "--data", tmp_path)
    assert any("The areas are reloaded" in line for line in server.stdout)
    server.send_signal(signal.SIGTERM)
    assert ending(server) == 0


def test_a_restart_asked_for_during_start_up_is_made_once_the_server_is_open(signalled, tmp_path):
    server = signalled(signal.SIGHUP, "click", "serve", "--port", 0, "--data", tmp_path)
    assert any("The game has restarted" in line for line in server.stdout)


@pytest.mark.parametrize(
    ("number", "stage"),
    [(signal.SIGINT, "click"), (signal.SIGTERM, "aiohttp"), (signal.SIGTERM, "Supervisor.open")],
)
def test_a_server_that_is_stopped_while_it_starts_ends_quietly(signalled, tmp_path, number, stage):
    assert ending(signalled(number, stage, "serve", "--port", 0, "--data", tmp_path)) == 0


@pytest.mark.parametrize(
    ("number", "stage"),
    [(signal.SIGTERM, "_let_signals_in"), (signal.SIGHUP, "_check_sound"), (signal.SIGINT, "_sync")],
)
def test_a_backup_that_is_stopped_leaves_nothing(signalled, house, tmp_path, number, stage):
    (copies := tmp_path / "copies").mkdir()
    assert ending(signalled(number, stage, "backup", "--data", house.data, copies / "copy.db")) == -number
    assert list(copies.iterdir()) == []


def test_a_backup_takes_no_notice_of_a_request_to_reload(signalled, house, tmp_path):
    assert ending(signalled(signal.SIGUSR1, "_sync", "backup", "--data", house.data, tmp_path / "copy")) == 0


def test_a_later_backup_clears_away_one_that_was_killed(signalled, house, casino, tmp_path):
    (copies := tmp_path / "copies").mkdir()
    arguments = ("backup", "--data", house.data, copies / "copy.db")
    ending(signalled(signal.SIGKILL, "_check_sound", *arguments))
    (draft,) = copies.glob(f".*/{folder.DATABASE}")
    casino(*arguments)
    assert draft.exists(), "it could be another backup, still at work"
    os.utime(draft, (0, 0))
    casino(*arguments)
    assert list(copies.iterdir()) == [copies / "copy.db"]


@pytest.mark.parametrize("stage", ["_check_sound", "_put_in_place"])
def test_a_restore_that_is_stopped_leaves_a_whole_database(signalled, house, casino, tmp_path, stage):
    data, copy = tmp_path / "other", tmp_path / "copy.db"
    casino("backup", "--data", house.data, copy)
    casino("restore", "--data", data, copy)
    assert ending(signalled(signal.SIGTERM, stage, "restore", "--data", data, copy)) == -signal.SIGTERM
    assert casino("audit", "--data", data).exit_code == 0 and not list(data.glob(".*"))
