// Dragon-Deck.

import { backs } from "../../js/art/cards.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";
import { pickable } from "../../js/picking.js";
import { figure } from "../../js/words.js";
import { dragonCard } from "./cards.js";

const dragon = {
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

addLook("dragon", dragon);
