import pytest

from casino.text.output import Signal
from tests.support.house import PASSWORD, Guest


def opens(house, password):
    return "Welcome back" in Guest(house).types(f"connect ann {password}")


def test_a_description_is_kept_until_it_is_removed(house):
    house.guest("Ann").types("describe Tall, in a green coat.")
    house.crash_and_restart()
    ann, bob = house.guest("Ann"), house.guest("Bob")
    assert bob.types("look ann") == "Ann is standing here.\nIn their own words: Tall, in a green coat."
    ann.types("describe none")
    assert bob.types("look at ann") == "Ann is standing here."


def test_a_password_is_changed_unseen_and_taken_whole(house):
    ann = house.guest("Ann")
    ann.signals.clear()
    said = [ann.types(line) for line in ("password", PASSWORD, "new;;secret", "new;;secret")]
    assert said[1:] == ["", "", "Your password has been changed."]
    assert ann.prompts[-4:-1] == ["Old password: ", "New password: ", "Password again: "]
    assert ann.signals == [Signal.HIDE_TYPING, Signal.SHOW_TYPING]
    house.crash_and_restart()
    assert opens(house, "new;;secret") and not opens(house, PASSWORD)


@pytest.mark.parametrize(
    ("answers", "reply", "prompt"),
    [
        (["wrong guess"], "That is not your password.", "Purse"),
        ([""], "has not been changed", "Purse"),
        ([PASSWORD, ""], "has not been changed", "Purse"),
        ([PASSWORD, "new secret", ""], "has not been changed", "Purse"),
        ([PASSWORD, "abc"], "must be 6 to 128 characters", "New password: "),
        ([PASSWORD, "new secret", "new secrte"], "did not match", "New password: "),
    ],
)
def test_a_slip_leaves_the_old_password(house, answers, reply, prompt):
    ann = house.guest("Ann")
    assert reply in [ann.types(line) for line in ("password", *answers)][-1]
    assert ann.prompts[-1].startswith(prompt)
    assert opens(house, PASSWORD)


def test_a_reset_by_the_operator_outranks_a_change_in_progress(house):
    ann = house.guest("Ann")
    ann.types("password"), ann.types(PASSWORD), ann.types("new secret")
    house.do(house.world.people.accounts.set_password_hash, "Ann", "reset")
    assert "was reset" in ann.types("new secret")
    assert not opens(house, "new secret")


def test_echo_stays_off_through_every_slip_in_choosing_a_password(house):
    ann = house.guest("Ann")
    ann.signals.clear()
    for line in ("password", PASSWORD, "abc", "new secret", "new secrte", "new secret"):
        ann.types(line)
    assert ann.signals == [Signal.HIDE_TYPING]
