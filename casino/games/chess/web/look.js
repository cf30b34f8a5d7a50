// Chess Poker. The server lists every legal move; a click narrows the list, until one is left.

import { backs, card } from "../../js/art/cards.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";
import { capital, series } from "../../js/words.js";
import { board } from "./board.js";
import { piece } from "./pieces.js";

const atTheBoard = (table) => table.seats.some((seat) => seat.unplaced);

const chess = {
  layout: (table) => (atTheBoard(table) ? "flanks" : "ring"),
  stage: ({ stage, ring }) => (stage === "moving" ? `Round ${ring + 1}` : null),
  sign: () => [piece("knight"), piece("amazon", { seat: 1 })],
  holding: (seat, { table }) =>
    atTheBoard(table)
      ? seat.unplaced?.map((kind) => piece(kind, seat))
      : [!seat.folded && backs(seat.hidden), seat.cards?.map(card)],
  note: (seat, { table }) => (seat.out ? "out" : (atTheBoard(table) ? seat.unplaced : seat.pieces)?.join(", ")),

  middle(visit) {
    const { table } = visit;
    if (atTheBoard(table))
      return [board(table, choosing(visit)), visit.table.stage !== "over" && h("p.caption", {}, guidance(visit))];
    if (!table.community.length) return null;
    return [
      h(".shared", {}, table.community.map(card)),
      h("p.caption", {}, `All share: ${series(table.community_pieces)}`),
    ];
  },

  cue(visit) {
    const { steps, moves, next } = choosing(visit);
    if (!moves.length) return "";
    const [kind] = steps;
    if (visit.table.stage === "placing") {
      return visit.seat.unplaced.includes(kind) ? `place your ${kind}` : `spend your wild card on the ${kind}`;
    }
    return next.size && steps.length ? `move your ${visit.table.board[steps[0]].piece}` : "choose a piece";
  },

  turn(visit) {
    const { steps, moves, complete } = choosing(visit);
    const kinds = visit.table.stage === "placing" ? new Set(moves.map((move) => move.steps[0])) : [];
    const isWild = (kind) => !visit.seat.unplaced.includes(kind);
    const own = [
      [...kinds].map((kind) =>
        h(
          "button.kind",
          {
            key: kind,
            "aria-label": isWild(kind) ? `${kind}, for your wild card` : kind,
            "aria-pressed": `${kind === steps[0]}`,
            onclick: () => visit.choose([kind]),
          },
          piece(kind, visit.seat),
          capital(kind),
          isWild(kind) && h("small.wild", {}, "wild"),
        ),
      ),
      complete.map(({ command }) =>
        h("button.primary", { key: command, onclick: () => visit.send(command) }, `Stop on ${steps.at(-1)}`),
      ),
    ];
    return [own, visit.options.filter((option) => !stepsOf(option))];
  },
};

function guidance(visit) {
  const { table } = visit;
  const first = visit.pointed ?? choosing(visit).steps[0];
  const falls = table.falling.length > 0 && "The striped squares fall next.";
  return [table.guide[table.board[first]?.piece ?? first], falls].filter(Boolean).join(" ");
}

/** "CHESS PLACE rook e4" has the steps rook and e4; "CHESS JUMP c3 e5 g3" has three squares. */
const stepsOf = ({ command }) => /^\S+ (?:PLACE|MOVE|JUMP) (.+)/.exec(command)?.[1].split(" ");

function choosing(visit) {
  const moves = visit.options.map((option) => ({ ...option, steps: stepsOf(option) })).filter((move) => move.steps);
  const placing = visit.table.stage === "placing" && moves.length > 0;
  // One's own pieces come first, so that a wild card is never spent without being chosen.
  const spendsWild = (move) => Number(!visit.seat.unplaced.includes(move.steps[0]));
  if (placing) moves.sort((a, b) => spendsWild(a) - spendsWild(b));
  const steps = placing && !visit.chosen.length ? moves[0].steps.slice(0, 1) : visit.chosen;
  const beginning = (start) => moves.filter((move) => start.every((step, at) => move.steps[at] === step));
  const next = new Set(beginning(steps).map((move) => move.steps[steps.length]));

  function click(square) {
    if (!next.has(square)) {
      // Any piece may be chosen, to be told how it moves.
      if (placing) visit.point(visit.table.board[square] ? square : null);
      else visit.choose(visit.table.board[square] && square !== steps[0] ? [square] : []);
      return;
    }
    const longer = [...steps, square];
    const [first, ...others] = beginning(longer);
    if (!others.length && first.steps.length === longer.length) visit.send(first.command);
    else visit.choose(longer);
  }
  const complete = beginning(steps).filter((move) => move.steps.length === steps.length);
  return { moves, steps, next, complete, click };
}

addLook("chess", chess);
