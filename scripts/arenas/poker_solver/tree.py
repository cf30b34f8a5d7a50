"""Every course that the betting can take, by the solver's own sizes. Player 0 has the button."""

from attrs import define, field

FOLD, CALL = "fold", "call"
# In pots, for each bet of a round. One can also go all in.
SIZES = ((0.5, 1, 2), (0.6, 1.2), (0.9,), ())


@define(eq=False)
class Node:
    """Amounts are in big blinds. A move is FOLD, CALL or a raise's size in pots; the last raise is all in."""

    number: int
    round: int
    turn: int  # who is due, or who has folded; -1 at a showdown
    paid: tuple[float, float]
    moves: dict = field(factory=dict)


def betting_tree(rounds, stack, small_blind, ante):
    """Its nodes by number, from the root."""
    nodes = []

    def add(round, turn, paid):
        nodes.append(Node(len(nodes), round, turn, paid))
        return nodes[-1]

    def decision(round, turn, paid, bets, opened):
        node, level = add(round, turn, paid), max(paid)

        def paying(amount):
            return (paid[0], amount) if turn else (amount, paid[1])

        if paid[turn] < level:
            node.moves[FOLD] = add(round, turn, paid)
        if level == stack or (opened and round == rounds - 1):
            node.moves[CALL] = add(round, -1, paying(level))
        elif opened:
            node.moves[CALL] = decision(round + 1, 1, paying(level), 0, False)
        else:
            node.moves[CALL] = decision(round, 1 - turn, paying(level), 0, True)
        if level < stack:
            sizes = SIZES[bets]
            amounts = [to for size in sizes if (to := level * (1 + 2 * size)) < 0.7 * stack]
            for to in (*amounts, stack):
                node.moves[(to / level - 1) / 2] = decision(round, 1 - turn, paying(to), bets + 1, True)
        return node

    decision(0, 0, (small_blind + ante, 1 + ante), 0, False)
    return nodes
