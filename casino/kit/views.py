"""Builds what one viewer knows of a hand: the public part, to which their own secrets are added."""

from typing import Any

from casino.kit.hand import Hand, View


def seat_of(hand: Hand[Any, Any], name: str) -> View:
    seat = {"name": name, "stack": hand.stacks[name], "bet": 0, "house": name in hand.house_players}
    return seat | hand.seat_view(name)


def public_view(hand: Hand[Any, Any]) -> View:
    return {
        "stage": hand.stage,
        "pot": hand.pot_size(),
        "min_bet": hand.deal.min_bet,
        "turn": list(hand.waiting),
        "seats": [seat_of(hand, name) for name in hand.stacks if name not in hand.gone],
    } | hand.public_view()


def with_secrets(view: View, hand: Hand[Any, Any], viewer: str) -> View:
    if viewer not in hand.stacks or viewer in hand.gone:
        return view
    secrets = hand.private_view(viewer)
    return view | {"seats": [seat | secrets if seat["name"] == viewer else seat for seat in view["seats"]]}
