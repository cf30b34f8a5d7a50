"""The whole game, without its connections: what a command is given to work with."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

from casino.area_files.areas import Areas
from casino.community.boards import Boards
from casino.community.calendar import Calendar
from casino.community.clubs import Clubs
from casino.community.goals import Goals
from casino.community.identities import Identities
from casino.community.league import LeagueFold
from casino.community.links import Links
from casino.community.seasons import Seasons
from casino.config.schema import Config
from casino.kit.game import Game
from casino.runtime.clock import Clock
from casino.runtime.host import Host
from casino.store.acquaintances import Acquaintances
from casino.store.clubs import ClubStore
from casino.store.database import Database
from casino.store.friends import Friends
from casino.store.leagues import Leagues
from casino.store.ledger import HOUSE
from casino.store.news import News
from casino.store.reports import Reports
from casino.store.scores import Scores
from casino.store.standings import Standings
from casino.store.tallies import Tallies
from casino.tables.private import PrivateTables
from casino.tables.registry import TableRegistry
from casino.tables.results.losses import HouseLosses
from casino.tables.results.memory import HouseMemory
from casino.tables.results.scores import ScoreFold
from casino.tables.results.stream import Results
from casino.tables.results.tally import Tally
from casino.tables.services import TableServices, true_entropy
from casino.tables.state import Seat
from casino.tables.table import Table
from casino.text.styled import Text
from casino.text.times import zones
from casino.tournaments.records import TournamentRecords
from casino.tournaments.registry import Tournaments
from casino.world.character import Character, Room
from casino.world.date_leaps import follow_leap
from casino.world.gmcp import send_room
from casino.world.invitations import Invitations
from casino.world.world import World


class Casino:
    def __init__(
        self,
        config: Config,
        areas: Areas,
        games: Mapping[str, Game],
        database: Database,
        clock: Clock,
        host: Host,
        entropy: Callable[[], bytes] = true_entropy,
    ) -> None:
        self.config = config
        self.games = games
        self.host = host
        self.opened_at = clock.now()
        self.world = World(config, areas, database, clock, host)
        self.calendar = Calendar(config.timezone)
        self.scores = Scores(database)
        self.standings = Standings(
            database, self.world.clock.now, most_shared=config.economy.starting_gold // 2
        )
        memory = HouseMemory(Acquaintances(database))
        self.boards = Boards(self.standings, self.calendar, clock.now)
        self.goals = Goals(self.world, games, self.calendar)
        self.friends, self.news, self.leagues = Friends(database), News(database), Leagues(database)
        clubs, tally = ClubStore(database), Tally(Tallies(database))
        league = LeagueFold(self.leagues, self.calendar, clock.now)
        results = Results(memory, ScoreFold(self.scores), self.boards, self.goals, league, tally)
        records = TournamentRecords(self.world)
        losses = HouseLosses(self.world, records.house_fees)
        services = TableServices(self.world, games, entropy, results, losses, memory, records.check_free)
        self.tables = self.world.handover.add("tables", TableRegistry(services, self.show_arrival))
        self.tournaments = Tournaments(records, self.tables, clubs.is_member)
        self.world.handover.add("tournaments", self.tournaments)
        self.private_tables = PrivateTables(self.tables, tally, clubs.is_member)
        self.links = Links(self.private_tables, self.tournaments)
        self.clubs = Clubs(clubs, self.tournaments, self.private_tables)
        self.seasons = Seasons(self.calendar, self.standings, self.tables)
        self.identities = Identities(self.tournaments, self.private_tables)
        self.invitations = Invitations(database, clock.now)
        self.reports = Reports(database)
        self.chat_rate = self.world.rate("chat", config.limits.chat_lines_per_minute, 60)
        self.approaches_by_address = self.world.rate("calls", 2 * config.limits.chat_lines_per_minute, 60)
        self.free_gold_by_address = self.world.rate("stakes", 3, config.economy.cashier_hours * 3600)
        self.reviews_by_address = self.world.rate("reviews", 20, 60)
        self.downloads_by_address = self.world.rate("downloads", 3, 3600)
        zones()  # read now, so that the first use holds nobody up

    def open(self) -> None:
        """Sets up the tables, and resumes whatever was under way. Run it as a step."""
        follow_leap(self.world)
        self.tables.follow_areas()
        self.tournaments.resume()
        self.tournaments.follow_areas()
        self.private_tables.resume()
        self.tables.pay_out_unopened()
        self.identities.resume()
        self.world.sweep.run_if_due()
        self.seasons.end_if_due()

    def follow_areas(self) -> None:
        """Call after `world.set_areas`."""
        self.tables.follow_areas()
        self.tournaments.follow_areas()

    def house_winnings(self) -> int:
        """The house's balance, with what its players have on the tables and in prize pools."""
        ledger = self.world.ledger
        stacks = sum(
            ledger.balance(table.accounts.stack(name))
            for table in self.tables.by_room.values()
            for name in table.house_players()
        )
        return ledger.balance(HOUSE) + stacks + self.tournaments.records.house_fees()

    def table_at(self, character: Character) -> Table | None:
        return self.tables.by_room.get(character.room.id)

    def seat_held_by(self, character: Character) -> Seat | None:
        table = self.tables.by_room.get(character.seated_at)
        return table.seats[character.name] if table else None

    def show_room(self, me: Character) -> None:
        room, send = me.room, me.client.send
        send(room.scene)
        if table := self.tables.by_room.get(room.id):
            send(table.glance(me.name))
            if tonight := self.private_tables.tally.describe(room.id):
                send(tonight)
        if len(room.people) > 1:
            send(room.roster)
        send(room.exits)

    def show_arrival(self, me: Character) -> None:
        """Everything that a person and their client need on finding themselves in a room."""
        self.show_room(me)
        send_room(self.world.rooms, me)
        if table := self.table_at(me):
            table.announcer.views(only=me)

    def shuts_out(self, name: str, room_id: str) -> bool:
        """Whether a room is private, and hidden from this person."""
        return self.private_tables.shuts_out(name, room_id) or self.tournaments.shuts_out(name, room_id)

    def check_entry(self, character: Character, room: Room) -> None:
        """Raises a Refusal if they may not go in."""
        self.private_tables.check_entry(character, room.id)
        self.tournaments.check_entry(character, room.id)

    def log_out(self, character: Character, farewell: Text | None = None) -> None:
        """Any seat is kept. With a farewell, the connection is closed from this end."""
        if farewell:
            character.client.close(farewell)
        else:
            self.private_tables.wait_for(character.name, character.room.id)
        self.goals.forget(character.name)
        table = self.tables.by_room.get(character.seated_at)
        with table.changing() if table else nullcontext():  # so that it learns of this even if the step fails
            self.world.disconnect(character)
            if table:
                table.connection_changed(character)
