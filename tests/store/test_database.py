import sqlite3

import pytest
from attrs import define, field

from casino.runtime.undo import Undo
from casino.store.database import is_store_failure
from casino.store.records import Records


@define
class Note:
    words: str
    readers: list[str] = field(factory=list)


def notes(database):
    return Records(database, "note", Note)


def test_a_commit_waits_for_the_disk(database):
    assert (database.value("PRAGMA journal_mode"), database.value("PRAGMA synchronous")) == ("wal", 2)


def test_kept_steps_are_stored_together_at_the_commit(database, onlooker):
    for key in ("a", "b"):
        notes(database).put(key, Note(key))
        database.keep_step()
    assert notes(onlooker).keys() == set()
    database.commit()
    assert notes(onlooker).keys() == {"a", "b"}


def test_undoing_a_step_spares_the_earlier_steps_of_its_turn(database, onlooker):
    notes(database).put("a", Note("kept"))
    database.keep_step()
    notes(database).put("a", Note("undone"))
    notes(database).put("b", Note("undone"))
    database.undo_step()
    database.commit()
    assert notes(onlooker).all() == {"a": Note("kept")}


def test_undoing_empties_the_caches_and_reloads_each_thing_once_ending_with_the_first(database):
    undo = Undo(database)
    reloaded = []
    first, second = (lambda: reloaded.append(("first", len(cache)))), (lambda: reloaded.append(("second", 0)))
    cache = database.new_cache()
    cache["stale"] = 1
    for action in (first, second, second, first):
        undo.add(action)
    undo.undo_step()
    assert reloaded == [("second", 0), ("first", 0)]


def test_a_kept_step_is_not_reloaded_when_a_later_one_is_undone(database):
    undo = Undo(database)
    reloaded = []
    undo.add(lambda: reloaded.append("kept"))
    undo.keep_step()
    undo.undo_step()
    assert reloaded == []


def test_what_a_reload_writes_is_kept(database, onlooker):
    undo = Undo(database)
    notes(database).put("a", Note("undone"))
    undo.add(lambda: notes(database).put("b", Note("mended")))
    undo.undo_step()
    database.commit()
    assert notes(onlooker).keys() == {"b"}


def test_closing_without_a_commit_stores_nothing(database, onlooker):
    notes(database).put("a", Note("lost"))
    database.keep_step()
    database.close()
    assert notes(onlooker).get("a") is None


def test_closing_in_mid_step_lets_go_of_the_file(database, onlooker):
    database.write_many("INSERT INTO records VALUES ('note', ?, '{}')", [("a",), ("b",)])
    database.close()
    onlooker.rows("PRAGMA busy_timeout = 0")
    notes(onlooker).put("c", Note("mine"))
    assert notes(onlooker).keys() == {"c"}


def test_a_snapshot_sees_one_moment(database, onlooker):
    with onlooker.snapshot():
        assert notes(onlooker).keys() == set()
        notes(database).put("a", Note("later"))
        database.commit()
        assert notes(onlooker).keys() == set()
    assert notes(onlooker).keys() == {"a"}


def test_a_full_database_is_the_stores_failure(database):
    database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(sqlite3.Error, match="full") as caught:
        notes(database).put("a", Note("x" * 100_000))
    assert is_store_failure(caught.value)


@pytest.mark.parametrize(
    "sql", ["DELETE FROM nowhere", "INSERT INTO records VALUES (NULL, NULL, NULL)", "VALUES (?)"]
)
def test_faulty_sql_is_a_bug_in_the_step_and_no_reason_to_stop(database, sql):
    with pytest.raises(sqlite3.Error) as caught:
        database.write(sql)
    assert not is_store_failure(caught.value)


def test_records_come_back_whole_and_kinds_are_kept_apart(database):
    note, others = Note("'); DROP TABLE records; -- é♠", ["Ann"]), Records(database, "other", Note)
    notes(database).put("a", note)
    others.put("a", Note("other"))
    others.delete("a")
    assert (notes(database).all(), others.all()) == ({"a": note}, {})


def test_a_field_added_since_a_record_was_stored_takes_its_default(database):
    database.write("INSERT INTO records VALUES ('note', 'a', ?)", b'{"words": "old"}')
    assert notes(database).get("a") == Note("old", [])
