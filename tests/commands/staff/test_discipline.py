import pytest

from casino.world import tickets
from tests.support.house import PASSWORD, Guest


def tries_to_connect(house, name, **how):
    guest = Guest(house, **how)
    reply = guest.heard() if guest.closed else guest.types(f"connect {name} {PASSWORD}")
    return reply if guest.closed else "in"


def test_a_kick_closes_the_connection_and_leaves_the_hand_alone(house, boss):
    ann, bob = house.seat("Ann", "Bob")
    house.wait(3)
    engine, stack = bob.table.hand, ann.stack
    assert boss.types("kick ann Mind your manners.") == "Ann has been shown out."
    assert ann.closed and "The staff show you out. Reason: Mind your manners." in ann.heard()
    assert bob.table.hand is engine and house.guest("Ann").stack == stack


def test_a_kicked_page_cannot_come_back_by_its_ticket(house, boss):
    house.guest("Ann")
    ticket = tickets.issue(house.world, house.world.people.named("Ann"))
    boss.types("kick Ann")
    assert "log in with your password" in Guest(house).types(f"resume Ann {ticket}")
    assert boss.types("kick Ann") == "Ann is not connected."


@pytest.mark.parametrize("line", ["kick Boss", "mute boss 1h", "ban BOSS 1h"])
def test_staff_cannot_be_put_out_from_inside_the_game(boss, line):
    assert "Boss is on the staff" in boss.types(line)


def test_a_mute_lasts_its_term_through_a_restart(house, boss):
    ann = house.guest("Ann")
    boss.types("mute ann 30m shouting")
    assert ann.heard().endswith("The staff mute you for 30 minutes. Reason: shouting")
    assert boss.types("mutes") == "Ann: for 30 minutes, by Boss. Reason: shouting"
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert "muted you" in ann.types("say hello")
    house.wait(1800)
    assert "You say" in ann.types("say hello")
    assert house.guest("Boss").types("mutes") == "Nobody is muted."


def test_someone_offline_can_be_muted_and_unmuted(house, boss):
    house.guest("Ann").drops()
    boss.types("mute Ann 1d")
    ann = house.guest("Ann")
    assert "muted you" in ann.types("say hello")
    assert boss.types("unmute ann") == "Ann may talk again."
    assert "You say" in ann.types("say hello")
    assert "is not muted" in boss.types("unmute ann")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("45s", "for 45 seconds"),
        ("2H", "for 2 hours"),
        ("2 days", "for 2 days"),
        ("for 3 Weeks", "for 21 days"),
        ("for 10 min and a reason", "for 10 minutes"),
        ("forever", "for good"),
        ("for ever", "for good"),
    ],
)
def test_a_term_is_read_as_people_write_it(house, boss, typed, meant):
    house.guest("Ann").drops()
    assert boss.types(f"ban Ann {typed}") == f"Ann is banned {meant}."


@pytest.mark.parametrize("term", ["5", "0m", "-1h", "cheating", "5 cheating", "9" * 400 + "d"])
def test_a_term_that_makes_no_sense_bans_nobody(house, boss, term):
    ann = house.guest("Ann")
    assert "is not a length of time" in boss.types(f"ban Ann {term}")
    assert not ann.closed and boss.types("bans") == "Nobody is banned."


def test_a_banned_name_is_out_until_its_term_ends_and_keeps_its_gold(house, boss):
    ann, _ = house.seat("Ann", "Bob")
    boss.types("ban ann 7d cheating")
    assert ann.closed
    house.crash_and_restart()
    assert tries_to_connect(house, "ANN") == "You are banned from the casino for 7 days. Reason: cheating"
    house.wait(7 * 86400)
    assert house.guest("Ann").purse == 1000


def test_only_its_owner_learns_why_a_name_is_banned(house, boss):
    house.guest("Ann")
    boss.types("ban ann 7d cheating")
    assert Guest(house).types("connect Ann guessing") == "That is the wrong password. Give your name again."


@pytest.mark.parametrize(
    ("target", "inside", "outside"),
    [
        ("203.0.113.7", "203.0.113.7", "203.0.113.8"),
        ("203.0.113.9/24", "203.0.113.255", "203.0.114.0"),
        ("2001:DB8::/32", "2001:db8:ffff::1", "2001:db9::"),
        ("::/0", "2001:db8::1", "203.0.113.7"),
    ],
)
def test_an_address_ban_covers_exactly_its_network(house, boss, target, inside, outside):
    ann, bob = house.guest("Ann", address=inside), house.guest("Bob", address=outside)
    at_the_door = Guest(house, address=inside)
    boss.types(f"ban {target} forever")
    assert ann.closed and not bob.closed
    assert "Your address is banned" in at_the_door.types(f"create Cat {PASSWORD}")
    assert house.world.people.find("Cat") is None
    assert "Your address is banned from the casino for good." in tries_to_connect(
        house, "Bob", address=inside
    )
    assert tries_to_connect(house, "Ann", address=outside) == "in"
    assert "is lifted" in boss.types(f"unban {target}")
    assert tries_to_connect(house, "Ann", address=inside) == "in"


def test_a_ban_is_deleted_two_days_after_it_ends(house, boss):
    for line in ("ban 203.0.113.7 1h", "ban 203.0.113.8 4d", "ban 203.0.113.9 forever"):
        boss.types(line)
    for days, kept in ((2, "789"), (1, "89"), (4, "9")):
        house.wait(days * 86400)
        house.do(house.world.sweep.run_if_due)
        stored = house.database.column("SELECT target FROM sanctions ORDER BY target")
        assert stored == [f"203.0.113.{last}" for last in kept]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ban 127.0.0.0/8 1h", "would ban you too"),
        ("ban 203.0.113 1h", "is not a name, an address or a network"),
        ("ban Nobody 1h", "Nobody called"),
        ("unban Ann", "There is no ban"),
        ("mute Ann forever", "A mute must end"),
    ],
)
def test_a_mistake_is_explained(house, boss, line, cause):
    house.guest("Ann")
    assert cause in boss.types(line)


def test_whois_gives_what_a_ban_needs(house, boss):
    house.guest("Ann", address="203.0.113.7")
    boss.types("mute Ann 2h")
    report = boss.types("whois ann")
    assert "connected from 203.0.113.7" in report and "Muted for 2 hours, by Boss." in report
