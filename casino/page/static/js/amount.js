// An option that takes a number: named sizes, a slider, a box, and the button that sends it.

import { h } from "./dom.js";
import { capital, figure, label } from "./words.js";

const SIZES = { HALF: "½ pot", "2/3": "⅔ pot" };

export function amountForm(option, visit, primary) {
  const { command, min, max, usual: start = min, sizes = {}, suffix = "" } = option;
  const name = `${label(option)} ${suffix.toLowerCase()}`.trim();
  const set = (form, amount) => (form.elements.slider.value = form.elements.amount.value = amount);
  const nudge = (sign, steps, words) => {
    const onclick = ({ target: { form } }) => {
      const amount = Number(form.elements.amount.value) + steps * (visit.table.min_bet || 1);
      set(form, Math.max(min, Math.min(max, amount)));
    };
    return h("button.nudge", { type: "button", "aria-label": `${name}: ${words}`, onclick }, sign);
  };
  const size = ([key, amount]) => {
    const words = SIZES[key] ?? capital(key.toLowerCase());
    const onclick = ({ target }) => set(target.form, amount);
    return h("button.size", { key, type: "button", "aria-label": `${words}: ${figure(amount)}`, onclick }, words);
  };
  return h(
    "form.amount",
    {
      is: { sized: option.sizes },
      key: `${command} ${suffix} ${min} ${visit.options.includes(option) && visit.table.stage}`,
      oninput: ({ target: { form, name, value } }) => {
        form.elements[name === "slider" ? "amount" : "slider"].value = value;
      },
      onsubmit: (event) => {
        event.preventDefault();
        visit.send(`${command} ${event.target.elements.amount.valueAsNumber} ${suffix}`.trim());
      },
    },
    h(
      ".sizing",
      {},
      Object.entries(sizes).map(size),
      nudge("−", -1, "less"),
      h("input", { type: "range", name: "slider", min, max, value: start, "aria-label": `${name}: slider` }),
      nudge("+", 1, "more"),
    ),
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
