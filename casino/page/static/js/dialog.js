// A second step, for a choice that needs explaining before it is made.

import { h } from "./dom.js";

/** The click handler that opens the dialog about `command`, in the half of the screen where the finger is not. */
export const opener = (visit, command) => (event) => {
  const y = event.detail ? event.clientY : event.target.getBoundingClientRect().top;
  visit.consider({ command, side: y < innerHeight / 2 ? "low" : "high" });
};

export function dialog(visit, title, paragraphs, action) {
  const { command, side } = visit.considering;
  return h(
    `.dialog.${side}`,
    { key: command, role: "dialog", "aria-label": title, tabindex: -1 },
    h(
      ".words",
      {},
      h("h2", {}, title),
      paragraphs.filter(Boolean).map((words) => h("p", {}, words)),
    ),
    h(".row", {}, h("button", { key: "back", onclick: () => visit.consider(null) }, "Not now"), action),
  );
}
