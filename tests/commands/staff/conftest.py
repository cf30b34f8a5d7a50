import pytest

from tests.support.house import one_table


@pytest.fixture
def house(open_house):
    return open_house(one_table(turn_seconds=600))
