"""The game is replaced, on request or after it dies, while the gateway keeps every connection."""

import os
import re
import shutil
import signal
import sqlite3
import ssl
import time
import urllib.request
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.gateway.house import eventually
from tests.gateway.test_web import Page
from tests.support.certificate import make_certificate
from tests.support.house import PASSWORD, TRUSTED, one_table
from tests.support.process import run_casino
from tests.support.telnet import TelnetClient


@pytest.fixture
def server(start_server):
    return start_server(one_table(pause_seconds=0, turn_seconds=300))


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().rpartition(")")[2].split()[0] != "Z"


def logged(server, words, times=1):
    eventually(lambda: server.log.read_text().count(words) >= times, 60)


def in_a_hand(server):
    players = [server.player(name) for name in ("Ann", "Bob")]
    for player in players:
        player.ask("north")
        player.ask("buyin")
    eventually(lambda: "You hold" in players[0].ask("view hand"))
    return players


def cards(player):
    return re.findall(r"You hold (.*?):", player.ask("view hand") + player.ask("view hand"))[-1]


def test_a_restart_keeps_the_connections_and_the_hand_and_takes_the_new_files(server):
    ann, bob = in_a_hand(server)
    held, old = [cards(ann), cards(bob)], server.game_pid
    (server.path / "areas" / "test.toml").write_text(one_table().replace("One table", "New baize"))
    result = server.restart()
    assert result.returncode == 0 and "The game has restarted" in result.stdout
    assert not is_running(old)
    assert ann.ask("gold").strip().startswith("You have")  # and nothing came before it
    assert [cards(ann), cards(bob)] == held and "New baize" in ann.ask("look")


def test_faulty_files_leave_the_old_game_running_and_the_operator_is_told_why(server):
    ann, old = server.player("Ann"), server.game_pid
    (server.path / "config.toml").write_text("[limits]\nline_bites = 3")
    result = server.restart()
    assert result.returncode == 1 and "limits.line_bites: unknown key" in result.stderr
    assert server.game_pid == old and "in your purse" in ann.ask("gold")


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("import casino.app; del casino.app.Casino", "cannot import name 'Casino'"),
        ("import casino.app; casino.app.Casino.open = lambda casino: 1 / 0", "tables could not be opened"),
        (
            "import casino.link.channel; casino.link.channel.VERSION += 1",
            "cannot work with the running",
        ),
    ],
)
def test_faulty_new_code_leaves_the_old_game_running(start_server, tmp_path, monkeypatch, code, reason):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    server = start_server(one_table(pause_seconds=0, turn_seconds=300))
    ann, _ = in_a_hand(server)
    held, old = cards(ann), server.game_pid
    (tmp_path / "sitecustomize.py").write_text(code)
    result = server.restart()
    assert result.returncode == 1 and reason in result.stderr and "the old game goes on" in result.stderr
    assert server.game_pid == old and cards(ann) == held
    server.log.write_text("")  # of the planted fault


def test_a_migration_is_preceded_by_a_backup(server):
    server.stop()
    shutil.rmtree(server.data)
    shutil.rmtree(server.path / "areas")
    shutil.unpack_archive(Path(__file__).parents[1] / "formats" / "format-1.zip", server.path)
    server.start()
    with closing(sqlite3.connect(server.data / "backup-of-format-1.db")) as backup:
        assert backup.execute("PRAGMA user_version").fetchall() == [(1,)]
        assert backup.execute("SELECT count(*) FROM characters").fetchone()[0]


def test_a_change_of_port_is_named_as_needing_more_than_a_restart(server):
    (server.path / "config.toml").write_text(TRUSTED + "[network]\nweb_port = 1")
    result = server.restart()
    assert result.returncode == 0 and "starting it again will apply: network.web_port." in result.stdout


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_a_renewed_certificate_is_served_after_a_restart_and_drops_nobody(start_server, tmp_path):
    files = make_certificate(tmp_path)
    keys = "".join(f'{key} = "{path}"\n' for key, path in files.items())
    server = start_server(one_table(), config=f"[network]\n{keys}")
    port = int(re.search(r"TLS: +port (\d+)", server.announcement)[1])

    def connect():
        return TelnetClient(port, tls=ssl.create_default_context(cafile=files["tls_certificate"]))

    with connect() as ann:
        ann.read_prompt()
        make_certificate(tmp_path)
        with pytest.raises(ssl.SSLCertVerificationError):
            connect()
        assert server.restart().returncode == 0
        with connect() as bob:
            assert "Name:" in bob.read_prompt()
        assert "Your purse holds" in ann.ask(f"create Ann {PASSWORD}")


def test_changed_limits_meet_newcomers_and_drop_nobody(start_server):
    server = start_server(one_table(), config="")
    players = [server.player(name) for name in ("Ann", "Bob", "Cat")]
    (server.path / "config.toml").write_text("[limits]\nconnections_per_address = 2")
    assert server.restart().returncode == 0
    assert all("in your purse" in player.ask("gold") for player in players)
    assert "connections from your address" in server.connect().read_to_end()


def test_a_changed_length_of_line_meets_newcomers(server):
    (server.path / "config.toml").write_text(TRUSTED + "line_bytes = 300")
    assert server.restart().returncode == 0
    assert "longer than 300 bytes" in server.player("Ann").ask("say " + "a" * 300)


def test_the_page_is_told_when_a_restart_has_changed_its_files_and_only_then(server):
    with ExitStack() as stack:
        page = Page(f"{server.web}ws", stack)
        page.ask(width=0)
        server.restart()
        assert "new_page" not in [item[0] for item in page.ask(line="")]
        (server.path / "config.toml").write_text('name = "The New Arms"\n' + TRUSTED)
        server.restart()
        assert page.read()[0][0] == "new_page"
    assert b"The New Arms" in urllib.request.urlopen(server.web).read()


def test_staff_and_a_hang_up_restart_the_game_too(server):
    boss = server.player("Boss")
    run_casino("admin", "--data", server.data, "grant", "Boss")
    boss.send("restart")
    boss.read_until("The game has restarted")
    server.process.send_signal(signal.SIGHUP)
    logged(server, "The game has restarted", 2)
    metrics = re.search(r"Metrics: +(\S+)", server.announcement)[1]
    assert b"casino_restarts_total 2.0" in urllib.request.urlopen(metrics).read()


def test_a_reload_asked_for_during_a_restart_is_made_by_the_new_game(server):
    os.kill(server.game_pid, signal.SIGKILL)
    logged(server, "The game has died")
    server.process.send_signal(signal.SIGUSR1)
    logged(server, "The areas are reloaded")


def test_with_no_server_a_restart_fails_and_says_so(server):
    server.kill()
    result = server.restart()
    assert result.returncode == 1 and "No server is running" in result.stderr


def test_lines_that_wait_their_turn_across_a_restart_each_run_once_and_in_order(start_server):
    server = start_server(one_table(), config="[limits]\ncommand_burst = 5\ncommands_per_second = 10")
    ann = server.player("Ann")
    ann.send("\r\n".join(f"say {2 * number};;say {2 * number + 1}" for number in range(25)))
    assert server.restart().returncode == 0
    assert re.findall(r'say, "(\d+)', ann.read_until('"49')) == [str(number) for number in range(50)]


def test_a_password_that_is_being_typed_stays_a_password(server):
    server.player("Ann").close()
    ann = server.connect()
    ann.read_prompt()
    ann.ask("Ann")
    server.restart()
    ann.send(PASSWORD)
    assert PASSWORD not in ann.read_until("Welcome back")


def test_a_game_that_dies_is_replaced_and_what_was_typed_meanwhile_runs(server):
    ann, bob = in_a_hand(server)
    held = cards(bob)
    os.kill(server.game_pid, signal.SIGKILL)
    logged(server, "The game has died")
    ann.send("say still here")
    assert "recovered from a fault" in bob.read_until("still here")
    assert cards(bob) == held


def test_a_line_that_a_dead_game_was_given_is_not_sent_again(server):
    ann = server.player("Ann")
    os.kill(server.game_pid, signal.SIGSTOP)
    ann.send("say once")
    time.sleep(0.5)
    os.kill(server.game_pid, signal.SIGKILL)
    assert "once" not in ann.read_until("recovered from a fault") + ann.ask("gold") + ann.ask("gold")


def test_a_game_that_cannot_start_is_tried_again_less_and_less_often(server):
    ann, config = server.player("Ann", timeout=60), server.path / "config.toml"
    config.write_text("[limits")
    os.kill(server.game_pid, signal.SIGKILL)
    ann.read_until("The game has stopped")
    assert server.log.read_text().count("No game is running") == 6
    config.write_text(TRUSTED)
    ann.send("gold")
    ann.read_until("in your purse")


def test_a_password_reset_while_no_game_runs_ends_the_session(server):
    ann, game = server.player("Ann"), server.game_pid
    assert (
        run_casino("admin", "--data", server.data, "password", "Ann", input="another one\n").returncode == 0
    )
    os.kill(game, signal.SIGKILL)
    assert "Your password was reset" in ann.read_to_end()


def test_when_the_gateway_dies_the_game_ends_and_leaves_no_lock(server):
    server.player("Ann")
    game = server.game_pid
    server.kill()
    eventually(lambda: not is_running(game))
    server.start()
    assert "Welcome back" in server.player("Ann", "connect").welcome


def test_counts_by_address_and_a_countdown_outlast_a_restart(start_server):
    server = start_server(one_table(), config="[limits]\nnew_accounts_per_day = 1")
    boss = server.player("Boss")
    run_casino("admin", "--data", server.data, "grant", "Boss")
    boss.ask("shutdown 1h")
    server.restart()
    stranger = server.connect()
    stranger.read_prompt()
    assert "Too many characters" in stranger.ask(f"create Bob {PASSWORD}")
    assert "stays open after all" in boss.ask("shutdown cancel")
