"""Talking to non-player characters: those who work in a room, and house players."""

from attrs import frozen

from casino.app import Casino
from casino.area_files.schema import NpcPlan
from casino.commands.base import WorldCommand
from casino.text.actions import query
from casino.text.blocks import hint
from casino.text.panels import buttons, in_panel
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, lines, person, styled
from casino.text.syntax import command
from casino.text.words import quoted, series
from casino.world.character import Character

TOPIC = "Talking"

_FILLERS = frozenset({"the", "a", "an", "my", "your", "about", "for", "of", "to", "mr", "mrs", "miss"})


def _words(typed: str) -> set[str]:
    return {
        word.strip("?!.,'\"").removesuffix("s") for word in typed.lower().replace("|", " ").split()
    } - _FILLERS


def _npcs(me: Character, casino: Casino) -> dict[str, NpcPlan]:
    """Under all the words that they answer to."""
    found = {f"{words} {plan.name}": plan for words, plan in me.room.plan.npcs().items()}
    table, services = casino.table_at(me), casino.tables.services
    for persona in filter(None, map(services.persona, table.house_players() if table else ())):
        memory = services.memory.remark(persona, me.name, casino.seat_held_by(me), services.rng)
        stranger = services.rng.choice(persona.talk.greeting or ("I do not think that we have played.",))
        found[persona.name] = NpcPlan(name=persona.name, greeting=memory or stranger)
    return found


def _npc(me: Character, casino: Casino, typed: str) -> NpcPlan:
    """With no name given, the first."""
    npcs = _npcs(me, casino)
    for names, npc in npcs.items():
        if not typed or _words(typed) & _words(names):
            return npc
    if other := casino.world.people.beside(me, typed):
        raise Refusal(f"{other.name} is a player. SAY, TELL and WAVE reach players.")
    here = series(npc.name for npc in npcs.values())
    raise Refusal(
        f"Nobody here answers to {quoted(typed)}. Try {here}." if here else "Nobody works in this room."
    )


def _says(npc: NpcPlan, words: str) -> Text:
    speaker = npc.name[:1].upper() + npc.name[1:]
    return Text(person(speaker), " says, ", styled("speech", f'"{" ".join(words.split())}"'))


def _topics(npc: NpcPlan) -> Part | None:
    topics = [names.partition("|")[0].upper() for names in npc.topics]
    called = npc.name.split()[-1].upper()
    asking = (query(Ask, topic.capitalize(), question=f"{called} ABOUT {topic}") for topic in topics)
    typing = hint(f"ASK {called} ABOUT {series(topics, 'or')}.")
    return in_panel("Ask about:", buttons(*asking), otherwise=typing) if topics else None


@command("GREET [<someone>]", "TALK TO|WITH <someone>", harmless=True)
@frozen
class Greet(WorldCommand):
    """Greet someone who works here, or a house player, who will remember how you stand with them."""

    someone: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        npc = _npc(me, casino, self.someone)
        me.tell(lines(_says(npc, npc.greeting), _topics(npc)))


@command("ASK <question>", harmless=True)
@frozen
class Ask(WorldCommand):
    """Ask someone who works here about something: ASK DOORMAN ABOUT GAMES. GREET lists what they know."""

    question: Words

    def run(self, me: Character, casino: Casino) -> None:
        before, about, topic = f" {self.question.lower()} ".partition(" about ")
        someone, _, rest = before.strip().removeprefix("the ").partition(" ")
        npc = _npc(me, casino, before.strip() if about else someone)
        asked = _words(topic if about else rest) - _words(npc.name)
        answers = (answer for names, answer in npc.topics.items() if asked & _words(names))
        if answer := next(answers, None):
            me.tell(_says(npc, answer))
        else:
            me.tell(lines(_says(npc, npc.unsure if asked else npc.greeting), _topics(npc)))
