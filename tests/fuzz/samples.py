"""Good files that use every kind of key, for mutation to start from."""

AREA = """
name = "Test rooms"
start = "foyer"
[rooms.foyer]
name = "The foyer"
description = "Bare boards."
exits = { north = "hall", in = "hall" }
details."lamp|lantern" = "It smokes."
[rooms.foyer.shop]
keeper = "A pedlar"
look = "Dusty."
sells = { dice = 10, ale = 2 }
buys = { dice = 4 }
[rooms.foyer.trainer]
name = "A sharper"
look = "Sharp."
fee = 10
most = 5
[rooms.hall]
name = "The hall"
description = "Draughty."
exits = { south = "foyer" }
[items.dice]
name = "a pair of dice"
description = "Bone."
traits = ["dice"]
shaves_into = "shaved"
[items.shaved]
name = "a pair of shaved dice"
description = "Nearly square."
traits = ["dice", "crooked", "shaved"]
wearable = false
[items.ale]
name = "a mug of ale"
description = "Brown."
use = "drinks."
used_up = true
[house.marrow]
name = "Marrow"
look = "Long."
style = "tight"
games = ["holdem"]
talk.greeting = ["Evening."]
[tournaments.quick]
name = "The quick one"
hall = "hall"
players = 3
house_players = 1
fee = 50
chips = 500
prizes = [65, 35]
format = "balanced"
starts = ["08:00"]
every_minutes = 1
rope = true
door = { keeper = "A porter", bars = ["crooked"], cloakroom = "foyer" }
[tournaments.quick.table]
game = "holdem"
min_bet = 20
"""

HANDS = (
    """
variant = "NT"
ante_trimming_status = true
antes = [1, 1, 1]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [40, 200, 90]
players = ["Ann", "Bob", "Cat"]
actions = [
  "d dh p1 AsAd",
  "d dh p2 KsKd",
  "d dh p3 ????",
  "p3 cbr 30",
  "p1 cbr 39",
  "p2 cc",
  "p3 cc",
  "d db 2c7d9h",
  "p2 cbr 50",
  "p3 cc",
  "p1 sm AsAd",
  "p2 sm -",
  "p3 sm QsQd",
  "d db 3c",
  "d db Jh",
]
""",
    """
[1]
variant = "NT"
antes = [0, 3]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [3, 100]
actions = [
  "d dh p1 ????",
  "d dh p2 7h2c",
  "p2 cc",
  "d db 2d7d9h",
  "d db 3c",
  "d db Jh",
  "p2 sm 7h2c",
  "p1 sm",
]
[2]
variant = "NT"
antes = [0, 0, 0, 0]
blinds_or_straddles = [1, 2, 4, -2]
min_bet = 2
starting_stacks = [50, 50, 50, 50]
actions = [
  "d dh p1 ????",
  "d dh p2 ????",
  "d dh p3 ????",
  "d dh p4 ????",
  "p4 cbr 12 # a steal",
  "p1 f",
  "p2 f",
  "p3 f",
]
""",
)
