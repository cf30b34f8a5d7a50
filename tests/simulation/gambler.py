"""A player who knows only what GMCP has told them."""

import re

from tests.support.house import random_choice

# Things that take several lines, or words that chance would seldom put together; and how often each is tried.
_ERRANDS = {
    "give <numbers> gold to <people>; yes": 6,
    "give <items> to <people>; give <items> to <people>; give <items> to <people>; yes": 6,
    "stake <items>": 3,
    "swap <items>": 3,
    "view hand; ahead call": 2,
    "history; history last; history last phh; verify": 1,
    "leave; yes; <outings>": 3,
    "leave; yes; goto <rooms>; cashier": 1,
    "quit; yes": 0.5,
    "tournament join <tournaments>": 2,
    "tournament join <tournaments>; tournament leave; yes": 0.3,
    "tournament create <games> players 3 house_players 2 fee 10 pause_seconds 1": 0.2,
    "tournament create <games> players 3 fee 10": 0.2,
    "tournament create <games> private fee 10 minutes 2 rebuys 1; tournament invite <people> <people>": 0.2,
    "tournament create <games> fee 10 house_players 1 late 5 every friday at 08:10": 0.2,
    "leave; yes; tournament join sim-rebuys": 2,
    "rebuy": 1,
    "friend add <people>; friend add <people>; friends": 0.5,
    "club join; club join <people>; ct good luck; tournament join league; club standings": 4,
    "club join; club create Club <people>; club invite <people>; club invite <people>": 1,
    "club invite <people>; club invite <people>; club tournament <games> players 2 fee 10 pause_seconds 1": 4,
    "club tournament holdem fee 10 every friday at 08:10": 0.2,
    "leave; club table <games> house_players 1; sit; tonight": 0.5,
    "club leader <people>; club remove <people>; club leave; yes": 0.2,
    "leave; table create <games> house_players 1; invite <people>; invite <people>; sit": 0.7,
    "leave; table create dragon house_players 1; sit; ready; look; leave; yes; out": 0.7,
    "goto <people>.table": 1,
    "uninvite <people>; tournament uninvite <people>; link withdraw": 0.3,
    "close <rooms>; kick <people>; ban <people> for 30s; tournament abort <tournaments>": 1,
    "reopen <rooms>; unban <people>": 2,
}


def calm_move(options, rng):
    """A move that lets the hand go on to its later stages, at the least price."""
    going_on = [
        each for each in options if not each["command"].endswith(("FOLD", "ALLIN", "PASS"))
    ] or options
    if any(each["command"].endswith(("CHECK", "CALL")) for each in going_on):
        going_on = [each for each in going_on if "min" not in each]
    return random_choice([each | {"max": each.get("min")} for each in going_on], rng)


class Gambler:
    """They play in the rooms `haunts`. Call `hears` with each message, and type their `next_line`."""

    def __init__(self, name, lines, haunts, told):
        self.name = name
        self._lines = lines
        self._rng = lines.rng
        self._haunts = haunts
        self._told = told
        self.forget()

    def forget(self):
        """As on a new connection."""
        self.room, self.view, self.options, self.purse = "", None, None, 0
        self._plan = []

    def hears(self, message, data):
        self._told.note(self.name, message, data)
        match message:
            case "Room.Info":
                self.room, self.view, self.options = data["id"], None, None
            case "Casino.Table":
                self.view = data
            case "Casino.Turn":
                self.options = data["options"]
            case "Char.Status":
                self.purse = int(data["gold"])

    @property
    def is_due(self):
        return bool(self.options and self.view and self.name in self.view["turn"])

    def next_line(self):
        rng, luck = self._rng, self._rng.random()
        if self.is_due and luck < 0.9:
            return self._move()
        if self._plan:
            return self._plan.pop(0)
        if (line := self._join_in()) and rng.random() < 0.7:
            return line
        if rng.random() < 0.15:
            self.intend(rng.choices(list(_ERRANDS), list(_ERRANDS.values()))[0])
            return self._plan.pop(0)
        line = self._lines.command()
        return self._lines.mistyped(line) if rng.random() < 0.1 else line

    def _move(self):
        line = (random_choice if self._rng.random() < 0.3 else calm_move)(self.options, self._rng)
        if self._rng.random() < 0.04:
            return self._lines.mistyped(line)
        self.options = None
        if line.endswith("FOLD"):
            self._plan.insert(0, "yes")
        return line

    def _join_in(self):
        rng, view = self._rng, self.view
        if view is None:
            return f"goto {rng.choice(self._haunts)}"
        if self.room.startswith("sim-rebuys.") and all(seat["name"] != self.name for seat in view["seats"]):
            return rng.choice(["rebuy", "out"])
        wanted = [each for each in view["seating"] if each["command"].endswith(("BUYIN", "SITIN", "WAIT"))]
        wanted += [each for each in view["extras"] if each["command"].endswith("READY") or rng.random() < 0.3]
        if all(seat["name"] != self.name for seat in view["seats"]) and (not wanted or rng.random() < 0.2):
            return f"goto {rng.choice(self._haunts)}"
        return random_choice(wanted, rng) if wanted else None

    def intend(self, errand):
        self._plan = re.sub(r"<(\w+)>", lambda noun: self._lines.any(noun[1]), errand).split("; ")
