"""The news and the message of the day, which the staff write."""

from datetime import datetime
from zoneinfo import ZoneInfo

from attrs import frozen

from casino.app import Casino
from casino.commands.base import StaffCommand, WorldCommand
from casino.commands.paging import page
from casino.commands.talk.speaking import require_short
from casino.store.news import MESSAGE_OF_THE_DAY, Item
from casino.text.actions import query
from casino.text.blocks import hint
from casino.text.panels import buttons
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, styled
from casino.text.syntax import command
from casino.text.words import counted
from casino.world.character import Character
from casino.world.speech import spoken

TOPIC = "Talking"

_LEAST_SHOWN = 5


def _unhidden(items: list[Item], casino: Casino) -> list[Item]:
    silenced = set(filter(casino.world.sanctions.silences, {item.author for item in items}))
    return [item for item in items if item.author not in silenced]


def _unread(me: Character, casino: Casino) -> list[Item]:
    return _unhidden(casino.news.unread(me.name, since=me.created), casino)


def _message_of_the_day(casino: Casino) -> Text | None:
    item = casino.news.message_of_the_day()
    return (
        spoken(styled("title", "Today: "), words=item.words) if item and _unhidden([item], casino) else None
    )


def mention_news(me: Character, casino: Casino) -> None:
    if message := _message_of_the_day(casino):
        me.tell(message)
    if unread := _unread(me, casino):
        me.tell(hint(f"NEWS has {counted(len(unread), 'item')} that you have not read."))


@command("NEWS [<extent:ALL>]", harmless=True)
@frozen
class ReadNews(WorldCommand):
    """Read the latest from the staff. NEWS ALL goes back further."""

    extent: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        items, unread = _unhidden(casino.news.items(), casino), _unread(me, casino)
        shown = items if self.extent else items[-max(_LEAST_SHOWN, len(unread)) :]
        if unread:
            casino.news.mark_read(me.name, unread[-1].number)
        zone = ZoneInfo(me.profile.settings.timezone)

        def row(item: Item) -> Text:
            day = datetime.fromtimestamp(item.at, zone)
            heading = f"{item.number}. {day.day} {day:%B %Y}{', new' if item in unread else ''}: "
            return spoken(styled("faint", heading), words=item.words)

        earlier = buttons(
            query(ReadNews, "Earlier", extent="ALL"), otherwise=hint("NEWS ALL goes back further.")
        )
        more = earlier if len(shown) < len(items) else None
        page(me, lines(*map(row, shown), more) if items else Text("There is no news."))


@command("NEWS ADD <words>")
@frozen
class AddNews(StaffCommand):
    """Add to the news. Everyone who is in hears it, and the rest are told at their next login."""

    words: Words

    def run(self, me: Character, casino: Casino) -> None:
        require_short(self.words, "An item of news")
        casino.news.add(casino.world.clock.now(), me.name, self.words)
        casino.world.tell_everyone("staff", spoken(styled("title", "News: "), words=self.words))


@command("NEWS REMOVE <number>")
@frozen
class RemoveNews(StaffCommand):
    """Take an item out of the news."""

    number: int

    def run(self, me: Character, casino: Casino) -> None:
        if self.number == MESSAGE_OF_THE_DAY or not casino.news.remove(self.number):
            raise Refusal(f"There is no item {self.number}. NEWS ALL shows their numbers.")
        me.tell(f"Item {self.number} is removed.")


@command("MOTD")
@frozen
class ReadMessageOfTheDay(WorldCommand):
    """Read the message of the day again."""

    def run(self, me: Character, casino: Casino) -> None:
        me.tell(_message_of_the_day(casino) or "There is no message of the day.")


@command("MOTD SET <words>", "MOTD CLEAR")
@frozen
class SetMessageOfTheDay(StaffCommand):
    """Set the message that everyone sees as they log in. MOTD CLEAR takes it down."""

    words: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        if self.words:
            require_short(self.words, "The message of the day")
            casino.news.set_message_of_the_day(casino.world.clock.now(), me.name, self.words)
        else:
            casino.news.remove(MESSAGE_OF_THE_DAY)
        ReadMessageOfTheDay().run(me, casino)
