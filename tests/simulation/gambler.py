"""A player who knows only what GMCP has told them."""

from tests.support.house import random_choice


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
            self._plan = self._errand()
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
        wanted = [each for each in view["seating"] if each["command"].endswith(("BUYIN", "SITIN", "WAIT"))]
        wanted += [each for each in view["extras"] if each["command"].endswith("READY") or rng.random() < 0.3]
        if all(seat["name"] != self.name for seat in view["seats"]) and (not wanted or rng.random() < 0.2):
            return f"goto {rng.choice(self._haunts)}"
        return random_choice(wanted, rng) if wanted else None

    def _errand(self):
        """Things that take several lines, or words that chance would seldom put together."""
        any_, rng = self._lines.any, self._rng
        go_to = lambda noun: ["leave", "yes", f"goto {any_(noun)}"]  # noqa: E731
        errands = (
            (6, [f"give {any_('numbers')} gold to {any_('people')}", "yes"]),
            (6, [f"give {any_('items')} to {any_('people')}"]),
            (6, [f"{rng.choice(['stake', 'swap'])} {any_('items')}"]),
            (3, [rng.choice(["view hand", "view table", "look", "history", "history last", "verify"])]),
            (2, ["cashier"]),
            (2, [f"unban {any_('people')}", f"reopen {any_('rooms')}"]),
            (1, [*go_to("shops"), *(f"{rng.choice(['buy', 'sell'])} {any_('items')}" for _ in range(3))]),
            (1, go_to("rooms")),
            (2, [f"tournament join {any_('tournaments')}"]),
            (0.2, [f"tournament create {any_('games')} players 3 house_players 2 fee 10 pause_seconds 1"]),
            (
                0.7,
                ["leave", f"table create {any_('games')} house_players 1", f"invite {any_('people')}", "sit"],
            ),
            (1, [f"goto {any_('people')}.table"]),
            (0.5, ["quit", "yes"]),
        )
        return rng.choices([errand for _, errand in errands], [weight for weight, _ in errands])[0]
