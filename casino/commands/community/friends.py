"""Friends, by the consent of both."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.community.whereabouts import list_whereabouts
from casino.commands.paging import page
from casino.commands.talk.channels import tune
from casino.commands.talk.speaking import require_may_address, require_may_speak
from casino.text.actions import action
from casino.text.panels import advice, buttons, in_panel
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, listed, person, typed
from casino.text.syntax import command
from casino.world.character import Character

TOPIC = "Friends and clubs"

MOST_FRIENDS = 100  # with those asked

_MOST_ASKING = 20  # that are shown. Nobody is refused for the requests of others, so none can be crowded out.
_CHANNEL = "friends"


def _requests(me: Character, casino: Casino) -> Text | None:
    latest = casino.friends.asking(me.name, _MOST_ASKING)
    asking = [name for name in latest if not casino.world.censor.hides(name, me)]
    return _asked_by(asking) if asking else None


def _asked_by(names: list[str]) -> Text:
    name = "<name>" if names[1:] else names[0]
    answers = [
        Text(
            person(each),
            " would like to be your friend.",
            action(AddFriend, "Agree", "", name=each),
            action(RemoveFriend, "Decline", "", name=each),
        )
        for each in names
    ]
    typing = Text(
        listed(map(person, names)),
        f" would like to be your friend{'s' if names[1:] else ''}. ",
        typed(f"FRIEND ADD {name}"),
        " agrees, and ",
        typed(f"FRIEND REMOVE {name}"),
        " declines.",
    )
    return Text(in_panel(lines(*answers), otherwise=typing))


def greet_friends(me: Character, casino: Casino, *, was_away: bool) -> None:
    """At a login."""
    friends = (name for name in casino.friends.of(me.name) if name not in me.profile.ignoring)
    here = casino.world.people.online_among(friends)
    if was_away:
        hearers = [each for each in here if _CHANNEL not in each.profile.channels_off]
        casino.world.notices.post(me, _CHANNEL, hearers, Text("Your friend ", person(me.name), " is here."))
    if here:
        me.tell("Friends in the casino: ", listed(person(each.name) for each in here), ".")
    if requests := _requests(me, casino):
        me.tell(requests)


@command("FRIENDS", "FRIEND [LIST]", harmless=True)
@frozen
class ListFriends(WorldCommand):
    """List your friends, where they are, and who has asked to be one."""

    def run(self, me: Character, casino: Casino) -> None:
        friends, awaited = casino.friends.of(me.name), casino.friends.awaited_by(me.name)
        none = Text("You have no friends listed.", advice(" FRIEND ADD <name> asks someone."))
        asked = Text("You have asked ", listed(map(person, awaited)), ".") if awaited else None
        shown = lines(
            list_whereabouts(friends, me, casino) if friends else none, asked, _requests(me, casino)
        )
        page(
            me,
            Text(
                shown, buttons(action(AddFriend, "Add a friend"), action(HearOfFriends, "Word of arrivals"))
            ),
        )


@command("FRIENDS <switch:ON|OFF>")
@frozen
class HearOfFriends(WorldCommand):
    """Choose whether you are told when a friend comes in."""

    switch: str

    def run(self, me: Character, casino: Casino) -> None:
        tune(me, casino, _CHANNEL, self.switch)
        me.tell(f"Word of friends who come in is {self.switch}.")


@command("FRIEND ADD <name>", "FRIEND|FRIENDS ADD|ACCEPT <name>")
@frozen
class AddFriend(WorldCommand):
    """Ask someone to be your friend, or agree when they have asked. Friends hear when the other comes in."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        friends, other = casino.friends, casino.world.people.named(self.name)
        agrees = friends.has_asked(other.name, me.name)
        if other.name == me.name:
            raise Refusal("You have your own company already.")
        if friends.has_asked(me.name, other.name):
            raise Refusal(f"{other.name} {'is your friend already' if agrees else 'has yet to answer you'}.")
        if len(friends.of(me.name) + friends.awaited_by(me.name)) >= MOST_FRIENDS:
            raise Refusal(
                f"You may have {MOST_FRIENDS} friends, counting those asked. FRIEND REMOVE makes room."
            )
        require_may_address(me, other, casino)
        require_may_speak(me, casino)
        friends.ask(me.name, other.name, casino.world.clock.now())
        if agrees:
            me.tell("You and ", person(other.name), " are now friends.")
            other.tell("You and ", person(me.name), " are now friends.")
        else:
            away = "" if other.online else " They will be told when they log in."
            me.tell("You ask ", person(other.name), f" to be your friend.{away}")
            other.tell(_asked_by([me.name]))


@command("FRIEND REMOVE <name>", "FRIEND|FRIENDS REMOVE|DECLINE <name>")
@frozen
class RemoveFriend(WorldCommand):
    """End a friendship, decline one, or take back your request. They are not told."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        other = casino.world.people.named(self.name)
        if not casino.friends.part(me.name, other.name):
            raise Refusal(f"{other.name} is not on your list. FRIENDS shows who is.")
        me.tell(person(other.name), " is off your list.")
