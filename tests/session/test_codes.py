import pytest

from tests.support.house import PASSWORD, TRUSTED, Guest, one_table


def opened(open_house, registration):
    house = open_house(one_table())
    house.guest("Boss"), house.guest("Ann")
    house.do(house.world.people.accounts.set_staff, "Boss", True)
    (house.path / "config.toml").write_text(f'{TRUSTED}[players]\nregistration = "{registration}"')
    house.crash_and_restart()
    return house, house.guest("Boss")


def invitation(boss):
    return boss.types("invitation").splitlines()[0].split()[-1]


def chooses(guest, password):
    assert guest.prompts[-1] == "New password: "
    guest.types(password)
    assert "has been changed" in guest.types(password)


@pytest.mark.parametrize("line", ["Bea", "create Bea", "create Bea secret", 'cr "Bea" "secret"'])
def test_closed_registration_lets_in_only_those_who_have_a_character(open_house, line):
    house, boss = opened(open_house, "closed")
    assert "no new characters" in Guest(house).types(line)
    assert "Registration is closed" in boss.types("invitation")


def test_an_invitation_admits_one_character_who_then_chooses_a_password(open_house):
    house, boss = opened(open_house, "invitation")
    code, bea = invitation(boss), Guest(house)
    assert "by invitation" in bea.types("create Bea secret")
    assert "is taken" in bea.types(f"create Ann {code}")
    bea.types("Bea")
    assert "Welcome, Bea" in bea.types(f" {code.upper().replace('-', ' ')} ")
    assert "Choose a password now" in bea.types("")
    chooses(bea, PASSWORD)
    assert "by invitation" in Guest(house).types(f"create Cyd {code}")
    assert "Welcome back" in house.guest("Bea").welcome


def test_an_invitation_runs_out_or_is_cancelled(open_house):
    house, boss = opened(open_house, "invitation")
    code = invitation(boss)
    house.wait(14 * 86400)
    assert "by invitation" in Guest(house).types(f"create Bea {code}")
    code = invitation(boss)
    boss.types("invitation cancel")
    assert "by invitation" in Guest(house).types(f"create Bea {code}")


def test_a_reset_password_works_once_and_is_stored_nowhere(open_house):
    house, boss = opened(open_house, "open")
    old = house.guest("Ann")
    code = boss.types("reset password ann").split()[-1]
    assert old.closed and code not in "".join(house.database.connection.iterdump())
    assert "wrong password" in Guest(house).types(f"connect Ann {PASSWORD}")
    ann = Guest(house)
    assert "Welcome back" in ann.types(f"connect Ann {code}")
    assert "wrong password" in Guest(house).types(f"connect Ann {code}")
    house.restart_game([ann])
    chooses(ann, "a new one")
    assert "Welcome back" in Guest(house).types("connect Ann a new one")


def test_a_reset_password_runs_out_and_opens_no_seat(open_house):
    house, boss = opened(open_house, "open")
    code = boss.types("reset password ann").split()[-1]
    house.wait(2 * 86400 + 1)
    assert "has run out" in Guest(house).types(f"connect Ann {code}")
    house.seat("Bob")
    assert "is seated" in boss.types("reset password bob")
