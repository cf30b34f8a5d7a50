// A wait in a panel's text, which ticks down from the minutes and seconds that the server gave.

import { all, h } from "./dom.js";

export function timer(words, heard) {
  const [minutes, seconds] = words.split(":").map(Number);
  const ends = heard + (minutes * 60 + seconds) * 1000;
  return h("span.timer", { role: "timer", "data-ends": ends }, left(ends));
}

function left(ends) {
  const seconds = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

setInterval(() => {
  for (const element of all(".panel .timer")) element.textContent = left(Number(element.dataset.ends));
}, 250);
