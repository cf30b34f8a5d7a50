import pytest
from wcwidth import width

from casino.gateway.ssh.editor import Editor

LEFT, RIGHT, UP, DOWN, HOME, DELETE = (f"\x1b[{code}" for code in ("D", "C", "A", "B", "H", "3~"))


class Screen:
    """A terminal that knows only letters, backspace and line ends."""

    def __init__(self, columns=40):
        self.editor, self.cells, self.column = Editor(128, columns), [{}], 0
        self.editor.prompt("> ")

    def type(self, keys):
        lines = []
        for byte in keys.encode():
            lines += self.editor.feed(bytes([byte]))
            self.rows()
        return lines

    def rows(self):
        for letter in self.editor.take_output().decode():
            if letter == "\n":
                self.cells.append({})
            elif letter in "\b\r":
                self.column = self.column - 1 if letter == "\b" else 0
            else:
                for cell in [letter, ""][: width(letter)]:
                    self.cells[-1][self.column] = cell
                    self.column += 1
        return ["".join(row[column] for column in sorted(row)).rstrip() for row in self.cells]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("lookk\x7f", "look"),
        (f"lok{LEFT}o", "look"),
        (f"xlok{HOME}{DELETE}{RIGHT}o", "look"),
        ("say a word \x17b", "say a b"),
        ("junk\x15look", "look"),
        ("junk\x03look", "look"),
        (f"look up{LEFT * 3}\x0b", "look"),
        ("中文\x7fé", "中é"),
        ("lo\x1b[15~\x00\x1bOPok", "look"),
    ],
)
def test_the_line_that_is_sent_is_the_line_on_the_screen(keys, line):
    screen = Screen()
    assert screen.type(f"{keys}\r\n") == [line]
    assert screen.rows() == [f"> {line}", ""]


def test_arriving_text_goes_above_a_half_typed_line():
    screen = Screen()
    screen.type(f"say helo{LEFT}")
    screen.editor.show("Bob waves.\r\n")
    screen.editor.show("Bob sits.\r\n")
    assert screen.rows() == ["Bob waves.", "Bob sits.", "> say helo"]
    assert screen.type("l\r") == ["say hello"]


def test_a_long_line_scrolls_within_its_row():
    screen = Screen(columns=20)
    screen.type("say the quick brown fox jumps")
    assert screen.rows() == ["> k brown fox jumps"]
    screen.type(HOME)
    assert screen.rows() == ["> say the quick bro"]


def test_earlier_lines_can_be_recalled():
    assert Screen().type(f"a\rb\r{UP * 5}{DOWN}\r{UP}{DOWN}\r") == ["a", "b", "b", ""]


def test_hidden_typing_is_neither_shown_nor_recalled():
    screen = Screen()
    screen.editor.hide(True)
    assert screen.type("secret\r") == ["secret"]
    screen.editor.hide(False)
    assert screen.type(f"{UP}\r") == [""]
    assert screen.rows() == [">", "", ""]


def test_a_line_over_the_limit_in_bytes_is_refused_whole():
    assert Screen().type(f"{'x' * 500}\r{'é' * 65}\r{'x' * 128}\r") == [None, None, "x" * 128]
