"""Ann at the page and Bob on telnet, at one table."""

from tests.browser.player import mildest


def latest(bob, name):
    bob.ask("")
    return dict(bob.gmcp).get(name)


def sit_together(ann, bob, room):
    ann.sits_in(room)
    bob.ask(f"goto {room}")
    bob.ask("buyin")
    if {"command": "DRAGON READY"} in latest(bob, "Casino.Table")["extras"]:
        bob.ask("ready")
        ann.clicks("Ready")


def play_a_move(ann, bob):
    """By whoever is due. Returns the command, if it was Ann's."""
    bob.wait_for(lambda: dict(bob.gmcp)["Casino.Table"]["turn"])
    due = latest(bob, "Casino.Table")["turn"]
    if ann.name in due:
        return ann.moves()
    if due:
        options = {each["command"]: each for each in reversed(latest(bob, "Casino.Turn")["options"])}
        command = mildest(list(options))
        bob.ask(f"{command} {options[command].get('min', '')}")
    return ""


def play_until(ann, bob, done):
    for _ in range(200):
        if done(play_a_move(ann, bob)):
            return
    raise AssertionError("it never happened")


def reach_anns_turn(ann, bob):
    bob.wait_for(lambda: dict(bob.gmcp)["Casino.Table"]["turn"])
    while ann.name not in latest(bob, "Casino.Table")["turn"]:
        play_a_move(ann, bob)
    ann.page.locator(".cue.yours").wait_for()
