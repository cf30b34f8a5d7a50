"""kill -9, SIGTERM and a full disk, against a real server on real sockets."""

import json
import random
import re
import sqlite3
import string
import sys
from contextlib import closing

import pytest

from casino.games import GAMES
from tests.simulation.gambler import calm_move
from tests.simulation.secrecy import cards_in
from tests.support.house import one_table
from tests.support.process import Server, run_casino

TURN_SECONDS = 300
EVERY_TABLE = one_table() + "".join(
    f"""
    [rooms.{game}]
    name = "Room for {game}"
    description = "One table."
    table = {{ game = "{game}", pause_seconds = 0, turn_seconds = {TURN_SECONDS} }}
    """
    for game in GAMES
)
TOURNAMENT = f"""
    [tournaments.duel]
    name = "The Duel"
    hall = "foyer"
    players = 2
    table = {{ game = "holdem", pause_seconds = 0, turn_seconds = {TURN_SECONDS} }}
"""
WAYS_IN = {game: (f"goto {game}", "buyin", "ready") for game in GAMES} | {
    "tournament": ("tournament join duel",)
}


def latest(client, message):
    client.ask("gold")  # whatever was sent before the answer has now come
    return next((data for name, data in reversed(client.gmcp) if name == message), None)


def play_until(players, enough):
    """Makes moves until someone is due and `enough(view, moves)`. Returns who is due."""
    rng, moves = random.Random(1), 0
    for _ in range(500):
        for name, player in players.items():
            view = latest(player, "Casino.Table")
            if view and name in view["turn"]:
                if enough(view, moves):
                    return name
                player.ask(calm_move(latest(player, "Casino.Turn")["options"], rng))
                moves += 1
    raise AssertionError("the game never got so far")


def is_under_way(view, moves):
    return moves >= 2 and (cards_in(json.dumps(view)) or not GAMES[view["game"]].deck)


class Interrupted:
    """Two players in the middle of a hand, and what they had been told."""

    def __init__(self, server, prefix, *lines):
        self.players = {name: server.player(name) for name in (f"{prefix}ann", f"{prefix}bob")}
        for line in lines:
            for player in self.players.values():
                player.ask(line)
        self.due = play_until(self.players, is_under_way)
        self.before = self.told()

    def told(self):
        views = [latest(player, "Casino.Table") for player in self.players.values()]
        hands = [player.ask("view hand") for player in self.players.values()]
        return views, hands, latest(self.players[self.due], "Casino.Turn")["options"]

    def come_back(self, server):
        self.players = {name: server.player(name, "connect") for name in self.players}


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """One server, killed with a hand open at every game and in a tournament, and started again."""
    server = Server(tmp_path_factory.mktemp("killed"), EVERY_TABLE + TOURNAMENT)
    with closing(server):
        hands = {
            game: Interrupted(server, f"P{letter}", *lines)
            for letter, (game, lines) in zip(string.ascii_lowercase, WAYS_IN.items(), strict=False)
        }
        server.kill()
        server.start()
        yield server, hands
        assert run_casino("audit", "--data", server.data).returncode == 0
        assert "ERROR" not in server.log.read_text()


@pytest.mark.parametrize("game", WAYS_IN)
def test_after_kill_9_the_hand_resumes_as_it_was_with_time_to_reconnect(killed, game):
    server, hand = killed[0], killed[1][game]
    hand.come_back(server)
    assert hand.told() == hand.before
    assert latest(hand.players[hand.due], "Casino.Turn")["seconds"] > TURN_SECONDS
    play_until(hand.players, lambda _, moves: moves >= 1)


def test_sigterm_tells_everyone_and_keeps_the_hand(start_server):
    server = start_server(one_table(pause_seconds=0, turn_seconds=TURN_SECONDS))
    hand, stranger = Interrupted(server, "P", "north", "buyin"), server.connect()
    stranger.read_prompt()
    assert server.stop() == 0
    for client in [*hand.players.values(), stranger]:
        assert "The casino is closing" in client.read_to_end()
    server.start()
    hand.come_back(server)
    assert hand.told() == hand.before


def test_gold_that_was_won_is_there_after_kill_9(start_server):
    server = start_server(one_table(pause_seconds=0, turn_seconds=TURN_SECONDS))
    hand = Interrupted(server, "P", "north", "buyin")
    purses = {}
    for name, player in hand.players.items():
        purses[name] = re.search(r"Your purse holds ([\d,]+)", player.ask("leave") + player.ask("yes"))[1]
    server.kill()
    server.start()
    assert "1,000" not in purses.values()
    for name, purse in purses.items():
        assert f"Your purse holds {purse} gold" in server.player(name, "connect").welcome


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of a running process")
def test_a_full_disk_stops_the_server_with_a_clear_message_and_loses_nothing_told(start_server):
    import resource

    server = start_server(one_table())
    ann = server.player("Ann")
    limit = (server.data / "casino.db-wal").stat().st_size + 100_000
    resource.prlimit(server.game_pid, resource.RLIMIT_FSIZE, (limit, limit))
    told = 0
    with pytest.raises(AssertionError, match="hung up"):
        while told < 1000:
            ann.ask(f"alias last say {told + 1}")
            told += 1
    assert server.process.wait(30) == 1
    assert re.search("The database could not be written.*Check the disk", server.log.read_text())
    with closing(sqlite3.connect(server.data / "casino.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    server.start()
    assert told > 1 and f'"{told}"' in server.player("Ann", "connect").ask("last")
