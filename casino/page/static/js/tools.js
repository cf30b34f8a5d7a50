// The buttons in the table's corners, none of which is a move.

import { h, svg } from "./dom.js";
import { lastHand } from "./past.js";
import { isMuted, toggleSound } from "./sound.js";
import { capital } from "./words.js";

export function tools(/** @type {Visit} */ visit) {
  const { table, last, past } = visit;
  if (!table || past) return null;
  const button = (words, onclick) => h("button", { key: words, onclick }, words);
  const mute = () => {
    toggleSound();
    visit.redraw();
  };
  return [
    table.reference && button(capital(table.reference.split(" ").at(-1)), () => visit.read(table.reference)),
    h("button.sound", { "aria-label": "Sound", "aria-pressed": `${!isMuted()}`, onclick: mute }, speaker()),
    last && button("Last hand", () => visit.lookBack(lastHand(last))),
  ];
}

const speaker = () =>
  svg(
    "svg.speaker",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: "M3 9h4l5-4v14l-5-4H3z" }),
    svg("path.waves", { d: isMuted() ? "M16 9l6 6m0-6l-6 6" : "M15.5 9q2 3 0 6m3-9q4.5 6 0 12" }),
  );
