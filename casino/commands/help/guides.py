"""Help pages that belong to no one command or game."""

INTRODUCTION = """
    # How to play
    TABLES lists the games. GOTO <room> takes you to one, BUYIN takes a seat, and the dealer tells you what
    you may do on each turn. RULES explains the game in front of you, and LEAVE gets you up with your gold.
    LOOK shows the room, SAY talks, and QUIT goes home. It is all play money.

    TUTORIAL guides you to your first hand, and NEWBIE <question> asks the other players.
"""

CONTENTS = {
    "COMMANDS": "everything that you can type",
    "GAMES": "the rules of each game",
    "SEATS": "buying in, clocks, absence and pots",
    "TYPING": "amounts, positions and short cuts",
    "TALKING": "tells, channels, emotes and IGNORE",
    "GOLD AND GOODS": "the cashier, gifts, shops and skills",
    "HOUSE": "the house players, and their limits",
    "TOURNAMENTS": "tournaments and private tables",
    "SCORES": "boards, titles, achievements and errands",
    "FRIENDS AND CLUBS": "friends, news, clubs and leagues",
    "FAIRNESS": "past hands, and checking a deal",
    "SCREEN": "colour, width, paging and screen readers",
    "SEARCH <words>": "pages that mention something",
}

GUIDES = {
    "seats": """
        # Seats, clocks and pots
        BUYIN moves gold from your purse to a stack, and only the stack is ever at risk. House rule: if a hand
        is under way you are dealt in from the next. VIEW TABLE, VIEW HAND, VIEW POT and VIEW STACK show how
        things stand. LEAVE returns your stack, and asks first if that would give up a bet. With nothing left
        to decide, the hand plays out and pays. LEAVE AFTER always waits for the hand's end.

        # The clock
        A turn usually lasts 30 seconds, and then draws on a time bank of 60, which refills by 2 a hand. When
        both run out the dealer does the harmless thing: checks or else folds, keeps your cards, passes or
        stands. Two of those in a row sit you out, and ten minutes out gives up the seat. AHEAD chooses a move
        before your turn.

        If your connection drops, your seat and cards wait for you. Log in again to pick them up.

        # Games to one winner
        In a freezeout or a tournament there are no top-ups, and the stakes rise. Anyone absent still pays the
        forced bets, checks when that is free, and otherwise folds.

        # Pots
        A player who is all in can win from each other player only as much as they put in. The rest makes side
        pots. A bet that nobody calls is handed back. Coins that will not divide evenly go to the dealer.
    """,
    "typing": """
        # Typing
        Capitals and extra spaces make no difference. At a table you may leave out the game's verb: CALL is
        POKER CALL. Harmless commands may be shortened, as in TAB for TABLES; anything that moves gold or
        plays a turn must be typed in full.

        - Amounts: 1500, 1,500, 1.5k, 50 gold or 50g.
        - Positions: 1 2 4, or 1,2,4, or 124. Cards may be named instead, as in DISCARD 7h kd.
        - Several commands on a line: north;;look. CONFIG SEPARATOR changes the mark. In speech it is text
          unless a command follows, and always after a backslash.
        - ALIAS gives a name of your own to a command that you often type.

        In the help pages, <amount> stands for something that you supply, [square brackets] hold what you
        may leave out, and ON|OFF is a choice.
    """,
    "screen": """
        # Your screen
        The casino follows what your client says of itself. CONFIG lists the settings that override that, and
        they are kept with your character.

        - Stray codes: CONFIG COLOUR OFF. Boxes or question marks for the suits: CONFIG UTF8 OFF.
        - Lines break badly: CONFIG SCREENWIDTH 100, or 0 to leave the wrapping to your client.
        - Long answers scroll away: CONFIG PAGELENGTH AUTO, or a number of lines. MORE turns the page.
        - Too much text at a table: CONFIG BRIEF ON. VIEW still shows everything.
        - With a screen reader: CONFIG SCREENREADER ON puts cards, dice, boards, lists and the map into
          words. CONFIG PROMPT OFF stops your gold being read out after every command.
    """,
    "tournaments": """
        # Tournaments
        TOURNAMENT LIST shows what is on, and TOURNAMENT JOIN <which> pays the fee. An usher fetches you at
        the start. You play with chips, which are not gold, at rising stakes until one player has them all;
        the fees make the prizes. HELP TOURNAMENT has every command, and how to hold your own: now, on a
        set day or every week, for anyone or for your guests.

        # Private tables
        TABLE CREATE <game> opens a room of your own, and INVITE <name> lets a friend in. HELP TABLE has the
        options.
    """,
    "fairness": """
        # Fairness
        The dealer seals the cards or dice before each hand. SEED shows the seal, and SEED <words> mixes words
        of your own into the deal, so that the house cannot choose what you get. Afterwards VERIFY prints a
        proof that you can check on your own machine. It opens no card that you did not see.

        HISTORY lists your past hands, and retells any of them.
    """,
    "house": """
        # The house players
        At most tables the house keeps you company. Its players are always marked "(house)". They see only
        what you would see in their seat, and they give the seat up when a person needs it.

        They play with the house's gold, and may lose only so much of it in a day, to one person and to
        everyone. Past that limit they sit with you only at the smallest tables, where you may win back what
        you lose to them and no more. The day ends at midnight UTC. Play against people is never limited.
    """,
}
