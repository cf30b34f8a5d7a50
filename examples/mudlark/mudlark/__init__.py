from casino.kit.dealing import Dealing
from casino.kit.game import Game
from casino.kit.house import HousePlayer, Situation, Thought
from casino.kit.options import TableOptions
from casino.text.blocks import prose
from casino.text.styled import Text
from mudlark.hand import Carry, Mudlark, Step


class Scavenger(HousePlayer[TableOptions]):
    def decide(self, situation: Situation) -> Thought:
        yield  # lets the server serve others; a long thought yields every millisecond
        return f"STEP {self.rng.randint(2 if self.style == 'wild' else 3, 6)}"


def rules(options: TableOptions) -> Text:
    return prose(f"""
        # Mudlark
        Everyone drops {options.min_bet:,} gold in the river, and picks a STEP of its stairs in secret,
        from 1 up to 6. A die is the tide, which soaks every step below its number.
        The lowest player who is dry, and alone on a step, finds the gold. If nobody does, all pick again.
    """)


MUDLARK = Game(
    id="mudlark",
    title="Mudlark",
    verb="MUDLARK",
    summary="Stand as low on the river stairs as you dare, and stand alone.",
    options=TableOptions,
    carry=Carry,
    hand=Mudlark,
    commands=(Step,),
    secret_moves=(Step,),
    rules=rules,
    house_player=Scavenger,
    dealing=Dealing(sides=6),
)
