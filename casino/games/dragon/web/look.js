// Dragon-Deck.

import { backs } from "../../js/art/cards.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";
import { pickable } from "../../js/picking.js";
import { figure } from "../../js/words.js";
import { dragonCard } from "./cards.js";

const dragon = {
  sign: () => ["King of Tree", "Dragon"].map((name) => dragonCard(name)),
  holding: (seat, visit) =>
    seat.card_names
      ? pickable(
          seat.card_names.map((name, at) => dragonCard(name, seat.cards[at])),
          seat,
          visit,
        )
      : backs(seat.card_count),
  note({ name, makes, replaced }, { me }) {
    // The working follows a colon. Without it, a hand that has been lifted would not match its cards.
    if (makes) return name === me || makes.includes("lifted") ? makes : makes.split(":")[0];
    return replaced !== undefined && (replaced ? `replaced ${replaced}` : "kept all");
  },
  middle: ({ table }) => table.stage === "ante" && h("p.caption", {}, `The ante is ${figure(table.ante)}`),
};

addLook("dragon", dragon);
