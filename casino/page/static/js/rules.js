// The game's rules, and its ranking of hands or moves, on a sheet that stays open while play goes on.

import { h } from "./dom.js";
import { styled } from "./log.js";

const places = new Map(); // how far down each page was read

export function rulesSheet(/** @type {Visit} */ visit) {
  if (!visit.rules) return null;
  const { table, topic, lines } = visit.rules;
  const key = `${table} ${topic}`;
  const onscroll = ({ target }) => places.set(key, target.scrollTop);
  return h(
    ".sheet",
    { key, role: "dialog", "aria-label": topic || "Rules" },
    h(
      ".page",
      { tabindex: 0, onscroll },
      lines.map((runs) => h("p", {}, styled(runs))),
    ),
    h("button", { onclick: () => visit.read(null) }, "Close"),
  );
}

/** For a sheet that has only now been put on the page. */
export function openAtItsPlace(sheet) {
  sheet.firstChild.scrollTop = places.get(sheet.dataset.key) ?? 0;
  sheet.firstChild.focus();
}
