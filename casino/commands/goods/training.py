"""Skills, and learning them."""

from collections.abc import Callable
from typing import Annotated

from attrs import frozen

from casino.app import Casino
from casino.area_files.schema import RoomPlan, TrainerPlan
from casino.commands.base import Risky, WorldCommand, confirm
from casino.commands.goods.money import pay, price_tag, ways_to, where_to_find
from casino.kit.skills import CHECK_DIE, MOST_SKILL, SKILLS, passing_faces
from casino.text.actions import action
from casino.text.blocks import grid, hint
from casino.text.panels import advice
from casino.text.readers import Reader, Words, read_number
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, gold, lines, styled
from casino.text.syntax import command
from casino.text.words import did_you_mean, quoted, series
from casino.world.character import Character

TOPIC = "Gold and goods"


def _chance(level: int) -> str:
    return f"{passing_faces(level) / CHECK_DIE:.0%}"


def _teaches(skill: str) -> Callable[[RoomPlan], object]:
    return lambda room: room.trainer and skill in room.trainer.skills


@command("SKILLS", harmless=True)
@frozen
class Skills(WorldCommand):
    """Show your skills. They count only in the back rooms: see HELP CHEATING."""

    def run(self, me: Character, casino: Casino) -> None:
        rows = []
        for skill, title in SKILLS.items():
            level = me.profile.skills.get(skill, 0)
            lessons = ways_to(casino, _teaches(skill))
            rows.append((title, f"{level} of {MOST_SKILL}", _chance(level), hint(lessons)))
        me.tell(grid(("Skill", "Level", "Passes", "Lessons"), rows))


@command("TRAIN [<skill>]", "TRAIN <skill> [TO] <level>", "LEARN <skill>")
@frozen
class Train(Risky, WorldCommand):
    """Pay the trainer in this room for a level of a skill, or for every level up to the one you name.

    TRAIN by itself shows the fees. Each level costs more than the last.
    """

    skill: Words = ""
    level: Annotated[int | None, Reader(read_number, r"\d+")] = None

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        trainer = me.room.plan.trainer
        if trainer is None:
            raise Refusal(f"Nobody gives lessons here.{where_to_find(casino, lambda room: room.trainer)}")
        if not self.skill:
            me.tell(_fees(me, trainer, casino))
            return
        skill = _skill_named(self.skill)
        title, known = SKILLS[skill], me.profile.skills.get(skill, 0)
        level = known + 1 if self.level is None else self.level
        if skill not in trainer.skills:
            raise Refusal(f"{trainer.name} does not teach {title}.{where_to_find(casino, _teaches(skill))}")
        if level <= known:
            raise Refusal(f"Your {title} is already {known}.")
        if level > trainer.most:
            raise Refusal(f"{trainer.name} teaches {title} only as far as {trainer.most}. Yours is {known}.")
        price = trainer.price(known, level)
        if passing_faces(level) < level and price <= casino.world.ledger.balance(me.purse):
            confirm(sure, f"Level {level} is only for pride: it passes no more checks than {level - 1}.")
        pay(me, casino, price, "lessons")
        casino.world.people.change(me, skills={**me.profile.skills, skill: level})
        me.tell(
            f"You pay {trainer.name} ",
            gold(price),
            f" gold. Your {title} is now {level}, and passes {_chance(level)} of checks.",
        )


def _skill_named(words: str) -> str:
    for skill, title in SKILLS.items():
        if title.lower().startswith(words.lower().replace("-", " ")):
            return skill
    known = f"The skills are {series(SKILLS.values())}."
    raise Refusal(f"There is no skill called {quoted(words)}.{did_you_mean(words, SKILLS)} {known}")


def _fees(me: Character, trainer: TrainerPlan, casino: Casino) -> Text:
    rows = []
    for skill in trainer.skills:
        known = me.profile.skills.get(skill, 0)
        lessons: tuple[Part, ...] = ("", "", "")
        if known < trainer.most:
            fee = trainer.price(known, known + 1)
            terms = price_tag(f"level {known + 1} of {SKILLS[skill]}", fee, me, casino)
            buying = action(Train, terms=terms, skill=f"{SKILLS[skill]} TO {known + 1}")
            lessons = gold(fee), gold(trainer.price(known, trainer.most)), buying
        rows.append((SKILLS[skill], str(known), *lessons))
    example = f"TRAIN {trainer.skills[0].upper()}"
    return lines(
        styled("title", f"{trainer.name}'s fees"),
        grid(("Skill", "Yours", "Next level", f"Up to {trainer.most}", ""), rows),
        advice(f"{example} buys one level, and {example} TO <level> buys several."),
    )
