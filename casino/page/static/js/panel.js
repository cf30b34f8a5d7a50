// Draws whatever panel or form the player has open. It knows the shapes, and nothing of what they are about.

import { copy } from "./copy.js";
import { h, svg } from "./dom.js";
import { form } from "./form.js";
import { pressable, styled } from "./log.js";
import { forButtons } from "./mentions.js";
import { timer } from "./timer.js";

const SHAPES = { heading, text, table, map, copy };

/** @param {import("./trail.js").Trail} trail */
export function panel(trail) {
  const { label, line, action, panel: { blocks } = { blocks: [] } } = trail.stop;
  const title = blocks[0]?.kind === "heading" ? blocks[0].text : null;
  const draw = (shapes) => shapes.map((block) => SHAPES[block.kind]?.(block, trail));
  const outcome = trail.outcome.flatMap(([kind, lines]) => lines.map((runs) => h(`p.${kind}`, {}, pressable(runs))));
  return h(
    "section.panel",
    { key: line ?? `form ${action?.command}`, "aria-label": title ?? (label || "This room"), tabindex: -1 },
    h(
      "header",
      {},
      !trail.isHome && h("button", { key: "back", "data-leads": true, onclick: () => trail.back() }, "Back"),
      h("h2", {}, title ?? label),
      !trail.isHome && h("button", { key: "close", "data-leads": true, onclick: () => trail.goHome() }, "Close"),
    ),
    outcome.length > 0 && h(".outcome", { tabindex: 0 }, outcome),
    action ? form(action, draw(action.terms), trail) : draw(blocks.slice(title ? 1 : 0)),
  );
}

function heading(block) {
  return h("h3", {}, block.text);
}

function text({ runs, actions, unresolved }, trail) {
  const drawn = (/** @type {Run} */ [style, words, action]) => {
    if (action) return button(".mention", action, trail, h("span", {}, words));
    return style === "timer" ? timer(words, trail.stop.panel.heard) : styled([[style, words]]);
  };
  const words = unresolved ? pressable(runs) : forButtons(runs).map(drawn);
  const offered = actions.map((action) => button("", action, trail, action.label, { is: { primary: action.primary } }));
  return h(".line", {}, runs.length > 0 && h("p", {}, words), offered.length > 0 && h(".actions", {}, offered));
}

/** @param {Action} action @param {string | HTMLElement} words */
function button(style, action, trail, words = action.label, attributes = {}) {
  const asks = action.terms.length + action.fields.length > 0;
  const own = { type: "button", key: action.command, "data-leads": asks || action.opens };
  return h(
    `button${style}`,
    { ...own, ...attributes, onclick: () => trail.begin(action) },
    words,
    asks && !style && "…",
  );
}

function table({ headings, rows }, trail) {
  const isEmpty = ({ runs, actions }) => runs.length + actions.length === 0;
  const cell = (line, index) => h("td", { "data-heading": headings[index] }, !isEmpty(line) && text(line, trail));
  const names = headings.map((words) => (words ? h("th", { scope: "col" }, words) : h("td", {})));
  return h(
    "table",
    { is: { wide: headings.length > 3 } },
    headings.some(Boolean) && h("thead", {}, h("tr", {}, names)),
    h(
      "tbody",
      {},
      rows.map((cells) => h("tr", {}, cells.map(cell))),
    ),
  );
}

function map({ places, ways, here }, trail) {
  const [columns, rows] = [0, 1].map((axis) => 1 + Math.max(...places.map(({ at }) => at[axis])));
  const way = ([[x1, y1], [x2, y2]]) => svg("line", { x1, y1, x2, y2 });
  const place = ({ at: [column, row], action }) =>
    button(".spot", action, trail, action.label, {
      "--at": `${row + 1} / ${column + 1}`,
      "aria-current": column === here[0] && row === here[1] && "location",
    });
  const frame = { viewBox: `-0.5 -0.5 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return h(".map", {}, h(".places", {}, svg("svg", frame, ways.map(way)), places.map(place)));
}
