"""The rules as a player reads them. Every figure is counted from the layout that the engine plays by."""

from fractions import Fraction

from casino.games.hazard.back_room import BARRED_SECONDS
from casino.games.hazard.odds import odds_table, totals
from casino.games.hazard.options import HazardOptions
from casino.games.hazard.throws import MAINS, expected_loss, old_layout, winning_share
from casino.games.hazard.wagers import MOST_OFFERS
from casino.text.blocks import grid, prose
from casino.text.styled import Part, Text, joined
from casino.text.words import duration

THROWS = joined(
    "\n\n",
    (
        prose("""
            # The first throw
            A nick wins the caster's wager, and throwing out loses it. At King's Hazard the main is always 7.
            """),
        grid(
            ("Main", "Nicks", "Throws out"),
            [(str(each.main), totals(each.nicks), totals(each.outs)) for each in map(old_layout, MAINS)],
        ),
        prose("""
            # Later throws
            Any other total becomes the chance, and the caster throws on. The main now loses, as do 2, 3 and
            12 at some tables of King's Hazard. The chance wins at Old Hazard, and saves the wager at King's.
            """),
    ),
)

CHEATING = prose(f"""
    # Cheating at Hazard
    Crooked dice work only in a back room, which says what it is at the door. Every other table throws the
    house's dice, whatever you carry.

    Two skills matter, Gaming and Sleight of Hand. A trainer teaches them for gold (TRAIN), and SKILLS shows
    yours. To pass a check, a twenty-sided die must show your skill or less; a 20 never passes.

    - Bristled dice are cheap at a fence (WARES, BUY), and always show the faces you bought. Any challenge
      gives them away.
    - Loaded dice do the same and cost far more. They pass INSPECT, but not TEST or SPLIT.
    - Shaved dice are home-made: with dice, a knife and a Gaming check, SHAVE DICE HIGH or SHAVE DICE LOW. A
      slip ruins them. They roll freely but lean 1 or 2 pips your way. Only INSPECT with a Gaming check finds
      them, and each player has one such check a cast.

    While you hold the cup, SWAP <dice> slips yours in and SWAP BACK slips them out. Each is a Sleight of Hand
    check. Pass it and the others see nothing whatever; fail it and you are caught. Your dice return to you
    when the cup passes, or when three identical throws running make the dealer fetch a fresh pair.

    The dealer waits a moment before paying on a deciding throw: the time for the losers to challenge, and
    for a cheat to swap back.

    - House rule: anyone with a stake may also challenge earlier in the cast, in each way once a throw.
    - House rule: SPLIT destroys the dice. If it proves nothing, the accuser pays for them.
    - A caught cheat loses the wager, their side of any side wager, and the dice. Other side wagers are off.
      The cheat is barred from the table for {duration(BARRED_SECONDS)}, and it goes on their record.
    - The dealer quotes no odds. ODDS is a Gaming check, with one try a cast.
    """)


def kings_rules(options: HazardOptions) -> Text:
    layout, wager = options.layout(), options.min_bet
    crabs = "lose at any time" if len(layout.losers) > 1 else "are harmless once a chance is set"
    return _page(
        options,
        prose(f"""
            # King's Hazard
            The caster throws two dice for a wager, and the setter stakes as much against it. The main is 7.

            - On the first throw, {totals(layout.nicks)} is a nick and wins the wager, and
              {totals(layout.outs)} throws out and loses it. Any other total becomes the caster's chance.
            - The caster then throws until the chance comes again, which only saves the wager, or until
              {totals(layout.losers)}, which loses it.
            - House rule: the crabs (2, 3 and 12) {crabs} at this table.

            Casting is a bad bargain: on average it costs {_share(expected_loss(layout))} of the wager.

            - House rule: so the cup moves left after every cast, and nobody may skip it.
            - House rule: after sitting down or sitting back in, you must cast before you may set. That is
              waived only when everyone is new. House players are never new.
            - House rule: the cup goes past a house player if the house would otherwise have cast against
              people for more than it has set against them. That happens only as seats change.
            """),
        prose(f"""
            # An example
            Ann has the cup and Bob sets {wager:,}. She types CAST and throws 9, her chance. She types
            CAST ON: 5 decides nothing, then 9 comes, and each takes back their {wager:,}. Bob casts next and
            throws 11, a nick, and Ann pays him {wager:,}.

            King's Hazard comes from "The Games of Leng".
            """),
    )


def old_rules(options: HazardOptions) -> Text:
    layouts, wager = map(options.layout, MAINS), options.min_bet
    rows = [
        (str(each.main), totals(each.nicks), totals(each.outs), _share(winning_share(each)))
        for each in layouts
    ]
    return _page(
        options,
        joined(
            "\n\n",
            (
                prose("""
                    # Old Hazard
                    The caster throws two dice for a wager, and the setter stakes as much against it. First
                    the caster may call a MAIN from 5 to 9; otherwise it is 7. On the first throw a nick wins
                    the wager, and throwing out loses it.
                    """),
                grid(("Main", "Nicks", "Throws out", "Caster wins"), rows),
                prose("""
                    Any other total becomes the caster's chance. The caster then throws until the chance comes
                    again, which wins the wager in full, or the main, which loses it.

                    The cup moves left after three losses running. YIELD gives it up sooner, between casts.
                    """),
            ),
        ),
        prose(f"""
            # An example
            Ann has the cup and Bob sets {wager:,}. She types MAIN 6, then CAST, and throws 9, her chance. She
            types CAST ON: 7 decides nothing, nor does 2, then 9 comes before any 6. Bob pays her {wager:,},
            and she keeps the cup.

            Old Hazard is the historical English game, the ancestor of craps.
            """),
    )


def _page(options: HazardOptions, game: Part, example: Part) -> Text:
    duty = "the player on the caster's right"
    if options.setter == "all":
        duty = "all the others, in equal shares, with odd coins from those nearest the caster's left"
    wagers = prose(f"""
        # The wager
        CAST throws once, and CAST ON throws until the cast is decided. Before the first throw the caster may
        WAGER more than {options.min_bet:,}. The others then COVER all or part of the extra, or PASS. Each
        wins or loses what they covered, and the caster takes back the rest.

        - House rule: the first {options.min_bet:,} of every wager must be covered by {duty}.
        - House rule: anyone with less than {options.min_bet:,} sits out.
        - House rule: the dealer throws for a caster who leaves or runs out of time. Whoever leaves, their
          wagers stand, and what they win goes to their purse.

        # Side wagers
        While a chance stands, any player may BET <amount> ON WIN or ON LOSE, and another may TAKE it by its
        number. The taker's stake follows the true odds, rounded down, unless you add others, as in AT 2/1.
        Odds are always those against the chance: at 2/1, 10 ON WIN asks for 20, and 10 ON LOSE asks for 5.
        An offer that nobody takes goes back.

        - House rule: the dice rest a moment for side wagers when the chance is set. Each player may offer
          {MOST_OFFERS} in a cast.
        """)
    if options.cheating:
        price = prose(f"At this table a clean pair of dice costs {options.dice_price:,}.")
        return joined("\n\n", (game, wagers, CHEATING, price, example))
    advice = prose("- House rule: ODDS tells anyone both the customary odds and the true ones.")
    return joined("\n\n", (game, Text(wagers, "\n", advice), odds_table(options.layout()), example))


def _share(part: Fraction) -> str:
    return f"{part} ({float(part):.1%})"
