// Chess Poker's pieces: counters in their owners' colours.

import { svg } from "../dom.js";
import { emblem } from "./emblems.js";

const EMBLEMS = {
  queen: "tiara", knight: "horse", hobbit: "pawn", ferz: "saltire", wazir: "compass", friend: "friends", orphan: "mask",
};
const COLOURS = ["#f6ecd4", "#f0917f", "#8fc1ee", "#f2cb5a", "#c9a2ec", "#93d8a0", "#f2a8cf", "#7fd9d6"];

export const colourOf = ({ seat }) => COLOURS[seat % COLOURS.length];

export const piece = (kind, owner = { seat: 0 }) =>
  svg(
    "svg.piece",
    { key: `${kind} ${owner.seat}`, viewBox: "0 0 40 40", role: "img", "aria-label": kind, "--colour": colourOf(owner) },
    svg("circle", { cx: 20, cy: 20, r: 18.5 }),
    emblem(EMBLEMS[kind] ?? kind, 20, 19.5, 25),
  );
