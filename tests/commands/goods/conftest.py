import pytest

from casino.kit.chance import ProvableChance
from casino.kit.skills import CHECK_DIE


@pytest.fixture
def middling_checks(monkeypatch):
    """At a table, every check's die shows 10."""
    roll = ProvableChance.roll
    monkeypatch.setattr(
        ProvableChance, "roll", lambda self, sides=6: 10 if sides == CHECK_DIE else roll(self, sides)
    )
