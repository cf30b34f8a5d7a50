"""The rules as players read them."""

from casino.games.dragon.deck import FACES, SUITS
from casino.games.dragon.explain import RECIPES
from casino.games.dragon.options import DragonOptions
from casino.text.blocks import grid, prose
from casino.text.styled import Text, lines

_ROWS = grid(["", ""], [[row.label, recipe] for row, recipe in RECIPES.items()])


def _scoring(ceiling: str) -> Text:
    return lines(
        prose(f"""
            # The cards
            Ten faces in each of eight suits, and one Dragon.
            - Faces, best first: {", ".join(FACES)}. The last three are weapons.
            - Suits, best first: {", ".join(SUITS)}.

            # The rows, best first
        """),
        _ROWS,
        "",
        prose(f"""
            # Scoring
            - Your hand is the best row that it makes. Its suit is that of its matched royals (of two
              sets, the better); for a Conclave, of its best royal; for Armor, of its best Knight; for
              Weaponry, of its best Sword; for The Players, of its best card.
            - The Dragon lifts the hand one row, and leaves its suit alone.
            - From Double Royalty up, each weapon then lifts the suit one step, {ceiling}.
            - The better row wins; then the better suit (in The Players, the face comes first); then,
              from Double Royalty up, more weapons.
            - House rule: after that the best single card wins, the Dragon aside, so no pot is shared.

            # Example
            You hold the Knight of Dice, a Squire, a Page and a Shield: Suit of Armor of Dice. You replace
            your other three cards, and draw the Dragon and an Axe. The Dragon lifts you to Double Royalty,
            where weapons count, so the Axe lifts Dice to Shooting Star. That beats two matched Kings and
            Queens in Dice and Whip, but loses to any Royal Suit. DRAGON RANK scores any seven cards.
        """),
    )


def _the_game(options: DragonOptions) -> str:
    if not options.freezeout:
        return "At this table you may come and go with your gold, and the ante does not rise."
    return (
        "What you buy in for is your kitty. Play starts when all who are seated have said DRAGON READY, and "
        "goes on until one player has everything. With an empty kitty you are out; if you quit, yours goes "
        "to the winner. Latecomers wait for the next game. House rule: the least ante starts at 1, rises "
        "as the game goes on, and cannot be declined."
    )


def rules(options: DragonOptions) -> Text:
    ceiling = "as far as Cross" if options.weapons_reach_cross else "as far as Tree (Cross stays Cross)"
    return lines(
        prose(f"""
            # Dragon-Deck
            Seven cards each, one draw and two rounds of betting; the best hand takes the pot. You need not
            learn the hands first: VIEW HAND says what yours scores, and why.

            {_the_game(options)}

            # A hand
            - The deal moves left, and the dealer sets the ante: usually {options.ante:,}. House rule: DRAGON
              ANTE <amount> stands for every hand that you deal. Only an ante above the usual is a question:
              CALL to pay it, or FOLD to sit the hand out. With fewer than two in, the antes go back and the
              deal moves on.
            - From the dealer's left, BET, PASS or FOLD. After a bet, CALL, RAISE or FOLD. Bets and raises
              are at least {options.min_bet:,}.
            - If nobody has bet, the dealer must. House rule: that holds in both rounds, and falls to the
              last to act if the dealer is out of the hand.
            - Each player may DISCARD up to three cards for new ones. Then comes the second round of betting.
            - The last to bet or raise shows. Going left, the others show only to top the best so far.
            - No ante, bet or raise may be more than the poorest player in the hand can match, so there are
              no side pots. Once someone has nothing left, the betting is frozen: Gentlemen's Rules.
        """),
        "",
        _scoring(ceiling),
        "",
        prose('Eric Boyd devised Dragon-Deck for Thomas Miller\'s "The Adventurers".'),
    )


HANDS = _scoring("as far as Tree (at some tables, Cross)")
