"""Each of the simulation's checks can fail: plant a fault in the server, and the right one finds it."""

import traceback

import pytest

from casino.games.poker.hand import PokerHand
from casino.runtime import steps
from casino.store.accounts import Accounts
from casino.store.database import Database
from casino.store.hands import Hands
from casino.store.ledger import MINT, Ledger
from casino.tables.accounts import TableAccounts
from casino.tables.clocks import Clocks
from casino.tables.hands.live import LiveHand
from casino.tables.lifecycle import Lifecycle
from casino.tables.output.announcer import Announcer
from casino.tables.output.reports import event_report
from casino.tables.table import Table
from casino.text.output import Gmcp
from casino.text.refusal import Refusal
from casino.text.styled import Text
from tests.simulation import checks
from tests.simulation.run import Evening, Failure

FAULTS = []


def planted(owner, method, found, room="sim-holdem", mishaps=()):
    """The function stands in for the method, and is given the real one first."""

    def declare(fault):
        FAULTS.append(pytest.param(owner, method, fault, found, room, mishaps, id=fault.__name__))

    return declare


@planted(TableAccounts, "cash_out", "books: .* belongs to no character, seat or hand")
def a_leavers_stack_goes_astray(real, accounts, name, amount, payee, asset):
    real(accounts, name, amount, "under the carpet" if asset == "gold" else payee, asset)


@planted(TableAccounts, "settle", "books: gold was made")
def the_mint_tips_a_player(real, accounts, hand, payee):
    real(accounts, hand, payee)
    accounts._ledger.move(1, MINT, payee(hand.start.players[0].name), "tip")


@planted(Table, "report", "winnings: .* but play has moved", room="sim-freezeout")
def a_forfeit_is_not_scored(real, table, kind, asset, gains):
    if kind != "forfeit":
        real(table, kind, asset, gains)


@planted(Ledger, "post", "books: .*item:.* but its entries come to")
def an_item_is_copied(real, ledger, legs, memo, asset="gold"):
    real(ledger, legs, memo, asset)
    if asset.startswith("item:"):
        ledger._add(legs[-1][0], asset, 1)


@planted(steps.Steps, "end_turn", "told: .* before it was stored")
def output_goes_before_the_commit(real, self):
    self.outbox.deliver()
    real(self)


@planted(Hands, "finish", "told: hand .* was said to end")
def a_result_is_not_kept(real, hands, number, *arguments):
    hands.discard(number)


@planted(LiveHand, "replay", "told: .* as its journal never had it", mishaps=["crash in a step"])
def a_hand_resumes_with_other_cards(real, number, journal, game):
    return real(number, [journal[0].replace(b'"secret":"', b'"secret":"00'), *journal[1:]], game)


@planted(Ledger, "post", "told: .* was told of a purse")
def a_gain_is_told_and_taken_back(real, ledger, legs, memo, asset="gold"):
    ledger._database.write("SAVEPOINT planted")
    real(ledger, legs, memo, asset)
    if (memo, asset) == ("test", "gold"):
        ledger._database.write("ROLLBACK TO planted")
        ledger._cache.clear()


@planted(PokerHand, "seat_view", "secrecy: .* was sent")
def hole_cards_are_in_everyones_gmcp(real, hand, name):
    return real(hand, name) | {"held": hand.cards.get(name)}


@planted(Announcer, "report_events", "secrecy: .* was sent")
def private_events_are_in_everyones_gmcp(real, announcer, hand):
    for event, audience in hand.engine.events[hand.events_observed :]:
        announcer.table.room.tell(Gmcp("Casino.Event", event_report(hand, event, audience)))


@planted(PokerHand, "face_up_hand", "secrecy: .* was sent")
def a_result_shows_cards_that_won_unseen(real, hand, name):
    return {"cards": hand.cards[name]}


@planted(Announcer, "prompt", "secrecy: .* was sent", room="sim-dragon-house")
def a_hand_is_read_out_to_the_room(real, announcer, player):
    real(announcer, player)
    if announcer.table.in_hand(player.name):
        announcer.table.room.tell(announcer.table.hand.engine.describe_hand(player.name))


@planted(Announcer, "new_hand", "secrecy: .* was sent a secret", room="sim-leng")
def the_dices_secret_is_told_too_soon(real, announcer, hand):
    announcer.table.room.tell(Text(hand.start.secret))


@planted(steps.Steps, "note_failure", "secrecy: the log says", mishaps=["bug in a step"])
def an_exceptions_message_is_logged(real, self, error, what):
    steps.log.error("A step failed.\n%s", "".join(traceback.format_exception(error)))


@planted(Lifecycle, "settle", "steps: a step raised ZeroDivisionError")
def settling_raises(real, lifecycle, hand):
    return 1 / 0


@planted(PokerHand, "describe_turn", "steps: a drawing raised ZeroDivisionError")
def a_drawing_raises(real, hand, name):
    return Text(lambda screen: 1 / 0)


@planted(PokerHand, "time_out", "steps: a step raised UnheardRefusal")
def a_timer_refuses(real, hand, name):
    raise Refusal("No.")


@planted(Clocks, "_start", "progress: nothing has happened")
def no_turn_is_timed(real, clocks, seat):
    pass


@planted(Table, "_advance", "memory: the .* table is .* but is stored as")
def a_table_changes_after_it_is_saved(real, table):
    real(table)
    table.state.hands_played += 1


@planted(Table, "reload", "memory: |books: |steps: |told: ", mishaps=["bug at a step's end"])
def a_table_is_not_rebuilt_after_a_failed_step(real, table):
    pass


@planted(
    Database,
    "undo_step",
    "memory: .* in memory, but not in the store",
    room="sim-freezeout",
    mishaps=["bug at a step's end"],
)
def balances_outlive_a_failed_step(real, database):
    database._caches.clear()
    real(database)


@planted(Accounts, "set_profile", "memory: .*profile")
def profiles_are_not_saved(real, accounts, name, profile):
    pass


@pytest.mark.parametrize(("owner", "method", "fault", "found", "room", "mishaps"), FAULTS)
def test_a_planted_fault_is_found(tmp_path, monkeypatch, owner, method, fault, found, room, mishaps):
    real = getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *arguments, **keywords: fault(real, *arguments, **keywords))
    for check in ("memory", "books"):  # these see most faults, and might get there before the one on trial
        if check not in found:
            monkeypatch.setattr(checks, check, lambda house: iter(()))
    with Evening(tmp_path, 1, [room], mishaps) as evening, pytest.raises(Failure, match=found):
        for _ in range(10):
            evening.play(400)
