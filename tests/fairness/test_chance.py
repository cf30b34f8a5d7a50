"""The stream that every card and die comes from. scripts/checks/uniformity tests it at length."""

from collections import Counter

from casino.kit.chance import Stream, mix_seeds


def test_a_bound_that_does_not_divide_the_word_favours_no_number():
    stream, third = Stream(b"key", b"label"), 1 << 30
    thirds = Counter(stream.below(3 * third) // third for _ in range(3000))
    assert all(900 < count < 1100 for count in thirds.values())  # taken modulo, the first would have 1,500


def test_the_order_of_the_seeds_makes_no_difference():
    assert mix_seeds(["Ann:1", "Bob:2"]) == mix_seeds(["Bob:2", "Ann:1"]) != mix_seeds(["Ann:2", "Bob:1"])
