// How a hand or a tournament came out: who won, with what, and why.

import { trophy } from "./art/trophy.js";
import { h } from "./dom.js";

const FEW_POTS = 3;

export const champion = (/** @type {Table} */ table, /** @type {string} */ me) =>
  h(
    ".champion",
    {},
    trophy(),
    h(
      "div",
      {},
      h("h2", {}, table.champion === me ? "You are the champion!" : "We have a champion"),
      h("p", {}, table.notice),
    ),
  );

/** Of many pots, the first and the viewer's own are told, and a tap tells the rest. */
export function verdict(/** @type {Result} */ { pots, reason }, /** @type {string} */ me) {
  const reasons = pots.length ? pots.map((pot) => pot.reason) : [reason];
  const lines = (/** @type {string[]} */ told) => told.map((words) => h("span.reason", {}, words));
  if (reasons.length <= FEW_POTS) return h(".verdict", {}, lines(reasons));
  const own = reasons.findIndex((words) => words.split(/\W+/).includes(me));
  const [foremost, rest] = [true, false].map((first) => reasons.filter((_, at) => [0, own].includes(at) === first));
  return h(
    "details.verdict",
    {},
    h("summary", {}, lines(foremost), h("span.more", {}, `and ${rest.length} more`)),
    lines(rest),
  );
}

/** Lifts the cards that won a pot, and dims the rest. */
export function markBest(drawn, /** @type {Result | null} */ result) {
  const hands = (result?.pots ?? []).flatMap(({ shown }) => Object.values(shown));
  const winning = new Set(hands.flatMap(({ best }) => best ?? []));
  for (const card of winning.size ? drawn.querySelectorAll("[data-code]") : []) {
    const won = winning.has(card.dataset.code);
    card.classList.add(won ? "best" : "spare");
    if (won) card.setAttribute("aria-label", `${card.getAttribute("aria-label")}, winning`);
  }
  return drawn;
}

/** Someone can win a side pot and still lose on the whole, so then the pot is named. */
export function winnings(name, /** @type {Result} */ { pots, net }) {
  const won = pots.filter(({ winners }) => winners.includes(name));
  if (pots.length > 1 && net[name] <= 0) return `wins ${won.length > 1 ? `${won.length} pots` : won[0].name}`;
  return won.every(({ winners }) => winners.length > 1) ? "shares" : "wins";
}
