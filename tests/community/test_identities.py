import re

import pytest

from casino.world import tickets
from casino.world.ssh_keys import SshKey, SshKeys
from tests.support.house import PASSWORD, Guest, one_table
from tests.tables.playing import await_turn, calls, play_hand, play_until

KEY = "SHA256:abc"
# Where a name rightly stays.
HISTORY = {"hands", "hand_players", "entries", "staff_log", "former_names"}
LAST_HAND = r'"carry":.*?,"secret":'  # what it left at its table, such as who had paid the blinds


def holders_of(house, name):
    """Every row that has the name anywhere in it."""
    tables = {
        table for (table,) in house.database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    }
    return [
        (table, row)
        for table in sorted(tables - HISTORY)
        for row in house.database.rows(f"SELECT * FROM {table}")
        if name.lower() in re.sub(LAST_HAND, "", repr(row)).lower()
    ]


def deletes(guest):
    assert "for good" in guest.types("delete character")
    answer = guest.types(PASSWORD)
    guest.house.wait(1)
    return answer + guest.heard()


@pytest.fixture
def zed(house, boss):
    """A character with a hand in everything, who is now standing in the foyer."""
    zed, ann = house.seat("Zedrick", "Ann", buy_in=300)
    play_hand(house, [zed, ann], calls)
    house.give("Zedrick", 1, "item:hat")
    for guest in (zed, ann):
        guest.types("leave")
        guest.types("yes")
    zed.types("tournament create holdem players 2 fee 10")
    ann.types("tournament join zedrick")
    play_until(house, [zed, ann], lambda: not house.casino.tournaments.live)
    bob, cy, dee = map(house.guest, ("Bob", "Cyd", "Dee"))
    dee.drops()
    for guest, typed in (
        (
            zed,
            "goto foyer;;chat hello;;tell dee later;;tell ann now;;ignore cyd;;report cyd rude",
        ),
        (zed, "club create Night Owls;;club invite ann;;club invite boss;;friend add ann;;friend add bob"),
        (ann, "goto foyer;;club join night owls;;friend add zedrick;;tell zedrick hi;;give 5 to zedrick"),
        (zed, "club say psst;;describe Tall."),
        (bob, "table create holdem;;invite zedrick"),
        (cy, "ignore zedrick"),
        (boss, "tournament create holdem private at fri 20:00;;tournament invite zedrick"),
        (boss, "mute zedrick 1s"),
    ):
        guest.types(typed)
    house.wait(2)
    house.do(SshKeys(house.world).put, "Zedrick", [SshKey(KEY, proved=True)])
    house.do(tickets.issue, house.world, zed.session.character)
    house.do(house.casino.tables.services.losses.charge, "Zedrick", 30)
    zed.types("tell boss bye")
    boss.types("tell zedrick bye")
    held = {row[0] if table == "records" else table for table, row in holders_of(house, "Zedrick")}
    assert held >= {
        *(
            "characters",
            "balances",
            "scores",
            "standings",
            "sanctions",
            "reports",
            "friend_requests",
            "clubs",
        ),
        *("club_members", "club_invitations", "tournament_guests", "channel", "letterbox", "tells", "ticket"),
        *("ssh-keys", "ssh-key-provers", "private-table", "tournament", "table", "house-losses"),
    }
    return zed


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.parametrize("fate", ["renamed", "deleted"])
def test_a_name_is_left_nowhere_but_in_history(house, boss, zed, fate, crashes, monkeypatch):
    with monkeypatch.context() as patch:
        if crashes:  # before the sweep has begun
            patch.setattr(house.casino.identities, "resume", lambda: None)
        answer = boss.types("rename zedrick to quill") if fate == "renamed" else deletes(zed)
    assert ("now called Quill" if fate == "renamed" else "is deleted") in answer and zed.closed
    if crashes:
        house.crash_and_restart()
    assert holders_of(house, "Zedrick") == []
    assert house.database.rows("PRAGMA foreign_key_check") == []
    assert "not given twice" in Guest(house).types(f"create zedrick {PASSWORD}")
    ann = house.guest("Ann")
    assert "proof of hand 1 holds" in ann.types("verify 1")
    assert ("Quill" if fate == "renamed" else "(deleted") in ann.types("tournament status 1")


def test_all_that_is_theirs_follows_a_new_name(house, boss, zed):
    asked = (
        "score",
        "inventory",
        "gold",
        "history",
        "history 1",
        "verify 1",
        "review 1",
        "ignore",
        "friends",
    )
    before = [zed.types(line) for line in asked]
    allowance = house.casino.tables.services.losses.allowance("Zedrick")
    boss.types("rename Zedrick Quill")
    quill = house.guest("Quill")
    assert "changed your name to Quill" in quill.types("messages")
    after = [quill.types(line) for line in asked]
    assert [each.replace("Quill", "Zedrick") for each in after] == before
    assert house.casino.tables.services.losses.allowance("Quill") == allowance
    assert SshKeys(house.world).opened_by(KEY, "") == "quill"
    assert "Quill" in house.guest("Cyd").types("ignore")
    assert "Quill" in house.guest("Dee").types("messages")
    assert "You tell Quill" in boss.types("reply well met")
    assert "private room" in quill.types("goto bob.table")
    assert "Welcome back, Quill" in Guest(house).types(f"connect zedrick {PASSWORD}")


def test_a_ban_follows_a_new_name(house, boss):
    house.guest("Ann")
    boss.types("ban ann 1d;;rename ann bea")
    for name in ("Ann", "Bea"):
        assert "banned" in Guest(house).types(f"connect {name} {PASSWORD}")


def test_a_former_name_is_free_only_to_its_owner(house, boss):
    house.guest("Ann"), house.guest("Bob")
    boss.types("rename ann bea")
    assert "not given twice" in boss.types("rename bob ann")
    assert "is taken" in boss.types("rename bob bea")
    assert "kept for the house" in boss.types("rename bob dealer")
    assert "now called Ann" in boss.types("rename bea ann")
    assert "Once called Bea." in boss.types("whois ann")


def test_a_booking_goes_with_its_hosts_new_name(house, boss):
    house.guest("Zedrick").types("tournament create holdem at fri 20:00 weekly;;tournament leave")
    assert "now called" in boss.types("rename zedrick quill")
    assert holders_of(house, "Zedrick") == []
    quill = house.guest("Quill")
    assert "You are the host of Quill's" in quill.types("delete character")
    assert "Quill's" in quill.types("tournament cancel")


@pytest.mark.parametrize(
    ("typed", "tie"),
    [
        ("goto green;;buyin", "seated"),
        ("tournament create holdem", "entered"),
        ("table create holdem", "the host"),
    ],
)
def test_nobody_is_renamed_or_deleted_in_the_middle_of_a_game(house, boss, typed, tie):
    ann = house.guest("Ann")
    ann.types(typed)
    assert f"Ann is {tie}" in boss.types("rename ann bea")
    assert f"You are {tie}" in ann.types("delete character")


def test_someone_who_has_left_an_open_hand_keeps_their_name_until_it_ends(house, boss):
    guests = house.seat("Ann", "Bob", "Cyd")
    leaver = await_turn(house, guests)
    leaver.types("leave")
    leaver.types("yes")
    assert re.search("seated|hand that is not over", boss.types(f"rename {leaver.name} bea"))


def test_a_mute_follows_a_new_name(house, boss):
    ann = house.guest("Ann")
    boss.types("mute ann 1h")
    assert "muted" in ann.types("say hello")
    boss.types("rename ann bea")
    boss.types("yes")
    bea = Guest(house)
    bea.types(f"connect Bea {PASSWORD}")
    assert "muted" in bea.types("say hello")


def test_deletion_needs_the_password_and_is_no_way_out_of_a_mute(house, boss):
    ann = house.guest("Ann")
    for answer in ("", "yes", "wrong password"):
        ann.types("delete character")
        assert "Nothing has been deleted" in ann.types(answer)
    ann.types("delete character")
    boss.types("mute ann 1h")
    assert "while muted" in ann.types(PASSWORD)


def test_deleting_earns_no_new_purse_and_returns_the_old_one(open_house):
    house = open_house(one_table(), config="[limits]\nnew_accounts_per_day = 1")
    deletes(house.guest("Ann"))
    assert house.world.ledger.balances() == {}
    assert "Too many characters" in Guest(house).types(f"create Bea {PASSWORD}")


def test_a_report_outlasts_its_suspect(house, boss):
    ann, bob = house.guest("Ann", address="203.0.113.9"), house.guest("Bob")
    ann.types("tell bob you toad;;give 500 to bob")
    bob.types("report ann abuse")
    deletes(ann)
    shown = boss.types("reports 1")
    assert "203.0.113.9" in shown and "you toad" in shown and "deleted" in shown
    assert "gift to Bob" in boss.types("transfers ann")
