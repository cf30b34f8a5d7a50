from contextlib import closing

import pytest

from casino.store import folder
from casino.store.database import Database


@pytest.fixture
def database(tmp_path):
    with closing(folder.claim(tmp_path)), closing(Database(folder.connect(tmp_path))) as database:
        yield database


@pytest.fixture
def onlooker(database, tmp_path):
    """A second connection, which sees only what has been committed."""
    with closing(Database(folder.connect(tmp_path))) as onlooker:
        yield onlooker
