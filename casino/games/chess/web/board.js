// The board: one stop for Tab, with the arrow keys moving from square to square.

import { focused, h } from "../../js/dom.js";
import { piece } from "./pieces.js";

const FILES = [..."abcdefgh"];
const ROWS = [..."87654321"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `steps` are the squares chosen so far, and `next` those that may follow. */
export function board(table, { steps, next, click }) {
  const standing = (index) => index >= table.ring && index < 8 - table.ring;
  const stands = (name) => name && standing(FILES.indexOf(name[0])) && standing(ROWS.indexOf(name[1]));
  const tabStop = [focused().dataset.square, ...next, "d4"].find(stands);

  function square(x, y) {
    const name = FILES[x] + ROWS[y];
    if (!standing(x) || !standing(y)) return h("span.fallen", { key: name, is: { dark: (x + y) % 2 } });
    const there = table.board[name];
    const is = {
      dark: (x + y) % 2,
      falling: table.falling.includes(name),
      recent: table.last_move.includes(name),
      chosen: steps.includes(name),
      open: next.has(name),
    };
    const contents = there ? `${there.owner}’s ${there.piece}` : "empty";
    const words = [name, contents, is.falling && "falls next", is.chosen && "chosen", is.open && "can be chosen"];
    return h(
      "button.square",
      {
        key: name,
        is,
        "data-square": name,
        "aria-label": words.filter(Boolean).join(", "),
        title: there && `${contents}. ${table.guide[there.piece]}`,
        tabindex: name === tabStop ? 0 : -1,
        onclick: () => click(name),
      },
      there &&
        piece(
          there.piece,
          table.seats.find((seat) => seat.name === there.owner),
        ),
      x === table.ring && h("i.row-name", { "data-name": ROWS[y] }),
      y === 7 - table.ring && h("i.file-name", { "data-name": FILES[x] }),
    );
  }

  return h(
    ".board",
    {
      role: "group",
      "aria-label": "The board. Arrow keys move about it.",
      "--standing": 8 - 2 * table.ring,
      onkeydown: walk,
    },
    ROWS.map((_, y) => FILES.map((_, x) => square(x, y))),
  );
}

function walk(event) {
  const [across, down] = ARROWS[event.key] ?? [];
  if (across === undefined) return;
  event.preventDefault();
  const [file, row] = event.target.dataset.square;
  const name = `${FILES[FILES.indexOf(file) + across]}${ROWS[ROWS.indexOf(row) + down]}`;
  const square = event.currentTarget.querySelector(`[data-square="${name}"]`);
  if (!square) return;
  event.target.tabIndex = -1;
  square.tabIndex = 0;
  square.focus();
}
