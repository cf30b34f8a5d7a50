"""How much of one turn each kind of work may take. The rest waits for the next turn.

Every answer waits for its turn to end, so together these set the longest wait that a player can meet.
"""

# Commands and long work (scheduler.py), all together. Long work is house players' thinking, speech to a
# crowd, sweeping and RELOAD.
WORK_SECONDS = 0.003
MOST_WORK_SECONDS = 0.05  # after a commit that took as long
COMMANDS_EACH = 10  # in one client's burst
# While work keeps coming, a turn takes in this many rounds of the loop, or WORK_SECONDS (steps.py).
ROUNDS = 8

# The time is looked at only between slices, so each must be small.
LISTENERS_A_SLICE = 500
HANDS_A_SLICE, ENTRIES_A_SLICE = 10, 50  # swept from the history and the ledger
STANDINGS_A_SLICE = 100  # swept from old boards
RECORDS_A_SLICE = 50  # looked at, of each day's totals

# The thread (worker.py) takes no time from the loop. Each address may have one job on it.

# Output (outbox.py), in clients written to. A message to more than CROWD waits behind answers and tables.
WRITES, CROWD_WRITES = 300, 25
CROWD = 100
WRITE_SECONDS = 0.002  # between turns while output waits, so that the gateway keeps up
