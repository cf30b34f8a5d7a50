// The second step of an action: its terms, and any fields that make up the rest of its line.

import { h } from "./dom.js";

/** @param {Action} action */
export function form(action, terms, trail) {
  const onsubmit = (event) => {
    event.preventDefault();
    const values = new FormData(event.target);
    const words = action.fields.map(({ before, kind, value }, index) => {
      const given = kind === "fixed" ? value : `${values.get(`${index}`)}`.trim();
      return given && `${before} ${given}`.trim();
    });
    trail.finish(action, [action.command, ...words].filter(Boolean).join(" "));
  };
  const oninput = (event) => trail.write(Object.fromEntries(new FormData(event.currentTarget)));
  const fields = (folded) =>
    h(
      ".fields",
      {},
      action.fields.map((each, index) => each.folded === folded && field(each, index, trail.stop.draft?.[index])),
    );
  return h(
    "form.blank",
    { key: action.command, onsubmit, oninput },
    terms,
    fields(false),
    action.fields.some(({ folded }) => folded) && h("details", {}, h("summary", {}, "More choices"), fields(true)),
    h(
      ".actions",
      {},
      h("button", { type: "button", "data-leads": true, onclick: () => trail.back() }, "Not now"),
      h("button.primary", {}, action.label),
    ),
  );
}

/** The server names a field by the key that is typed, such as `min_bet`, which a form never shows. */
export function withLabels(words, /** @type {Action | undefined} */ action) {
  return words.replace(/\w+(?:_\w+|(?=:))/g, (key) => {
    const named = action?.fields.find(({ before }) => before === key);
    return named ? `“${named.label}”` : key;
  });
}

/** @param {Field} field */
function field({ label, kind, value: preset, required, choices, help, usual }, index, value = preset) {
  if (kind === "fixed") return null;
  const common = { name: index, required: required && "" };
  const offered = required || choices.some(([each]) => !each || each === preset) ? choices : [["", "—"], ...choices];
  const input =
    kind === "choice"
      ? h(
          "select",
          common,
          offered.map(([each, words]) => h("option", { value: each, selected: each === value && "" }, words)),
        )
      : h("input", {
          ...common,
          value,
          placeholder: usual,
          autocomplete: "off",
          inputmode: kind === "number" && "numeric",
        });
  return h("label", { key: index }, label, input, help && h("small", {}, help));
}
