"""One seeded evening at the casino: players, mishaps and checks, all on a clock that the seed owns."""

import hashlib
import logging
import random
import re
from collections import Counter, deque
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from unittest.mock import patch

import orjson

from casino.commands.account.deleting import delete_character
from casino.commands.staff.characters import Rename
from casino.community import rewards, seasons
from casino.link.protocol import Caller, Capabilities
from casino.runtime.steps import Steps
from casino.store.ledger import MINT, purse_of
from casino.tables.output.announcer import Announcer
from casino.text.layout import plain
from casino.text.output import Gmcp, Prompt, Signal
from casino.text.styled import Terminal, Text, terminal
from casino.text.words import printable
from casino.world import passwords
from casino.world.items import asset_of
from tests.simulation import areas, checks
from tests.simulation.gambler import Gambler
from tests.simulation.lines import Lines
from tests.simulation.mishaps import MISHAPS, Bug, Crash, FusedHouse
from tests.simulation.secrecy import Secrecy, cards_in
from tests.simulation.told import Told
from tests.support.house import CHEAP_HASHER, PASSWORD

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kit", "Lou")
STAFF = NAMES[0]
_CODE = "once-only"

CROOKED_DICE = ("loaded-dice/2 2", "bristled-dice/3 4", "shaved-dice/high")
# A day, a week and a season all end early in the evening.
_SOON_MIDNIGHT = datetime.fromisoformat("2027-01-31T23:55Z").timestamp()
_DEALINGS = {
    "purses renamed": "memo = 'renamed' AND asset = 'gold'",
    "purses deleted": "memo = 'deleted' AND asset = 'gold'",
    "rewards paid": "memo = 'reward paid'",
    "gifts of gold": "memo = 'gift' AND asset = 'gold'",
    "gifts of items": "memo = 'gift' AND asset != 'gold'",
    "items staked or won": "memo LIKE 'hand %' AND asset LIKE 'item:%'",
    "items bought": "memo = 'purchase' AND asset != 'gold'",
    "tournament prizes": "memo = 'prize'",
}
# These answer with example cards.
_TEACHES = re.compile(r"\b(h|he|hel|help|ru|rul|rules?|ra|ran|ranks?|sc|sco|scor|score)\b|\?", re.I)
_RECALLS = re.compile(r"\b(hi|his\w*|ve\w*|proof|rev\w*|staff hand)\b", re.I)


class Failure(AssertionError):
    def __init__(self, check, fault):
        super().__init__(f"{check}: {fault}")
        self.check = check


class Line:
    """A gambler's connection. It checks whatever it is sent."""

    caller = Caller("127.0.0.1")

    def __init__(self, evening, gambler):
        self._evening, self.gambler = evening, gambler
        self._screen = terminal()
        self._asked = deque(maxlen=4)  # the latest lines, whose answers may still be coming
        self.closed = False
        self.unanswered_since = None
        gambler.forget()
        rng = evening.rng
        self.session = evening.house.sessions.connected(self)
        self.session.capabilities(
            Capabilities(gmcp=True, width=0, utf8=rng.random() < 0.4, screen_reader=rng.random() < 0.2)
        )
        self.session.receive(("gmcp", "Core.Supports.Set", ["Casino 1"]))
        self.session.ready()

    def types(self, line):
        if self.unanswered_since is None:
            self.unanswered_since = self._evening.house.clock.now()
            if not self.session.client.unread_pages:
                self._asked.clear()
        self._asked.append(printable(line))
        self._evening.typed_cards |= cards_in(self._asked[-1])
        self._evening.counts["commands"] += 1
        self._evening.write_down(f"{self.gambler.name}> {line}")
        self.session.receive(line)

    def send(self, outputs):
        evening, gambler = self._evening, self.gambler
        if evening.house.database.connection.in_transaction:
            raise Failure("told", f"{gambler.name} was sent something before it was stored")
        if self.closed:
            return
        me = self.session.character or evening.house.world.people.find(gambler.name)
        rooms, texts, messages = {gambler.room, me and me.room.id}, [], []
        for output in outputs:
            match output:
                case Text():
                    texts.append(plain(output, self._screen))
                case Prompt():
                    texts.append(plain(output.text, self._screen))
                    self.unanswered_since = None
                case Gmcp():
                    messages.append(output.json.decode())
                    gambler.hears(output.name, data := orjson.loads(output.json))
                    # While a move between tables is undone, a player may get the other's public view.
                    rooms.add(data["table"] if output.name == "Casino.Table" else gambler.room)
                    if output.name == "Casino.Result":
                        evening.count_hand(data)
                case Terminal():
                    self._screen = terminal(utf8=output.utf8, screen_reader=output.screen_reader, width=0)
                case Signal.CLOSE:
                    evening.house.clock.call_soon(self.drop)
        text = "\n".join(texts)
        evening.write_down(f"{gambler.name}< {text}", *messages)
        self._look_for_leaks(text, "\n".join(messages), rooms)

    def _look_for_leaks(self, text, messages, rooms):
        secrecy, name = self._evening.secrecy, self.gambler.name
        if secrecy.has_secret(text + messages, self._evening.house.casino.tables.by_room.values()):
            raise Failure("secrecy", f"{name} was sent a secret: {text}\n{messages}")
        strays = secrecy.stray_cards(messages, name, rooms)
        if in_text := secrecy.stray_cards(text, name, rooms):
            asked = " ".join(self._asked)
            if _RECALLS.search(asked):
                numbers = [int(number) for number in re.findall(r"\b\d+\b", text + asked)]
                for each in (name, *self._evening.house.world.people.former_names.of(name)):
                    in_text &= secrecy.stray_cards(text, each, rooms, numbers)
            strays |= set() if _TEACHES.search(asked) else in_text
        if strays := strays - self._evening.typed_cards:
            raise Failure("secrecy", f"{name} was sent {sorted(strays)}: {text}\n{messages}")

    def drop(self):
        if not self.closed:
            self.closed = True
            self._evening.write_down(f"-- {self.gambler.name} is cut off")
            self.session.closed()

    def hold(self, held):
        pass


class Evening(logging.Handler):
    """Use it as a context manager, and call `play`. People play in `rooms`, or else in a random few."""

    def __init__(self, path, seed, rooms=None, mishaps=tuple(MISHAPS), on_line=None):
        super().__init__()
        self.rng = random.Random(seed)
        self.counts = Counter()
        self.recent = deque(maxlen=60)
        self.secrecy, self.told = Secrecy(), Told()
        self._path, self._seed, self._rooms, self._mishaps = path, seed, rooms, mishaps
        self._on_line = on_line or self.recent.append
        self._digest = hashlib.sha256()
        self._progress = checks.Progress()
        self._connections = {}
        self._hands = set()
        self._names = list(NAMES)  # as they are now
        self._fumbled = deque(maxlen=6)  # the tables whose own steps the latest bugs fell in
        self.typed_cards = set()  # a slip can turn 30s into one, and it may be quoted back
        self._failures = []  # found where raising would only fail a step

    def __enter__(self):
        with ExitStack() as stack:
            self._listen_in(stack)
            folder = areas.write_areas(self._path / "areas")
            self.house = FusedHouse(self._path, folder, seed=self._seed, now=_SOON_MIDNIGHT)
            stack.callback(self.house.close)
            self._gather()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _listen_in(self, stack):
        report, note_failure = Announcer.report_events, Steps.note_failure

        def watched(announcer, hand):
            self.secrecy.watch(announcer.table, hand)
            report(announcer, hand)

        def noted(steps, error, what="A step"):
            if isinstance(error, Bug):
                self._fumbled += [
                    each.id for each in self.house.casino.tables.by_room.values() if each.failures
                ]
            elif isinstance(error, Failure):  # from a line that was being sent something
                self._failures.append(error)
            else:
                self._failures.append(Failure("steps", f"{what.lower()} raised {error!r}"))
                self._failures[-1].__cause__ = error
            note_failure(steps, error, what)

        log = logging.getLogger("casino")
        stack.enter_context(patch.object(Announcer, "report_events", watched))
        stack.enter_context(patch.object(Steps, "note_failure", noted))
        stack.enter_context(patch.object(rewards, "_SECONDS_NEW", 120))
        stack.enter_context(patch.object(seasons, "_FEWEST_HANDS", 1))
        stack.enter_context(patch.object(passwords, "new_code", lambda: _CODE))
        stack.enter_context(patch.object(passwords, "_hasher", CHEAP_HASHER))
        stack.enter_context(patch.multiple(log, handlers=[self], propagate=False))
        stack.callback(log.setLevel, log.level)
        log.setLevel(logging.DEBUG)

    def _gather(self):
        rng, loaded = self.rng, self.house.world.areas
        rooms = self._rooms or [*rng.sample(list(areas.TABLES), 3), rng.choice(list(loaded.tables))]
        self.house.visited = set(rooms)
        self._items = [*CROOKED_DICE, *rng.sample(sorted(loaded.items), min(3, len(loaded.items)))]
        strolls = [*rooms, *rng.sample(list(loaded.rooms), 2)]
        lines = Lines(rng, people=self._names, **areas.things_to_name(loaded, strolls, self._items))
        self.gamblers = [Gambler(name, lines, rooms, self.told) for name in NAMES]

    # Playing.

    def play(self, commands):
        until = self.counts["commands"] + commands
        self.house.fuse.tempt = self._rare_mishap
        while self.counts["commands"] < until:
            self._survive(self._moment)
        self.house.fuse.mishap, self.house.fuse.tempt = None, lambda: None
        self._survive(self._lull)
        self.check_everything()
        self.count_dealings()

    def urge(self, errand):
        """Everyone gets up, is provided for, and runs this errand next."""
        for gambler in self.gamblers:
            self._survive(partial(self.house.world.steps.run, self._provide_for, gambler.name))
            gambler.intend(f"leave; yes; {errand}")

    def _any_mishap(self):
        bugs_first = [12 if mishap.startswith("bug") else 1 for mishap in self._mishaps]
        return self.rng.choices(self._mishaps, bugs_first)[0]

    def _rare_mishap(self):
        return self._any_mishap() if self._mishaps and self.rng.random() < 0.05 else None

    def _moment(self):
        rng, fuse = self.rng, self.house.fuse
        if self._mishaps and not fuse.mishap and rng.random() < 0.008:
            fuse.set(self._any_mishap(), rng.randrange(40))
        # Several lines can come in one turn of the loop, and so share a commit.
        for _ in range(rng.choice((1, 1, 1, 2, 4))):
            due = [each for each in self.gamblers if each.is_due]
            self._act(rng.choice(due if due and rng.random() < 0.7 else self.gamblers))
        self.house.wait(rng.choice((0, 0, 0.1, 0.3, 1)))
        if rng.random() < (0.04 if fuse.blown else 0.0005):
            self._lull()
        elif rng.random() < 0.01:
            self._expect("memory", checks.memory(self.house))
            self._expect("progress", self._progress.stalls(self.house))

    def _lull(self):
        """Nobody types, and the tables must get on by themselves."""
        for _ in range(4):
            if not self.house.halts:
                self._expect("progress", self._progress.stalls(self.house))
                self.house.wait(80)
        for line in self._connections.values() if not self.house.halts else ():
            if line.unanswered_since and not line.closed:
                raise Failure("progress", f"{line.gambler.name} has had no answer")

    def _act(self, gambler):
        rng, line = self.rng, self._connections.get(gambler)
        luck = rng.random()
        if line is None or line.closed:
            self._connections[gambler] = Line(self, gambler)
        elif line.session.character is None:
            self._log_in(gambler, line)
        elif luck < 0.005 or passwords.is_unset(line.session.client.password_hash):
            self.counts["drops"] += 1
            line.drop()
        elif luck < (0.3 if gambler.purse < 200 else 0.012):
            self.house.world.steps.run(self._provide_for, gambler.name)
        elif 0.5 < luck < 0.52:
            self.house.world.steps.run(self._enrol, gambler.name)
        elif gambler.name != STAFF and luck > 0.97 and not line.session.character.seated_at:
            self.house.world.steps.run(self._lose_name, line)
        elif gambler.name == STAFF and luck > 0.992:
            self.counts["edits of the areas"] += 1
            areas.write_areas(
                self.house.areas, min_bet=rng.choice((10, 20)), turn_seconds=rng.choice((20, 25))
            )
            line.types("reload")
        else:
            line.types(gambler.next_line())

    def _enrol(self, name):
        """Left to chance, they would each found a club, and seldom meet in one."""
        store, exists = self.house.casino.clubs.store, self.house.world.people.accounts.find(name)
        if exists and not store.of(name) and (club := next(filter(None, map(store.of, NAMES)), None)):
            store.add(club, name)

    def _new_name(self):
        return "Zo" + "".join(self.rng.choices("bfgkpz", k=5))

    def _lose_name(self, line):
        """Typed lines would seldom find anyone out of a game, or give the right password."""
        me, casino = line.session.character, self.house.casino
        if me.client is not line.session.client:
            return
        if self.rng.random() < 0.3:
            delete_character(me, casino)
        else:
            Rename(me.name, self._new_name()).run(casino.world.people.named(STAFF), casino)

    def _log_in(self, gambler, line):
        people = self.house.world.people
        if former := people.former_names.find(gambler.name):
            gambler.name = self._names[self.gamblers.index(gambler)] = former.now or self._new_name()
        stored = people.accounts.password_hash(gambler.name)
        if stored and passwords.is_unset(stored):
            known = passwords.hash_password(PASSWORD)
            self.house.world.steps.run(people.accounts.set_password_hash, gambler.name, known)
        password = _CODE if stored and passwords.one_time_since(stored) else PASSWORD
        line.types(f"{'connect' if stored else 'create'} {gambler.name} {password}")

    def _provide_for(self, name):
        world = self.house.world
        if world.people.accounts.find(name):
            world.ledger.move(1500, MINT, purse_of(name), "test")
            world.ledger.move(1, MINT, purse_of(name), "test", asset_of(self.rng.choice(self._items)))
            world.people.accounts.set_staff(name, name == STAFF)

    def _survive(self, action):
        house, crashed = self.house, False
        try:
            action()
        except Crash:
            crashed = True
        if self._failures:
            raise self._failures[0]
        mishap, house.fuse.blown = house.fuse.blown, None
        if house.halts and not mishap:
            raise Failure("steps", f"the server halted with {house.halts[0]!r}") from house.halts[0]
        if mishap:
            self.counts[mishap] += 1
            self.write_down(f"-- there was a {mishap}")
            if crashed or house.halts:
                self._restart(orderly=not crashed)
            else:
                self._expect("memory", checks.memory(house))

    def _restart(self, orderly):
        if orderly:
            self.house.wait(1)  # a halted server must say nothing more
        self._connections.clear()
        for gambler in self.gamblers:
            gambler.forget()
        self.house.crash_and_restart()
        for table in self.house.casino.tables.by_room.values():
            if table.hand:
                self.counts["hands resumed"] += 1
                self.secrecy.watch(table, table.hand)
        self.check_everything()

    # Checking.

    def check_everything(self):
        if self._failures:
            raise self._failures[0]
        self._expect("books", checks.books(self.house))
        self._expect("told", self.told.undone(self.house.database))
        self._expect("memory", checks.memory(self.house))
        self._expect("winnings", checks.winnings(self.house))
        self._expect("boards", checks.boards(self.house))
        self._expect("clubs", checks.clubs(self.house))
        self._expect("rewards", checks.rewards(self.house))

    def _expect(self, check, faults):
        if not self.house.halts:
            for fault in faults:
                raise Failure(check, fault)

    def emit(self, record):
        said = self.format(record)
        if cards_in(said) or self.secrecy.has_secret(said, ()):
            self._failures.append(Failure("secrecy", f"the log says: {said}"))
        elif (void := re.fullmatch(r"Hand (\d+) at the (\S+) table is void\.", said)) and self._may_be_void(
            void[2]
        ):
            self.told.void.add(int(void[1]))
        elif record.levelno >= logging.WARNING and not said.startswith("A step failed"):
            self._failures.append(Failure("steps", f"the log says: {said}"))
        elif "with Bug" in said:
            self._on_line("-- a bug in " + " > ".join(re.findall(r", in (\w+)", said)))

    def _may_be_void(self, table):
        """After three of our own bugs in its steps, or in a cancelled tournament."""
        if self._fumbled.count(table) >= 3:
            return True
        states = [tournament.state for tournament in self.house.casino.tournaments.live.values()]
        return any(table in state.tables and state.phase == "cancelled" for state in states)

    def count_hand(self, result):
        if result["hand"] not in self._hands:
            self._hands.add(result["hand"])
            self.counts[f"hands of {self.secrecy.game_of(result['hand'])}"] += 1
            if "." in result["table"]:
                self.counts[
                    f"hands at {'private' if result['table'].endswith('.table') else 'tournament'} tables"
                ] += 1

    def count_dealings(self):
        self.counts["league places"] = self.house.database.value("SELECT total(played) FROM club_leagues")
        self.counts["titles won"] = self.house.database.value("SELECT count(*) FROM champions")
        for what, where in _DEALINGS.items():
            self.counts[what] = self.house.database.value(
                f"SELECT count(*) FROM entries WHERE amount > 0 AND {where}"
            )

    def write_down(self, line, *messages):
        self._on_line(line)
        # RELOAD names the files, and their folder differs from run to run.
        self._digest.update("".join((line, *messages)).replace(str(self._path), "").encode())

    @property
    def digest(self):
        """Of every byte typed and sent."""
        return self._digest.hexdigest()
