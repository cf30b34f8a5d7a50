// Chess Poker's pieces: counters in their owners' colours.

import { colourOf } from "../../js/art/colours.js";
import { emblem } from "../../js/art/emblems.js";
import { svg } from "../../js/dom.js";

const EMBLEMS = {
  queen: "tiara",
  knight: "horse",
  hobbit: "pawn",
  ferz: "saltire",
  wazir: "compass",
  friend: "friends",
  orphan: "mask",
};

export const piece = (kind, owner = { seat: 0 }) =>
  svg(
    "svg.piece",
    {
      key: `${kind} ${owner.seat}`,
      viewBox: "0 0 40 40",
      role: "img",
      "aria-label": kind,
      "--colour": colourOf(owner),
    },
    svg("circle", { cx: 20, cy: 20, r: 18.5 }),
    emblem(EMBLEMS[kind] ?? kind, 20, 19.5, 25),
  );
