"""Every registered game, played by two telnet clients against a real server."""

import random
import select

import pytest

from casino.games import GAMES
from tests.support.house import one_table, random_choice


def take_turn(client, rng):
    """Answers the latest Casino.Turn, if one has come. A move that has been overtaken is only refused."""
    turns = [data for name, data in client.gmcp if name == "Casino.Turn"]
    client.gmcp = [message for message in client.gmcp if message[0] != "Casino.Turn"]
    if turns:
        client.send(random_choice(turns[-1]["options"], rng))


def shared_results(client):
    return [data for name, data in client.gmcp if name == "Casino.Result" and len(data["net"]) == 2]


@pytest.mark.parametrize("game", GAMES)
def test_two_people_finish_a_hand_and_are_told_the_same_result(start_server, game):
    server, rng = start_server(one_table(game, pause_seconds=0)), random.Random(1)
    clients = [server.player(name) for name in ("Ann", "Bob")]
    for line in ("north", f"{GAMES[game].verb} buyin", "ready"):
        for client in clients:
            client.ask(line)

    while not all(map(shared_results, clients)):
        for client in clients:
            take_turn(client, rng)
        readable = select.select([client.socket for client in clients], [], [], 10)[0]
        assert readable, "the table has stalled"
        for client in clients:
            if client.socket in readable:
                client.receive()

    to_ann, to_bob = (shared_results(client)[0] for client in clients)
    assert to_ann == to_bob
    assert sum(to_ann["net"].values()) + to_ann["house"] == 0
