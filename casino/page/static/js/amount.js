// An option that takes a number: a slider, a box, and the button that sends it.

import { h } from "./dom.js";
import { label } from "./words.js";

export function amountForm(option, visit, { primary, start = option.usual ?? option.min }) {
  const { command, min, max, suffix = "" } = option;
  const name = `${label(option)} ${suffix.toLowerCase()}`.trim();
  const set = (form, amount) => (form.elements.slider.value = form.elements.amount.value = amount);
  const nudge = (sign, steps, words) => {
    const onclick = ({ target: { form } }) => {
      const amount = Number(form.elements.amount.value) + steps * (visit.table.min_bet || 1);
      set(form, Math.max(min, Math.min(max, amount)));
    };
    return h("button.nudge", { type: "button", "aria-label": `${name}: ${words}`, onclick }, sign);
  };
  return h(
    "form.amount",
    {
      key: `${command} ${suffix} ${min} ${primary && visit.table.stage}`,
      oninput: ({ target: { form, name, value } }) => {
        form.elements[name === "slider" ? "amount" : "slider"].value = value;
      },
      onsubmit: (event) => {
        event.preventDefault();
        visit.send(`${command} ${event.target.elements.amount.valueAsNumber} ${suffix}`.trim());
      },
    },
    nudge("−", -1, "less"),
    h("input", { type: "range", name: "slider", min, max, value: start, "aria-label": `${name}: slider` }),
    nudge("+", 1, "more"),
    h("input", {
      type: "number",
      name: "amount",
      min,
      max,
      value: start,
      required: "",
      "aria-label": `${name}: amount`,
    }),
    h("button", { is: { primary }, "data-command": command }, name),
  );
}
