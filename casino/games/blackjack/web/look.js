// Blackjack.

import { backs, card } from "../../js/art/cards.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";

const blackjack = {
  pot: "Riding",
  layout: () => "arc",
  sign: () => ["Ad", "Js"].map(card),
  holding: ({ hands }) => hands.map((hand) => box(hand, "Hand", hands.length > 1)),
  cue: ({ table }) => table.stage === "bets" && "place your bet",
  middle: ({ table }) => h(".shared", { key: table.hand }, box(table.dealer, "The dealer", false)),
};

function box({ cards, face_down: faceDown, total, soft, active, outcome }, name, split) {
  if (!cards.length) return [h("span.place", {}), h("span.place", {})];
  const count = [`${soft ? "soft " : ""}${total}`, outcome].filter(Boolean).join(" · ");
  return h(
    ".box",
    { role: "group", "aria-label": name, "aria-current": active && "true", is: { active: active && split } },
    h(".spread", {}, cards.map(card), backs(faceDown)),
    h("span.count", {}, count),
  );
}

addLook("blackjack", blackjack);
