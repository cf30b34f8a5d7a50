// Hold 'Em and Draw Poker.

import { backs, card } from "../art/cards.js";
import { h } from "../dom.js";
import { pickable } from "../picking.js";

const poker = (size) => ({
  holding: (seat, visit) => (seat.cards ? pickable(seat.cards.map(card), seat, visit) : !seat.folded && backs(size)),
  note: ({ makes, drew }) => makes ?? (drew !== undefined && `drew ${drew}`),
});

export const holdem = {
  ...poker(2),
  sign: () => ["As", "Kh"].map(card),
  middle: ({ table }) =>
    h(
      ".shared",
      { key: table.hand, role: "group", "aria-label": "The board" },
      Array.from({ length: 5 }, (_, at) => (table.community[at] ? card(table.community[at]) : h("span.place", {}))),
    ),
};

export const draw = { ...poker(5), sign: () => ["Qd", "Qc", "7h"].map(card) };
