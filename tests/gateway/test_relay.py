"""What the gateway keeps while no game is serving, and what it gives the next one."""

from attrs import define, field

from casino.gateway.relay import Relay
from casino.link.protocol import Caller


@define
class Outlet:
    is_closing: bool = False
    held: bool = False

    def hold(self, held):
        self.held = held


@define
class Channel:
    inputs: list = field(factory=list)

    def send(self, number, kind, payload):
        self.inputs.append(payload)


def logged_in(relay, outlet):
    visitor = relay.connected(outlet, Caller("127.0.0.1"))
    visitor.ready()
    relay.receive(1, "record", b"Ann")
    return visitor


def test_input_waits_up_to_a_bound_and_behind_what_the_old_game_never_ran():
    relay, outlet, channel = Relay(), Outlet(), Channel()
    visitor, typed = logged_in(relay, outlet), [str(number) for number in range(50)]
    for line in typed:
        assert not outlet.held
        visitor.receive(line)
    assert outlet.held
    relay.receive(1, "unread", ["first"])
    ((*_, is_ready, record),) = relay.attach(channel)
    assert (is_ready, record, channel.inputs) == (True, b"Ann", [])
    relay.set_serving()
    assert channel.inputs == ["first", *typed] and not outlet.held


def test_a_connection_that_is_being_closed_is_not_logged_in_again():
    relay, outlet, channel = Relay(), Outlet(), Channel()
    logged_in(relay, outlet)
    relay.receive(1, "unread", ["give 50 to Bob"])
    outlet.is_closing = True
    ((*_, is_ready, record),) = relay.attach(channel)
    relay.set_serving()
    assert (is_ready, record, channel.inputs) == (False, b"", [])
