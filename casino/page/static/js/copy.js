// Words to pass on, with a button that copies them.

import { h } from "./dom.js";

export function copy({ label, text }) {
  const onsubmit = (event) => {
    event.preventDefault();
    const { words, outcome } = event.target.elements;
    words.select();
    // Only a page that came by HTTPS, or from this machine, has `navigator.clipboard`. This works on all.
    outcome.value = document.execCommand("copy") ? "Copied. Paste it into a message." : "Copy it from the box.";
  };
  return h(
    "form.copy",
    { key: text, onsubmit },
    h("input", { name: "words", value: text, readonly: "", "aria-label": label }),
    h("button.primary", {}, `Copy ${label.toLowerCase()}`),
    h("output", { name: "outcome" }),
  );
}
