// Dragon-Deck.

import { backs } from "../art/cards.js";
import { dragonCard } from "../art/dragon-cards.js";
import { h } from "../dom.js";
import { pickable } from "../picking.js";
import { figure } from "../words.js";

export const dragon = {
  sign: () => ["King of Tree", "Dragon"].map(dragonCard),
  holding: (seat, visit) =>
    seat.card_names ? pickable(seat.card_names.map(dragonCard), seat, visit) : backs(seat.card_count),
  note({ name, makes, replaced }, { me }) {
    if (makes) return name === me ? makes : makes.split(":")[0]; // the reasons follow the colon
    return replaced !== undefined && `replaced ${replaced}`;
  },
  settings: {
    "DRAGON ANTE": {
      title: "Ante when you deal",
      about: "This is no bet in this hand. It sets the ante of every hand that you deal, until you change it.",
      start: (table) => table.ante,
    },
  },
  middle: ({ table }) => table.stage === "ante" && h("p.caption", {}, `The ante is ${figure(table.ante)}`),
};
