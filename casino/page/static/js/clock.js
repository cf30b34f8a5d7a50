// The time that a player has left, as a bar that burns down and as seconds.

import { all, h } from "./dom.js";

const LOW_SECONDS = 8;

export const clock = ({ began, ends }) =>
  h("span.clock", { role: "timer", "aria-label": "Seconds left", "data-began": began, "data-ends": ends });

export function runClocks() {
  for (const element of all(".clock")) {
    const [began, ends] = [Number(element.dataset.began), Number(element.dataset.ends)];
    const left = Math.max(0, ends - Date.now());
    element.textContent = `${Math.ceil(left / 1000)}`;
    element.style.setProperty("--left", `${left / (ends - began || 1)}`);
    element.classList.toggle("low", left < LOW_SECONDS * 1000);
  }
}

setInterval(runClocks, 250);
