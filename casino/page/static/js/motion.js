// Cards and gold travel across the felt. What moves is read from how the drawn table has changed.

import { chips } from "./art/chips.js";
import { all, byId, h } from "./dom.js";

const DEAL_MS = 320;
const NEXT_CARD_MS = 45;
const LONGEST_DEAL_MS = 600;
const SLIDE_MS = 450;
const NEXT_POT_MS = 500;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{ table: Table, result: Result | null, cards: Set<string> } | null} */
let before = null;

/** After each drawing of the felt, or with null if none is in sight. */
export function animate(/** @type {Visit | null} */ scene) {
  const [old, table, middle] = [before, scene?.table, document.querySelector(".felt .middle")];
  before = null;
  if (!scene || !table || !middle?.clientWidth) return;
  const cards = new Map(all(".felt :is(.holding, .shared) .card").map((card) => [identity(card, table), card]));
  before = { table, result: scene.result, cards: new Set(cards.keys()) };
  if (stillness.matches || document.hidden || old?.table.table !== table.table) return;

  const dealt = [...cards].filter(([key]) => !old.cards.has(key));
  for (const [index, [, card]] of dealt.entries()) deal(card, middle, Math.min(LONGEST_DEAL_MS, index * NEXT_CARD_MS));
  const pot = middle.querySelector(".tally") ?? middle;
  for (const { name, bet } of table.seats) {
    const was = old.table.hand === table.hand ? (old.table.seats.find((seat) => seat.name === name)?.bet ?? 0) : 0;
    if (bet > was) slide(bet - was, partOf(name, ".plate"), partOf(name, ".bet"), 0);
    else if (was && !bet) slide(was, partOf(name, ".notes"), pot, 0);
  }
  if (scene.result === old.result) return;
  for (const [index, { amount, winners }] of (scene.result?.pots ?? []).entries()) {
    for (const name of amount ? winners : []) slide(amount, pot, partOf(name, ".plate"), (index + 1) * NEXT_POT_MS);
  }
}

/** A card is the same while it is picked, though it is drawn anew. */
function identity(card, table) {
  const place = card.dataset.key ?? [...card.parentNode.children].indexOf(card);
  return `${table.hand} ${card.closest(".seat")?.dataset.key} ${place}`;
}

const partOf = (name, part) =>
  all(".felt .seat")
    .find((seat) => seat.dataset.key === name)
    ?.querySelector(part);

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function deal(card, middle, delay) {
  const [[x, y], [fromX, fromY]] = [centre(card), centre(middle)];
  // A shared card, or one that a rival shows, turns over where it lies.
  const isTurned = card.matches(".seat:not(.mine) svg, .shared .card");
  const from = isTurned ? { scale: "0 1" } : { translate: `${fromX - x}px ${fromY - y}px`, opacity: 0 };
  card.animate([{ ...from, offset: 0 }], { duration: DEAL_MS, delay, easing: "ease-out", fill: "backwards" });
}

function slide(amount, from, to, delay) {
  if (!from || !to) return;
  const pile = h("span.sliding", {}, chips(amount));
  const at = (element) => ({
    translate: centre(element)
      .map((each) => `${each}px`)
      .join(" "),
    opacity: 1,
  });
  byId("inside").append(pile);
  pile.animate([at(from), at(to)], { duration: SLIDE_MS, delay, easing: "ease-in-out" }).onfinish = () => pile.remove();
}
