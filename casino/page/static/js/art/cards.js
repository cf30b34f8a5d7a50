// Playing cards, from codes such as "As" and "Td".

import { h, svg } from "../dom.js";
import { counted } from "../words.js";
import { emblem } from "./emblems.js";

const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const COURT = { K: "crown", Q: "tiara", J: "cap" };

const pairs = (...rows) =>
  rows.flatMap((y) => [
    [38, y],
    [62, y],
  ]);
const centre = (...rows) => rows.map((y) => [50, y]);
const PIPS = {
  2: centre(36, 104),
  3: centre(36, 70, 104),
  4: pairs(36, 104),
  5: [...pairs(36, 104), ...centre(70)],
  6: pairs(36, 70, 104),
  7: [...pairs(36, 70, 104), ...centre(53)],
  8: [...pairs(36, 70, 104), ...centre(53, 87)],
  9: [...pairs(32, 57, 83, 108), ...centre(70)],
  T: [...pairs(32, 57, 83, 108), ...centre(44, 96)],
};

export const blank = (code, name, ink, ...marks) =>
  svg(
    `svg.card.${ink}`,
    { key: code, "data-code": code, viewBox: "0 0 100 140", role: "img", "aria-label": name },
    marks,
  );

const bothWays = (draw) => [draw(), svg("g", { transform: "rotate(180 50 70)" }, draw())];

export function card(code) {
  const [rank, suit] = [code[0], SUITS[code[1]]];
  const ten = rank === "T";
  const index = () => [
    svg("text.index", { x: 16, y: 28, textLength: ten && 26, lengthAdjust: "spacingAndGlyphs" }, ten ? "10" : rank),
    emblem(suit, 16, 42, 19),
  ];
  const ink = "hd".includes(code[1]) ? "red-ink" : "black-ink";
  return blank(code, `${RANKS[rank] ?? rank} of ${suit}`, ink, bothWays(index), face(rank, suit));
}

function face(rank, suit) {
  if (rank === "A") return emblem(suit, 50, 70, 46);
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => emblem(suit, x, y, 18, { upsideDown: y > 70 }));
  return [svg("rect.inset", { x: 29, y: 14, width: 42, height: 112, rx: 2 }), bothWays(() => portrait(rank))];
}

const portrait = (rank) => [
  svg("path.hair", { d: rank === "Q" ? "M40 35h20l5 23H35z" : "M40 35h20l2 15H38z" }),
  svg("path", { d: "M29 70V61q8-8 21-8t21 8v9z" }),
  svg("path.gilt", { d: "M39 55l11 9 11-9 3 2-14 13-14-13z" }),
  svg("path.skin", { d: "M42 35h16v11q-1 9-8 9t-8-9z" }),
  svg("path.hair", {
    d: `M45 41h3v2h-3zM52 41h3v2h-3z${rank === "K" ? "M42 46l8 2 8-2q0 10-8 14-8-4-8-14z" : "M47 49h6l-3 2z"}`,
  }),
  svg("g.gilt", {}, emblem(COURT[rank], 50, 27, 25)),
];

export const backs = (count) =>
  count > 0 &&
  h(
    "span.backs",
    { role: "img", "aria-label": `${counted(count, "card")} face down` },
    Array.from({ length: count }, () => h("span.card.back", {})),
  );
