"""Seeded random play through the whole server, keeping what each player was shown of each hand."""

import re

from tests.support.house import random_choice


class Evening:
    def __init__(self, house, guests, rng):
        self.house, self.guests, self.rng = house, guests, rng
        self.meddling = 0.3  # how often a player does something that nobody is waiting for
        self.logs = {guest.name: guest.heard() for guest in guests}

    def types(self, guest, line):
        self._listen()
        answer = guest.types(line)
        self.logs[guest.name] += "\n" + answer
        return answer

    def _listen(self):
        for guest in self.guests:
            if guest.unread:
                self.logs[guest.name] += "\n" + guest.heard()

    def results(self):
        return self.guests[0].messages("Casino.Result")

    def play(self, hands, choose=lambda options: options):
        """Until that many more hands have ended. `choose` narrows a player's options."""
        wanted = len(self.results()) + hands
        for _ in range(20_000):
            for guest in self.guests:
                if len(self.results()) >= wanted:
                    self._listen()
                    return
                self._move(guest, choose)
            if not any(guest.is_due for guest in self.guests) and len(self.results()) < wanted:
                self.house.wait(0.5)
        raise AssertionError("the hands were never played")

    def _move(self, guest, choose):
        view = guest.last("Casino.Table")
        if view["extras"] and self.rng.random() < self.meddling:
            self.types(guest, random_choice(view["extras"], self.rng))
        elif guest.is_due:
            self.types(guest, random_choice(choose(guest.last("Casino.Turn")["options"]), self.rng))
        elif any(each["command"].endswith("BUYIN") for each in view["seating"]) or not guest.purse:
            self.house.give(guest.name, 1000)
            self.types(guest, "buyin")

    def hands(self):
        """Each player and finished hand of theirs, with all that they read during it."""
        for guest in self.guests:
            _, *pieces = re.split(r"^Hand (\d+):", self.logs[guest.name], flags=re.MULTILINE)
            shown = dict(zip(map(int, pieces[::2]), pieces[1::2], strict=True))
            for result in self.results():
                if guest.name in result["net"]:
                    yield guest, result["hand"], shown[result["hand"]]


def calmly(options):
    """Stays in the hand, as cheaply as may be."""
    for move in ("CHECK", "CALL", "ACCEPT", "BET"):
        if staying := [option for option in options if option["command"].endswith(move)]:
            return staying
    return options


def as_copied(answer, width=80):
    """From a client that breaks lines at its edge, with the prompts on either side."""
    screen = f"Purse 800, stack 200> {answer}\nPurse 800, stack 200> "
    rows = [line[at : at + width] for line in screen.split("\n") for at in range(0, len(line) or 1, width)]
    return "".join(f"{row:{width}}\r\n" for row in rows)
