from tests.games.poker.oracle import compare_hand


def test_random_hands_with_short_unequal_stacks_agree_with_pokerkit():
    assert sum(map(compare_hand, range(400))) > 300
