// How each game is drawn. A game that is not listed gets its seats, pot, cards, dice and buttons all the same.
//
// A look has `sign()`, a small picture for the lobby, and any of:
//   holding(seat, visit)  what lies before a player      note(seat, visit)  a few words under their name
//   middle(visit)         what lies in the middle        pot                the pot's name
//   layout(table)         "ring", "flanks" or "arc"      cue(visit)         what a turn is for
//   turn(visit)           [its own controls, the options that still need buttons]
//   settings              by command, the extras that are no move: { title, about, start(table) }

import { card } from "../art/cards.js";
import { die } from "../art/dice.js";
import { pickable } from "../picking.js";
import { blackjack } from "./blackjack.js";
import { chess } from "./chess.js";
import { dicePoker } from "./dice.js";
import { dragon } from "./dragon.js";
import { hazard } from "./hazard.js";
import { draw, holdem } from "./poker.js";

const LOOKS = {
  holdem, draw, dragon, chess, blackjack,
  kaedreni: dicePoker, leng: dicePoker, "kings-hazard": hazard, "old-hazard": hazard,
};

const PLAIN = {
  sign: () => card("As"),
  holding: (seat, visit) => pickable(seat.cards?.map(card) ?? seat.dice?.map(die) ?? [], seat, visit),
};

export const lookOf = (game) => LOOKS[game] ?? PLAIN;
