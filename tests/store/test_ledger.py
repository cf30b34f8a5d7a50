import pytest

from casino.store.ledger import HOUSE, MINT, Ledger

ANN, BOB = "purse:Ann", "purse:Bob"


@pytest.fixture
def ledger(database):
    ledger = Ledger(database, lambda: 100.0)
    ledger.move(50, MINT, ANN, "new character")
    database.keep_step()
    return ledger


def test_a_move_takes_from_one_account_what_it_gives_the_other(ledger, database, onlooker):
    ledger.move(20, ANN, BOB, "gift")
    database.commit()
    assert (ledger.balance(ANN), ledger.balance(BOB)) == (30, 20)
    assert Ledger(onlooker, float).balances() == {(MINT, "gold"): -50, (ANN, "gold"): 30, (BOB, "gold"): 20}
    assert list(ledger.faults()) == []


def test_each_asset_is_counted_apart_and_none_is_held_at_zero(ledger):
    ledger.move(1, MINT, ANN, "bought", "item:ring")
    ledger.move(50, ANN, HOUSE, "bought")
    assert ledger.holdings(ANN) == {"item:ring": 1}
    assert ledger.balances("purse:") == {(ANN, "item:ring"): 1}


@pytest.mark.parametrize(
    ("legs", "why"), [([(ANN, -10), (BOB, 11)], "does not balance"), ([(BOB, 51), (ANN, -51)], "overdrawn")]
)
def test_a_wrong_posting_fails_its_step_and_leaves_no_trace(ledger, database, legs, why):
    with pytest.raises(AssertionError, match=why):
        ledger.post(legs, "gift")
    database.undo_step()
    assert (ledger.balance(ANN), ledger.balance(BOB), list(ledger.faults())) == (50, 0, [])


def test_a_negative_move_cannot_take_from_its_sink(ledger):
    with pytest.raises(AssertionError, match="from its source"):
        ledger.move(-10, BOB, ANN, "gift")


def test_moving_nothing_or_to_oneself_writes_nothing(ledger, database):
    ledger.move(0, ANN, BOB, "gift")
    ledger.move(10, ANN, ANN, "gift")
    assert not database.step_has_written


def test_each_changed_account_is_reported_with_its_new_balance(database, ledger):
    seen = []
    ledger = Ledger(database, float, lambda account: seen.append((account, ledger.balance(account))))
    ledger.move(20, ANN, BOB, "gift")
    assert seen == [(ANN, 30), (BOB, 20)]


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        (
            "UPDATE balances SET amount = 60 WHERE amount = 50",
            "purse:Ann holds 60 gold, but its entries come to 50",
        ),
        ("DELETE FROM entries WHERE amount < 0", "the entries for gold sum to 50, not to zero"),
        ("UPDATE entries SET amount = -amount", "purse:Ann is overdrawn by 50 gold"),
    ],
)
def test_tampering_is_found(ledger, database, tampering, fault):
    database.write(tampering)
    assert fault in ledger.faults()


def test_old_entries_can_be_brought_forward_with_the_books_still_balanced(ledger, database):
    Ledger(database, lambda: 200.0).move(20, ANN, BOB, "gift")
    while ledger.bring_forward(before=150, most=1):
        assert list(ledger.faults()) == []
    assert database.rows("SELECT DISTINCT memo FROM entries") == [("gift",)]
