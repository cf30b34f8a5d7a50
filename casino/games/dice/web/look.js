// Kaedreni and Leng dice poker.

import { die } from "../../js/art/dice.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";
import { pickable } from "../../js/picking.js";
import { series } from "../../js/words.js";

const dicePoker = {
  sign: () => [5, 5, 2].map(die),
  holding(seat, visit) {
    const dice = seat.dice.map(die);
    for (const position of seat.rerolling ?? []) dice[position - 1].classList.add("going");
    return pickable(dice, seat, visit);
  },
  note: ({ made, item, chosen }, { table }) =>
    [made, item && `stakes ${item}`, chosen && table.stage === "reroll" && "done"].filter(Boolean).join(" · "),
  cue: ({ table }) => table.stage === "stake" && "settle the stake",
  middle: ({ table }) => table.prize?.length > 0 && h("p.caption", {}, `For ${series(table.prize)}`),
};

addLook("kaedreni", dicePoker);
addLook("leng", dicePoker);
