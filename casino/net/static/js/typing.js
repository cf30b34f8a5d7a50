// The input line, and its history.

import { byId, show } from "./dom.js";
import { followAgain, styled } from "./log.js";

const MOST_REMEMBERED = 200;
const input = byId("line");
let history = []; // newest first
let place = -1;
let draft = "";

export const isHidden = () => input.type === "password";
export const showPrompt = (runs) => show(byId("prompt"), styled(runs));

export function hideTyping(hidden) {
  if (hidden !== isHidden()) input.value = "";
  input.type = hidden ? "password" : "text";
  input.ariaLabel = hidden ? "Password" : "Command";
}

export function forgetTyping() {
  history = [];
  input.value = "";
}

/** `send` says whether the line went. One that did not stays where it is. */
export function setUpTyping(send) {
  byId("typing").onsubmit = (event) => {
    event.preventDefault();
    const line = input.value;
    if (!send(line)) return;
    if (line && !isHidden() && line !== history[0]) history = [line, ...history].slice(0, MOST_REMEMBERED);
    input.value = "";
    place = -1;
  };
  input.onkeydown = recall;
  byId("unfold").onclick = ({ target }) => unfold(target.ariaPressed !== "true");
  byId("log").onclick = ({ target }) => {
    if (!target.matches(".command") || isHidden() || !getSelection().isCollapsed) return;
    input.value = `${target.textContent} `;
    input.focus();
  };
  // A letter typed anywhere starts a command.
  byId("inside").onkeydown = ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (/^[a-z]$/i.test(key) && !(ctrlKey || metaKey || altKey || target.matches("input"))) input.focus();
  };
}

export const isTyping = () => input.value !== "";

export function focusTyping() {
  if (matchMedia("(pointer: fine)").matches) input.focus(); // on a phone it would raise the keyboard
}

/** On a narrow screen, gives the text the table's place. */
export function unfold(open) {
  byId("unfold").ariaPressed = open;
  if (!open) followAgain();
}

function recall(event) {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || isHidden()) return;
  event.preventDefault();
  if (place < 0) draft = input.value;
  place = Math.max(-1, Math.min(history.length - 1, place + step));
  input.value = history[place] ?? draft;
}
