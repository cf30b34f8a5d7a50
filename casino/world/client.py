"""A connection as the world sees it: where output goes, and what it has asked to be sent."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from attrs import define, field

from casino.link.protocol import Capabilities
from casino.runtime.outbox import Mailbox, Outbox
from casino.text.output import Output, Signal, goodbye
from casino.text.styled import Terminal, Text, terminal
from casino.world.profile import Settings

PANEL = "Casino.Panel"

# The GMCP that a client is sent until it says otherwise.
USUAL_MESSAGES = frozenset({
    "Char.Name", "Char.Status", "Char.Vitals", "Room.Info", "Room.Players", "Room.AddPlayer",
    "Room.RemovePlayer", "Comm.Channel.Text",
})  # fmt: skip


@define(eq=False, repr=False)
class Client(Mailbox):
    _outbox: Outbox
    deliver: Callable[[Sequence[Output]], None]
    address: str = ""
    trusted: bool = False
    ssh_key: str = ""  # the fingerprint of one that it has signed with
    web_url: str = ""  # where this client finds the web port, if there is one
    password_hash: str = ""  # that it logged in under
    capabilities: Capabilities = Capabilities()
    terminal: Terminal | None = None
    wants: frozenset[str] = USUAL_MESSAGES
    last_view: bytes = b""  # the last Casino.Table that was sent
    unread_pages: list[Text] = field(factory=list)
    gathers: bool = False  # inside `gathering`
    closed: bool = False
    _alone: tuple["Client", ...] = ()  # the audience of whatever is sent to it alone

    def __attrs_post_init__(self) -> None:
        super().__init__(self.deliver)
        self._alone = (self,)

    def send(self, output: Output) -> None:
        self._outbox.posts.append((self._alone, output))

    @contextmanager
    def gathering(self) -> Iterator[list[Text]]:
        """Holds back the text that is sent meanwhile to this client alone. It is in the list afterwards."""
        posts, told = self._outbox.posts, list[Text]()
        start, was_gathering, self.gathers = len(posts), self.gathers, True
        try:
            yield told
        finally:
            self.gathers = was_gathering
        others = []
        for audience, output in posts[start:]:
            if audience is self._alone and isinstance(output, Text):
                told.append(output)
            else:
                others.append((audience, output))
        posts[start:] = others

    def takes(self, message: str) -> bool:
        return self.capabilities.gmcp and message in self.wants

    @property
    def clicks(self) -> bool:
        """Whether it draws panels, so that advice should speak of buttons."""
        return self.takes(PANEL)

    def close(self, farewell: Text) -> None:
        self.send(farewell)
        if self.capabilities.gmcp:
            self.send(goodbye(farewell))
        self.send(Signal.CLOSE)
        self.closed = True

    def let_go(self) -> None:
        """Once the connection is gone. Leaves no cycle, so its memory need not wait for the collector."""
        self._alone = ()

    def fit(self, settings: Settings, pictures: bool) -> None:
        """Settles how text is shown from here on."""
        said = self.capabilities
        screen = terminal(
            colour=said.colour if settings.colour is None else settings.colour,
            utf8=said.utf8 if settings.utf8 is None else settings.utf8,
            width=said.width if settings.width is None else settings.width,
            screen_reader=said.screen_reader if settings.screen_reader is None else settings.screen_reader,
            pictures=pictures,
            filler=settings.prompt and not settings.brief,
            links=said.links,
        )
        if screen is not self.terminal:
            self.terminal = screen
            self.send(screen)
