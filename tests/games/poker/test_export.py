"""Writing PHH."""

import random
import re
import tomllib

import pytest
from pokerkit import HandHistory

from casino.games.poker import HOLDEM
from casino.games.poker.blinds import LastBlinds
from casino.games.poker.phh import read_hand
from casino.games.poker.replay import replay
from casino.kit.hand import Player
from casino.kit.testing.play import Play, seeded_chance
from casino.kit.testing.random_play import random_steps, table_of
from tests.games.poker.table import AA, KK, QQ, check_down, holdem

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")


def exported(play, viewer):
    seen = [(event, audience) for event, audience in play.hand.events if audience in (None, viewer)]
    return HOLDEM.export(play.options, play.hand.deal.level, play.hand.deal.players, seen)


def played_by_pokerkit(text):
    *_, state = HandHistory.loads(text)
    return state.stacks


def test_an_export_holds_the_viewers_cards_and_those_shown():
    play = holdem(100, 100, 100, holes=(AA, KK, QQ), ante=True)
    play.plays("Cat raise to 30; Ann call; Bob call")
    check_down(play)
    text = exported(play, "Bob")
    actions = tomllib.loads(text)["actions"]
    assert actions[:4] == ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 ????", "p3 cbr 30"]
    assert played_by_pokerkit(text) == play.stacks == [162, 69, 69]


def test_who_leaves_out_of_turn_folds_when_their_turn_comes():
    play = holdem(100, 100, 100, ante=True)
    play.leaves("Bob")
    play.plays("Cat raise to 30; Ann call; Ann bet 10; Cat fold")
    text = exported(play, "Ann")
    assert tomllib.loads(text)["actions"][3:7] == ["# p2 leaves the table", "p3 cbr 30", "p1 cc", "p2 f"]
    assert played_by_pokerkit(text) == play.stacks


@pytest.mark.parametrize("options", [{}, {"seats": 9, "small_blind": 10, "ante": 0}])
def test_random_hands_export_whole_and_with_no_card_that_the_viewer_did_not_see(options):
    carry = None
    for seed in range(150):
        rng, start = table_of(HOLDEM, options, seed)
        play = start(seeded_chance(HOLDEM, seed), carry)
        list(random_steps(play, rng, wild=0))
        carry, viewer = play.hand.carry, random.Random(seed).choice([None, *play.hand.stacks])
        text = exported(play, viewer)
        history = HandHistory.loads(text)
        seen = {card for event in play.events(viewer) for card in getattr(event, "cards", ())}
        assert set(re.findall("[2-9TJQKA][cdhs]", " ".join(history.actions))) == seen
        stacks = dict(zip(play.hand.stacks, play.stacks, strict=True))
        assert history.finishing_stacks == [stacks[name] for name in history.players]
        assert min(history.blinds_or_straddles) >= 0
        assert replay(read_hand(tomllib.loads(text))).finishing_stacks == history.finishing_stacks


@pytest.mark.parametrize(
    "script", ["Dan check; Ann fold", "Dan fold; Ann fold", "Dan raise to 30; Ann fold; Bob fold; Cat fold"]
)
def test_an_entry_blind_is_neither_negative_nor_a_straddle(script):
    players = [Player(name, seat, 100, fresh=name == "Dan") for seat, name in enumerate(NAMES[:4])]
    play = Play(HOLDEM, *players, carry=LastBlinds(3, 0), cards="As Ah Ks Kh Qs Qh Js Jh 2c 7d 9h 4s 3c")
    play.plays(f"Cat call; {script}")
    check_down(play)
    text = exported(play, None)
    fields = tomllib.loads(text)
    assert (fields["blinds_or_straddles"], fields["_entry_blinds"]) == ([5, 10, 0, 0], [0, 0, 0, 10])
    assert replay(read_hand(fields)).finishing_stacks == play.stacks
    assert played_by_pokerkit(text) == play.stacks


def test_hands_that_people_join_and_leave_replay_to_their_own_stacks():
    compared = 0
    for seed in range(150):
        rng = random.Random(seed)
        players = [
            Player(name, seat, rng.randint(11, rng.choice([30, 300])), fresh=rng.random() < 0.25)
            for seat, name in enumerate(NAMES[: rng.randint(2, 6)])
        ]
        play = Play(HOLDEM, *players, chance=seeded_chance(HOLDEM, seed), carry=LastBlinds(0, 1), pauses=True)
        for _ in random_steps(play, rng, wild=0):
            if not play.hand.over and rng.random() < 0.1:
                play.leaves(rng.choice(play.hand.live))
        text = exported(play, None)
        fields = tomllib.loads(text)
        stacks = [dict(zip(play.hand.stacks, play.stacks, strict=True))[name] for name in fields["players"]]
        ours = replay(read_hand(fields))
        assert (ours.finishing_stacks, ours.unfinished) == (stacks, False)
        *_, theirs = HandHistory.loads(text)
        if theirs.status:
            assert play.hand.gone, "only a leaver's forfeit can stop a hand short"
        elif not play.hand.house:
            assert theirs.stacks == stacks
            compared += 1
    assert compared > 90
