// Hold 'Em and Draw Poker.

import { backs, card } from "../../js/art/cards.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";
import { pickable } from "../../js/picking.js";

const poker = (size) => ({
  holding: (seat, visit) => (seat.cards ? pickable(seat.cards.map(card), seat, visit) : !seat.folded && backs(size)),
  note: ({ makes, drew }) => makes ?? (drew !== undefined && `drew ${drew || "none"}`),
});

const holdem = {
  ...poker(2),
  sign: () => ["As", "Kh"].map(card),
  middle: ({ table }) =>
    h(
      ".shared",
      { key: table.hand, role: "group", "aria-label": "The board" },
      Array.from({ length: 5 }, (_, at) => (table.community[at] ? card(table.community[at]) : h("span.place", {}))),
    ),
};

const draw = { ...poker(5), sign: () => ["Qd", "Qc", "7h"].map(card) };

addLook("holdem", holdem);
addLook("draw", draw);
