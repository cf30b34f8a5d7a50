"""Each command on a line runs, or the player is told."""

import pytest

from tests.support.house import one_table


@pytest.fixture
def ann(open_house):
    house = open_house(one_table())
    return house.staff("Ann")


def test_commands_after_slow_work_run_when_it_is_done(ann):
    prompts = len(ann.prompts)
    answer = ann.types("reload;;gold;;reload;;north")
    assert answer.index("reloaded") < answer.index("1,000 gold") < answer.index("The green room")
    assert len(ann.prompts) == prompts + 1


@pytest.mark.parametrize("first", ["password", "west", "nonsense"])
def test_commands_after_a_question_or_a_refusal_are_said_not_to_have_run(ann, first):
    assert ann.types(f"{first};;north").endswith("The rest of that line was not run.")
    ann.types("")
    assert ann.table is None
