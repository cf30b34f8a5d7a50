// How each game is drawn. A game's web/look.js calls `addLook`; without one it still gets seats, pot and buttons.
//
// A look has any of these, and `sign()`, a small picture for the lobby:
//   holding(seat, visit)  what lies before a player      note(seat, visit)  a few words under their name
//   middle(visit)         what lies in the middle        pot                the pot's name
//   layout(table)         "ring", "flanks" or "arc"      cue(visit)         what a turn is for
//   stage(table)          the stage's name               pause(table)       what a pause is for
//   label(option, visit)  a button's words, where the command's own say too little
//   turn(visit)           [its own controls, the options that still need buttons]

import { card } from "./art/cards.js";
import { die } from "./art/dice.js";
import { h } from "./dom.js";
import { pickable } from "./picking.js";

const looks = new Map();

const PLAIN = {
  sign: () => card("As"),
  holding: (seat, visit) => pickable([seat.cards ?? seat.dice ?? []].flat().map(thing), seat, visit),
};

/** A standard card or die is drawn, and any other is named. */
function thing(value, position) {
  if (/^[2-9TJQKA][cdhs]$/.test(value)) return card(String(value));
  return /^[1-6]$/.test(value) ? die(value, position) : h("span.count", {}, String(value));
}

export const addLook = (game, look) => looks.set(game, { ...PLAIN, ...look });
export const lookOf = (game) => looks.get(game) ?? PLAIN;
