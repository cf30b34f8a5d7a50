"""A sample of every command. The wide run fails, and names it, when a registered command has none."""

from attrs import field, frozen

from benchmark.cast import PASSWORD, SPEECH
from benchmark.worlds import Room, table_of

_SOCIALS = "applaud bow cheer frown grin groan laugh nod shrug sigh smile thank toast wave wink"
_SSH_KEY = f"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI{43 * 'A'}"

LOUNGE = "bench-lounge"
SCENERY = {
    LOUNGE: Room([]),
    "bench-pair": Room([], table_of("holdem", 2, pause_seconds=3600)),
    "bench-duel": Room([], table_of("holdem", 2, pause_seconds=3600, freezeout=True)),
}

# What a later line may use, from any reply.
FOUND = {"report": r"REPORTS (\d+) shows", "link": r"#join=([\w-]+)", "item": r"(\d+)\. \d+ \w+ \d{4}"}

# Played in order by three characters in the lounge: {me}, who is on the staff, {friend} and {pauper}, who has
# no gold; and by a {newcomer}. "friend: " gives a line to another. A line that is repeated is one row in the
# results. A mark may come first:
#   !  is rightly refused        >  is an answer rather than a command        .  ends the connection
#   ?  is a panel that the page asks for, or else another GMCP request; SSH has neither
SCRIPT = f"""
    look
    look at {{friend}}
    exits
    map
    map list
    go east
    goto {LOUNGE}
    who
    tables
    tables holdem
    help
    help poker
    help raise
    help search side pot
    tutorial
    tutorial off
    config
    config pagelength 5
    help
    more
    config pagelength off
    alias gg say good game
    unalias gg
    describe A tall figure in a borrowed coat.
    sshkey add {_SSH_KEY}
    sshkey
    sshkey remove 1
    ! yes

    ? Casino.Tables
    ? Casino.Tournaments
    ? Casino.Ticket
    ? /room
    ? /sights
    ? /mention TOP
    ? /player {{friend}}
    ? /menu
    ? /settings
    ? /host
    ? /host chess
    ? /commands
    ? /commands Settings
    ? /commands Chess Poker
    ? MAP
    ? MAP LIST
    ? TABLES
    ? TOURNAMENTS
    ? TOP
    ? ACHIEVEMENTS
    ? DAILY
    ? SCORE
    ? WHO
    ? INVENTORY
    ? SKILLS
    ? HELP
    ? HELP POKER

    say {SPEECH}
    emote counts the coins again.
    {chr(10).join(f"{social} {{friend}}" for social in _SOCIALS.split())}
    chat {SPEECH}
    newbie {SPEECH}
    channels
    tell {{friend}} {SPEECH}
    friend: reply Not I
    tells
    ? /messages
    ? CHAT
    toss 20d6
    ignore {{friend}}
    unignore {{friend}}

    gold
    score
    stats
    top
    top holdem
    top holdem week
    achievements
    daily
    title
    seed
    seed blue owl
    pauper: cashier
    give 10 to {{friend}}
    goto foyer
    greet
    ask doorman about games
    goto property
    wares
    ? WARES
    buy eyeshade
    wear eyeshade
    inventory
    remove eyeshade
    sell eyeshade
    buy kazoo
    use kazoo
    buy bone dice
    buy knife
    goto library
    skills
    train gaming
    shave high
    goto cloakroom
    deposit
    reclaim

    goto bench-pair
    friend: goto bench-pair
    pauper: goto bench-pair
    poker buyin
    friend: poker buyin
    pauper: poker wait
    pauper: poker wait off
    ? /choices
    poker sitout
    poker sitin
    poker showcards off
    poker leave
    friend: poker leave after
    goto bench-duel
    poker buyin
    poker ready
    poker leave

    table create holdem seats 4
    invite {{pauper}}
    uninvite {{pauper}}
    link
    link withdraw
    link new
    ? LINK
    friend: ? Casino.Link {{link}}
    friend: ? /invitation {{link}}
    friend: link open {{link}}
    table close
    tournament list
    tournament create holdem players 12
    friend: tournament join {{me}}
    tournament status
    friend: tournament leave
    tournament cancel
    tournament create holdem players 12
    friend: tournament join {{me}}
    tournament start
    tournament cancel {{me}}
    tournament create holdem private rebuys 1 every friday at 8pm paris
    tournament invite {{friend}}
    tournament uninvite {{friend}}
    tournament cancel
    ! rebuy
    friend: tournament join grand
    tournament status grand
    friend: tournament leave grand

    friend add {{friend}}
    friend: friend add {{me}}
    friends
    ? FRIENDS
    friends off
    friend remove {{friend}}
    club create {{me}}
    club rename {{me}} Co
    club invite {{friend}}
    friend: club decline
    club invite {{friend}}
    friend: club join
    club
    ? CLUB
    ? /club-games
    club members
    club say {SPEECH}
    club standings
    club tournament holdem every friday at 8pm
    tournament cancel
    club table holdem
    tonight
    table close
    club leader {{friend}}
    friend: club remove {{me}}
    friend: ! club leave
    staff club {{friend}}
    staff club rename {{friend}} {{friend}} Co
    ! staff club close {{friend}}
    yes
    motd set Mind the step.
    motd
    motd clear
    news add {SPEECH}
    news
    ? NEWS
    news remove {{item}}

    staff
    staff log
    friend: report {{pauper}} {SPEECH}
    reports
    reports {{report}}
    resolve {{report}}
    transfers {{friend}}
    ! alts 203.0.113.9
    friend: chat {SPEECH}
    clear chat {{friend}}
    clear description {{me}}
    ! invitation
    invitation cancel
    announce {SPEECH}
    strike {{friend}} holdem
    strike {{friend}}
    grant 10 to {{friend}}
    deduct 10 from {{friend}}
    close table bench-pair
    reopen table bench-pair
    shutdown 10m
    shutdown cancel
    ! shutdown now
    reload
    whois {{friend}}
    mute {{friend}} 10m
    mutes
    unmute {{friend}}
    kick {{friend}}
    tell {{friend}} {SPEECH}
    messages
    ban {{pauper}} 1h
    bans
    unban {{pauper}}
    reset password {{pauper}}
    rename {{pauper}} {{pauper}}x

    password
    > {PASSWORD}
    > {PASSWORD}
    > {PASSWORD}
    newcomer: delete character
    newcomer: >. {PASSWORD}
    . quit
"""


@frozen
class Sitting:
    """A table at which every offered move is timed, and these lines are tried until they are taken.

    A line goes to the player who is due, or with "other: " to each of the rest; ";" joins a sequence.
    """

    game: str
    lines: tuple[str, ...] = ()
    options: dict[str, object] = field(factory=dict)
    seats: int = 6
    note: str = ""


_ANY_TABLE = ("", "view table", "view hand", "view pot", "view stack", "rules")
LOOKING_BACK = ("history", "history last", "verify", "review", "history last phh")  # with no game's verb
_BETTING = ("raise by 10", "raise 20", "raise to 40", "bet 10", "call", "fold")
_POKER = (*_BETTING, "check", "allin", "other: show", "rank As Kd Th 9h 2c vs 7s 7d 4c 3h 2d")
_DICE = (*_BETTING, "check", "allin", "accept", "pass", "keep 1 2", "rank 4 3 2 4 1 vs 3 4 1 5 2")
_HAZARD = ("odds", "bet 10 on win; other: take 1")
_CHEATING = ("swap loaded dice; swap back", "other: inspect", "other: test", "other: split")
_CHESS = (*_BETTING, "check", "allin", "moves", "board", "deal closed", "wild none", "assign 2 checker")


def _usual(game: str, *lines: str, **options: object) -> Sitting:
    return Sitting(game, (*_ANY_TABLE, *LOOKING_BACK[:4], *lines), options)


SITTINGS = (
    _usual("holdem", *_POKER, "history last phh", "other: ahead call; other: ahead none"),
    _usual("draw", *_POKER),
    _usual("kaedreni", *_DICE),
    Sitting("kaedreni", options={"stakes": "item"}, note="for items"),
    _usual("leng", *_DICE),
    _usual("kings-hazard", *_HAZARD),
    _usual("old-hazard", *_HAZARD),
    # Seats to spare, since one swap in twenty is fumbled, and the cheat is barred.
    Sitting("kings-hazard", _CHEATING, {"cheating": True}, seats=12, note="back room"),
    _usual("dragon", *_BETTING, "ante 10", "rank KiTr AxSt Dr QuTr KiSt QuSt AxTr"),
    _usual("chess", *_CHESS, dealers_choice=True, pieces=dict.fromkeys("34567", "checker")),
    _usual("blackjack", "hint", "rebet"),
)
