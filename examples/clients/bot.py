"""Plays any game at Lost Luck Casino from GMCP alone. It needs only Python's standard library.

    python bot.py Robin --table <room id> --hands 10

It asks for the character's password, unless that is in CASINO_PASSWORD. To play better, rewrite `choose`.
"""

import argparse
import getpass
import json
import os
import random
import re
import socket
import sys

IAC, DONT, DO, WILL, SB, SE, GMCP = (bytes([code]) for code in (255, 254, 253, 251, 250, 240, 201))
# A subnegotiation; or an option, any other command, or text.
TELNET = re.compile(
    rb"\xff\xfa(?P<sub>(?:[^\xff]|\xff\xff)*)\xff\xf0|\xff[\xfb-\xfe].|\xff[^\xfa-\xfe]|[^\xff]+", re.DOTALL
)


def choose(options):
    """The line to type: any move but folding, for the least amount."""
    option = random.choice([each for each in options if not each["command"].endswith("FOLD")] or options)
    number = 1 if "pick" in option else option.get("min", "")
    return f"{option['command']} {number} {option.get('suffix', '')}".strip()


class Connection:
    def __init__(self, host, port):
        self.socket = socket.create_connection((host, port))

    def type(self, line):
        self.socket.sendall(line.encode() + b"\r\n")

    def send(self, name, data):
        self.socket.sendall(IAC + SB + GMCP + f"{name} {json.dumps(data)}".encode() + IAC + SE)

    def messages(self):
        """Each GMCP message's name and data, until the server hangs up. The text is dropped."""
        unread = b""
        while received := self.socket.recv(65536):
            unread += received
            while piece := TELNET.match(unread):
                unread = unread[piece.end() :]
                if piece[0] == IAC + WILL + GMCP:
                    self.socket.sendall(IAC + DO + GMCP)
                    self.send("Core.Supports.Set", ["Char.Login 1", "Casino 1", "Casino.Refusal 1"])
                elif piece[0].startswith(IAC + WILL):
                    self.socket.sendall(IAC + DONT + piece[0][2:])
                elif piece[0].startswith(IAC + SB + GMCP):
                    name, _, data = piece["sub"][1:].decode().partition(" ")
                    yield name, json.loads(data or "null")


def play(casino, name, password, table, hands):
    """Returns what went wrong, if anything did."""
    asked, seated = None, False
    for message, data in casino.messages():
        match message:
            case "Char.Login.Default":
                casino.send("Char.Login.Credentials", {"account": name, "password": password})
            case "Char.Login.Result" if not data["success"]:
                return data["message"]
            case "Char.Name":
                name = data["name"]
                casino.send("Casino.Tables", None)
            case "Casino.Tables" if any(each["table"] == table for each in data):
                casino.type(f"GOTO {table}")
            case "Casino.Tables":
                print(*(f"{each['table']}: {each['title']}, {each['stakes']}" for each in data), sep="\n")
                return "Choose one of these with --table."
            case "Casino.Table" if data["table"] == table:
                seated = any(seat["name"] == name for seat in data["seats"])
                commands = [each["command"] for each in data["seating"] + data["extras"]]
                wanted = next((each for each in commands if each.endswith(("BUYIN", "SITIN", "READY"))), None)
                if not hands and not seated:
                    return None
                if hands and wanted and wanted != asked:
                    casino.type(wanted)
                elif not (seated or wanted):
                    return "There is no seat to be had at that table."
                asked = wanted
            case "Casino.Turn" if hands:
                casino.type(choose(data["options"]))
            case "Casino.Event":
                print(data["text"])
            case "Casino.Result" if hands and name in data["net"]:
                print(f"Hand {data['hand']}: {data['net'][name]:+}. {data['reason']}\n")
                hands -= 1
                if not hands:
                    casino.type("LEAVE")
            case "Casino.Refusal" if data["confirm"]:
                casino.type("YES")
            case "Casino.Refusal" if hands and not seated:
                return data["text"]
    return "The casino has hung up."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("name", help="a character that you have made")
    parser.add_argument("--table", type=str.lower, help="its room's id; leave it out for a list")
    parser.add_argument("--hands", type=int, default=10)
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", type=int, default=4000)
    given = parser.parse_args()
    secret = os.environ.get("CASINO_PASSWORD") or getpass.getpass()
    try:
        sys.exit(play(Connection(given.host, given.port), given.name, secret, given.table, given.hands))
    except OSError as error:
        sys.exit(f"{given.host} port {given.port}: {error}")
