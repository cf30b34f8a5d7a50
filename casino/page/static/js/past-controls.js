// The buttons and the coach's remarks under a past hand.

import { clock } from "./clock.js";
import { refusal } from "./controls.js";
import { h } from "./dom.js";

/** These take the place of the table's own buttons, so that no move is made while looking at old cards. */
export function pastControls(/** @type {Visit} */ visit, /** @type {Past} */ past) {
  const time = visit.turn && visit.clockOf(visit.me);
  const onclick = () => visit.lookBack(null);
  const back = h(
    "button",
    { key: "back", is: { primary: time }, onclick },
    time ? [clock(time), "Your turn"] : "Close",
  );
  return [
    refusal(visit),
    past.summary ? stepping(past) : h("p.cue", {}, `Looking back at hand ${past.result.hand}`),
    h(".row.options", { key: "past" }, past.summary ? steering(visit, past) : review(visit, past), back),
  ];
}

const review = (/** @type {Visit} */ visit, /** @type {Past} */ { result }) =>
  visit.me in result.net &&
  h("button", { key: "review", onclick: () => visit.send(`REVIEW ${result.hand}`) }, "Step through it");

function stepping(/** @type {Past} */ { steps, at, summary, result }) {
  const { told, coach } = steps[at];
  return h(
    ".commentary",
    { key: result.hand, role: "status", tabindex: 0 },
    h("p", {}, h("b", {}, `${at + 1} of ${steps.length}. `), told.join(" ")),
    coach.map(({ text, mistake }) => h("p.coach", { is: { mistake } }, text)),
    at === steps.length - 1 && h("p.coach", {}, summary),
  );
}

function steering(/** @type {Visit} */ visit, /** @type {Past} */ past) {
  const { steps, at } = past;
  const to = (step, words, name) =>
    h(
      "button.step",
      {
        key: name.startsWith("Step") ? name : "skip",
        "aria-label": name,
        is: { spent: step === at },
        onclick: () => visit.lookBack({ ...past, at: step }),
      },
      words,
    );
  const end = steps.length - 1;
  const decision = steps.findIndex(({ coach }, index) => index > at && coach.length);
  return [
    to(Math.max(0, at - 1), "‹", "Step back"),
    to(Math.min(end, at + 1), "›", "Step on"),
    decision < 0 ? to(end, "The end", "The end") : to(decision, "My move »", "My move"),
  ];
}
