// Kaedreni and Leng dice poker.

import { die } from "../art/dice.js";
import { h } from "../dom.js";
import { pickable } from "../picking.js";
import { series } from "../words.js";

export const dicePoker = {
  sign: () => [5, 5, 2].map(die),
  holding(seat, visit) {
    const dice = seat.dice.map(die);
    for (const position of seat.rerolling ?? []) dice[position - 1].classList.add("going");
    return pickable(dice, seat, visit);
  },
  note: ({ made, item, chosen }, { table }) =>
    [made, item && `stakes ${item}`, chosen && table.stage === "reroll" && "done"].filter(Boolean).join(" · "),
  middle: ({ table }) => table.prize?.length > 0 && h("p.caption", {}, `For ${series(table.prize)}`),
};
