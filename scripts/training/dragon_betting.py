"""Learns Dragon-Deck's betting in a crowd, by discounted counterfactual regret minimisation.

Each hand has its own number of players, depth of stacks and size of forced bet. It is played with every grade
at once: a move changes the chances of the mover's grades. Every likely move is followed, and a sample of the
rest. Some of the learner's rivals play by rules of thumb. The players' cards are taken to be independent.
Amounts are in antes.
"""

from collections import namedtuple

import numpy as np
from numba import njit
from numba.extending import register_jitable
from training.dragon_rules import BOLD_PARTS, COUNT, PARTS, Rules, compiled, play_rule
from training.dragon_state import SEATS, STATE, make_move, next_actor, open_round, turn_of

from casino.games.dragon.house import spots
from casino.games.dragon.house.hands import GRADES
from casino.games.dragon.house.spots import FIRST_RAISE, FOLD, MOVES, SIZES, STAY

for function in (
    spots.band,
    spots.chart_of,
    spots.spot_of,
    spots.price_of,
    spots.odds_of_lower,
    spots.is_charted,
):
    register_jitable(function)

RAISES = np.minimum(SIZES, 5)  # as a rule compares them with the size that it wants
FORCED_BETS = (0.1, 0.2, 0.1, 0.03, 0.1, 0.5, 0.1)
MOST_SPOTS, MOST_TURNS = 100_000, 200
BY_RULES = 0.7  # how often each of the learner's rivals plays by a rule
TRIALS = 150  # the hands that each rule plays before the best are bred
NO_RULE = -1
DOUBT = 0.05  # the weight of what follows a move that the learner would never make
TREMBLE = 1e-4
FORGIVEN = 0.7  # what is left of a negative regret after each batch of hands

# By spot: its row in the rest, regrets, the sum of strategies, the sum of chances to win, and their weights.
Memory = namedtuple("Memory", "rows used regrets strategies chances weights visits")
# By turn of the hand being played, so that nothing is allocated; and the rules, by number and round.
Scratch = namedtuple("Scratch", "states ranges mixes values tried worths rules")
# Numbers of players, in turn; the range of kitties; the hands in a batch; and whether its rules are bold.
Table = namedtuple("Table", "crowds least most hands bold")


def new_memory():
    by_move = (MOST_SPOTS, MOVES, GRADES)
    return Memory(
        np.zeros((spots.CHARTS, spots.SPOTS), np.int32),
        np.zeros(1, np.int32),
        np.zeros(by_move, np.float32),
        np.zeros(by_move, np.float32),
        np.zeros((MOST_SPOTS, GRADES)),
        np.zeros(MOST_SPOTS),
        np.zeros(MOST_SPOTS, np.int64),
    )


def new_scratch():
    shapes = ((SEATS, GRADES), (MOVES, GRADES), (MOVES, GRADES), (MOVES,), (GRADES,))
    arrays = (np.zeros((MOST_TURNS, *shape), np.float32) for shape in shapes)
    return Scratch(np.zeros(MOST_TURNS, STATE), *arrays, None)


# The grades.


@compiled
def draw(state, ranges, drawn, draws):
    for seat in range(state.dealt):
        for final in range(GRADES):
            drawn[seat, final] = 0
        for first in range(GRADES if state.live[seat] else 0):
            for final in range(GRADES):
                drawn[seat, final] += ranges[seat, first] * draws[first, final]


@compiled
def before_draw(worth, final_worth, draws):
    for first in range(GRADES):
        total = np.float32(0)
        for final in range(GRADES):
            total += draws[first, final] * final_worth[final]
        worth[first] = total


@compiled
def show_down(state, ranges, learner, prize, worth):
    for grade in range(GRADES):
        worth[grade] = prize
    for seat in range(state.dealt):
        if state.live[seat] and seat != learner:
            below = np.float32(0)
            for grade in range(GRADES):
                worth[grade] *= below + ranges[seat, grade] / 2
                below += ranges[seat, grade]


# The learning.


@compiled
def match_regrets(regrets, turn, price, mix, totals):
    """Fills `mix` with each move's chance for each grade."""
    for grade in range(GRADES):
        totals[grade] = 0
    for move in range(MOVES):
        allowed = np.float32(spots.is_charted(turn, price, move))
        floor = np.float32(1e-12 if move == STAY else 1e-14)
        for grade in range(GRADES):
            mix[move, grade] = allowed * max(regrets[move, grade], floor)
            totals[grade] += mix[move, grade]
    for move in range(MOVES):
        for grade in range(GRADES):
            mix[move, grade] /= totals[grade]


@compiled
def share_of(mix, held):
    total = np.float32(0)
    for grade in range(GRADES):
        total += held[grade] * (mix[grade] + np.float32(TREMBLE))
    return total


@compiled
def step_down(scratch, at, me, move, is_last):
    """Copies the hand to the next turn and makes the move there. Returns its cost, and its likelihood."""
    scratch.states[at + 1] = scratch.states[at]
    ranges, after, mix = scratch.ranges[at], scratch.ranges[at + 1], scratch.mixes[at, move]
    for seat in range(scratch.states[at].dealt):
        for grade in range(GRADES):
            after[seat, grade] = ranges[seat, grade]
    share = share_of(mix, ranges[me])
    for grade in range(GRADES):
        after[me, grade] *= (mix[grade] + np.float32(TREMBLE)) / share
    return make_move(scratch.states[at + 1], me, move, is_last), share


@compiled
def note_chances(memory, scratch, draws, at, learner, row, weight):
    state, chances = scratch.states[at], scratch.worths[at]
    if state.drawn:
        show_down(state, scratch.ranges[at], learner, 1.0, chances)
    else:
        draw(state, scratch.ranges[at], scratch.ranges[at + 1], draws)
        show_down(state, scratch.ranges[at + 1], learner, 1.0, scratch.worths[at + 1])
        before_draw(chances, scratch.worths[at + 1], draws)
    for grade in range(GRADES):
        memory.chances[row, grade] += weight * chances[grade]
    memory.weights[row] += weight


@compiled
def tries(share):
    """Whether to try a raise that is made this often: 0, or how many tries this one stands for."""
    likelihood = min(6 * (share + 0.05), 1.0)
    return 1 / likelihood if np.random.random() < likelihood else 0.0


@compiled
def pick_answers(turn, mix, held, weights):
    """Fills `weights` for a rival's moves: 0 for those not followed, and 1 in all.

    The moves are laid end to end, and cut at even steps from a random start, so one is always picked.
    """
    # A fold that ends the hand costs nothing to count exactly.
    first = STAY if turn.rivals == 1 else FOLD
    weights[FOLD] = share_of(mix[FOLD], held) - TREMBLE if first == STAY else 0.0
    rest, left, total = max(1 - weights[FOLD], TREMBLE), np.random.random(), 0.0
    for move in range(first, MOVES):
        share = share_of(mix[move], held) / rest * mix[move].any()
        length = min(share + 0.004, 1.0) if share else 0.0
        left -= length
        weights[move] = share / length if left < 0 else 0.0
        left += left < 0
        total += weights[move]
    for move in range(first, MOVES):
        weights[move] *= rest / total


@compiled
def row_of(memory, turn, price):
    chart, spot = spots.chart_of(turn), spots.spot_of(turn, price)
    if not memory.rows[chart, spot] and memory.used[0] < MOST_SPOTS - 1:
        memory.used[0] += 1
        memory.rows[chart, spot] = memory.used[0]
    return memory.rows[chart, spot]


@compiled
def note_strategy(sums, mix, held, weight):
    for move in range(MOVES):
        for grade in range(GRADES):
            sums[move, grade] += np.float32(weight) * held[grade] * mix[move, grade]


@compiled
def learn(regrets, mix, values, tried, weight, worth):
    """Measures each move against staying in, which is always tried. A fold's value is always 0."""
    for grade in range(GRADES):
        worth[grade] = values[STAY, grade]
    for move in range(MOVES):
        for grade in range(GRADES if tried[move] else 0):
            worth[grade] += tried[move] * mix[move, grade] * (values[move, grade] - values[STAY, grade])
    for move in range(MOVES):
        for grade in range(GRADES):
            gain = (
                tried[move] * (values[move, grade] - values[STAY, grade]) + values[STAY, grade] - worth[grade]
            )
            regrets[move, grade] += np.float32(weight) * gain


@compiled
def play(memory, scratch, draws, at, learner, weight):
    """Leaves in `scratch.worths[at]` what the rest of the hand brings the learner, by grade.

    `weight` is how much this line of play counts for; at 0 nothing is learnt.
    """
    state, ranges, worth = scratch.states[at], scratch.ranges[at], scratch.worths[at]
    me, after = next_actor(state), scratch.worths[at + 1]
    if turn_of(state, learner).rivals == 0 or (me < 0 and state.drawn):
        show_down(state, ranges, learner, state.pot, worth)
        return 0
    if me < 0:
        scratch.states[at + 1] = state
        second = scratch.states[at + 1]
        second.drawn, second.stack = 1, state.stack - state.level
        open_round(second)
        draw(state, ranges, scratch.ranges[at + 1], draws)
        play(memory, scratch, draws, at + 1, learner, weight)
        before_draw(worth, after, draws)
        return 0

    turn = turn_of(state, me)
    price = spots.price_of(turn, np.random.random())
    row, mix, tried = row_of(memory, turn, price), scratch.mixes[at], scratch.tried[at]
    if state.rules[me] == NO_RULE:
        match_regrets(memory.regrets[row], turn, price, mix, worth)
        note_strategy(memory.strategies[row], mix, ranges[me], weight)
    else:
        rule, sizes = scratch.rules[state.rules[me], state.drawn], RAISES[: len(RAISES) * (turn.depth > 1e-9)]
        growth, may_pass = state.pot / state.dealt, not (state.level or turn.last)
        play_rule(rule, sizes, turn.raises, turn.price, growth, float(turn.rivals), may_pass, mix)

    if me != learner:
        pick_answers(turn, mix, ranges[me], tried)
        worth[:] = 0
        for move in range(MOVES):
            if tried[move]:
                step_down(scratch, at, me, move, turn.last)
                play(memory, scratch, draws, at + 1, learner, weight * tried[move])
                for grade in range(GRADES):
                    worth[grade] += tried[move] * after[grade]
        return 0

    memory.visits[row] += weight > 0
    if weight and (np.random.random() < 0.2 or not memory.weights[row]):
        note_chances(memory, scratch, draws, at, learner, row, weight)
    values = scratch.values[at]
    for move in range(MOVES):
        tried[move] = move == STAY or mix[move].any()
        if tried[move] and move >= FIRST_RAISE:
            tried[move] = tries(share_of(mix[move], ranges[me]))
        if tried[move] and move != FOLD:
            cost, share = step_down(scratch, at, me, move, turn.last)
            weighted = weight * (share + DOUBT) * tried[move]
            play(memory, scratch, draws, at + 1, learner, weighted)
            for grade in range(GRADES):
                values[move, grade] = after[grade] - cost
    learn(memory.regrets[row], mix, values, tried, weight / state.pot, worth)
    return 0


@compiled
def play_hand(memory, scratch, dealt, draws, table, number, own_rule):
    """Returns what one seat wins. That seat learns, unless it is given a rule to try against self-play.

    `dealt` is the chance of each first grade, and `draws` that of each final grade after it.
    """
    players, learns = table.crowds[number % len(table.crowds)], own_rule == NO_RULE
    state, learner = scratch.states[0], np.random.randint(players)
    state.dealt, state.pot, state.drawn, state.leader = players, players, 0, -1
    state.opening, state.opening_size = spots.QUIET, 0
    state.forced = FORCED_BETS[number % len(FORCED_BETS)]
    state.stack = table.least * (table.most / table.least) ** (number * 0.618034 % 1)  # evenly, not at random
    for seat in range(SEATS):
        state.live[seat] = seat < players
        by_rule = learns and np.random.random() < BY_RULES
        state.rules[seat] = np.random.randint(len(scratch.rules)) if by_rule else NO_RULE
        for grade in range(GRADES):
            scratch.ranges[0, seat, grade] = dealt[grade]
    state.rules[learner] = own_rule
    open_round(state)
    play(memory, scratch, draws, 0, learner, 1.0 * learns)
    won = -1.0
    for grade in range(GRADES):
        won += dealt[grade] * scratch.worths[0, grade]
    return won


@njit
def seed(number):
    np.random.seed(number)


@njit
def play_hands(memory, scratch, dealt, draws, table, first, count, own_rule):
    won = 0.0
    for number in range(first, first + count):
        won += play_hand(memory, scratch, dealt, draws, table, number, own_rule)
    return won


def forget(memory, batch):
    """Early hands were played badly, so they count for less and less."""
    kept, used = (batch + 1) / (batch + 2), slice(memory.used[0] + 1)
    for sums in (memory.weights, memory.chances, memory.strategies):
        sums[used] *= kept**3
    memory.regrets[used] *= np.where(memory.regrets[used] > 0, kept, FORGIVEN)


def train(joint, number, tables, batches):
    """`joint` is how often each first grade ends as each final grade."""
    memory, scratch = new_memory(), new_scratch()
    dealt = joint.sum(axis=1).astype(np.float32)
    draws = (joint / dealt[:, None]).astype(np.float32)
    breeds = [
        (table, Rules([number, place], BOLD_PARTS if table.bold else PARTS), [])
        for place, table in enumerate(tables)
    ]
    seed(number)
    for batch in range(batches):
        for table, rules, winners in breeds:
            trying = (memory, scratch._replace(rules=rules.by_round), dealt, draws, table, 0, TRIALS)
            won = np.array([play_hands(*trying, rule) for rule in range(COUNT)])
            winners.append(rules.breed(won))
            # The first winners won against bad play, and are dropped as it improves.
            learning = scratch._replace(rules=np.concatenate(winners[len(winners) // 4 :]))
            play_hands(memory, learning, dealt, draws, table, batch * table.hands, table.hands, NO_RULE)
        forget(memory, batch)
    return memory
