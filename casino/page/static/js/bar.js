// The strip along the top: where you are, and what you have.

import { chips } from "./art/chips.js";
import { all, h } from "./dom.js";
import { figure } from "./words.js";

export function bar(visit, casino) {
  const { room, table, seat, trail } = visit;
  const browse = () => {
    visit.browsing = !(visit.browsing && trail.isHome);
    trail.goHome();
    all(".lobby")[0]?.scrollIntoView();
  };
  const rules = () => visit.read(visit.rules?.topic === "" ? null : "");
  const menu = () => {
    visit.rules = visit.past = null;
    if (trail.stop.line === "/menu") trail.goHome();
    else trail.open("Menu", "/menu");
  };
  return [
    h("span.casino", {}, casino),
    h("h1", {}, room?.name),
    h("span.purse", {}, chips(100), h("span.whose", {}, `${visit.me}’s purse `), h("b", {}, figure(visit.purse))),
    !seat && h("button", { key: "tables", "aria-pressed": table && `${visit.browsing}`, onclick: browse }, "Tables"),
    table && h("button", { key: "rules", onclick: rules }, "Rules"),
    h("button", { key: "menu", onclick: menu }, "Menu"),
  ];
}
