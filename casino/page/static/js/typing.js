// The input line, and its history.

import { all, byId, show, targetOf } from "./dom.js";
import { followAgain, showFrom, styled } from "./log.js";
import { rearrange } from "./taps.js";

const MOST_REMEMBERED = 200;
const LINE_END = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;
const SHOWN_LINE_END = "⏎\ufe00"; // an input cannot hold a real one; the unseen mark tells this from a typed ⏎
const input = /** @type {HTMLInputElement} */ (byId("line"));
const INVITING = input.placeholder;
let history = []; // newest first
let place = -1;
let draft = "";
let unsent = []; // entered lines that wait for the answer to the one before
let send;
let firstUnread;

export const isHidden = () => input.type === "password";

/** Only a question is shown. The usual prompt gives the purse and stack, which are drawn elsewhere, and kept fresh. */
export const showPrompt = (runs) => show(byId("prompt"), !runs.at(-1)?.[1].endsWith("> ") && styled(runs));

/** Counts a tell on the button that unfolds the text, until it has been read. */
export function noteTell() {
  const button = byId("unfold");
  if (button.ariaPressed === "true") return;
  firstUnread ??= all("#log .speech").at(-1);
  button.dataset.unread = `${Number(button.dataset.unread ?? 0) + 1}`;
}

export function clearTells() {
  firstUnread = null;
  delete byId("unfold").dataset.unread;
}

export function hideTyping(hidden) {
  byId("say").hidden = hidden;
  input.placeholder = hidden ? "Password" : INVITING;
  if (hidden !== isHidden()) input.value = "";
  input.type = hidden ? "password" : "text";
  input.ariaLabel = hidden ? "Password" : "Command";
}

export function forgetTyping() {
  clearTells();
  history = [];
  unsent = [];
  input.value = "";
}

/** `sender` says whether a line went. One that did not stays where it is. */
export function setUpTyping(sender) {
  send = sender;
  byId("typing").onsubmit = (event) => {
    event.preventDefault();
    const lines = input.value.split(SHOWN_LINE_END).filter((line) => line.trim());
    unsent.push(...(lines.length ? lines : [""]));
    input.value = "";
    place = -1;
    sendNextLine();
  };
  byId("send").onclick = ({ detail }) => !detail || isTyping(); // a second tap sends no empty line
  input.onkeydown = recall;
  byId("unfold").onclick = (event) => unfold(targetOf(event).ariaPressed !== "true");
  byId("say").onclick = say;
  addEventListener("keydown", catchKey);
  addEventListener("paste", catchPaste);
  input.addEventListener("beforeinput", (event) => keepLineEnds(event, event.data ?? ""));
  // A button that kept the focus after a click would be played again by the next Space or Enter.
  byId("inside").onclick = (event) => {
    const button = targetOf(event).closest("button");
    if (!event.detail || !button || document.querySelector(".blank")) return;
    button.blur();
    focusTyping();
  };
}

function say() {
  const lines = input.value.split(SHOWN_LINE_END).filter((line) => line.trim());
  input.focus();
  if (!lines.length) return;
  unsent.push(...lines.map((words) => `SAY ${words}`));
  input.value = "";
  sendNextLine();
}

export function beginLine(words) {
  input.value = `${words} `;
  input.focus();
}

/** Lines go one to a prompt, since the prompt says whether the next is a password. */
export function sendNextLine() {
  if (!unsent.length) return;
  const [line] = unsent;
  if (!send(line)) return takeBackLines();
  unsent.shift();
  if (line && !isHidden() && line !== history[0]) history = [line, ...history].slice(0, MOST_REMEMBERED);
}

export function takeBackLines() {
  input.value = [...unsent.splice(0), input.value].filter(Boolean).join(SHOWN_LINE_END);
}

/** Whether the element with the focus has its own use for this text. All other text is for the line. */
function keeps(target, text) {
  if (byId("inside").hidden) return true;
  if (target.matches(".panel :is(input, select)")) return true;
  if (target.matches("[type=number]")) return /^[\d\s,.]+$/.test(text);
  return text === " " && target.matches("button, summary");
}

function catchKey(event) {
  const { key = "", target, ctrlKey, metaKey } = event;
  const prints = [...key].length === 1 || ["Dead", "Process"].includes(key); // accents, and input methods
  const shortcut = (ctrlKey || metaKey) && !event.getModifierState("AltGraph");
  if (prints && !shortcut && !keeps(target, key)) input.focus();
}

function catchPaste(event) {
  const text = event.clipboardData.getData("text/plain");
  if (keeps(event.target, text)) return;
  input.focus();
  insert(event, text);
}

/** For text that is dropped on the line, or that a phone's keyboard puts there. */
function keepLineEnds(event, text) {
  if (text.trim().match(LINE_END)) insert(event, text);
}

function insert(event, text) {
  event.preventDefault();
  // Unlike setting the value, this can be undone, and scrolls to the caret.
  document.execCommand("insertText", false, text.replace(LINE_END, SHOWN_LINE_END));
}

export const isTyping = () => input.value !== "";

export function focusTyping() {
  if (matchMedia("(pointer: fine)").matches) input.focus(); // on a phone it would raise the keyboard
}

/** On a narrow screen, gives the text the table's place. */
export function unfold(open) {
  rearrange(() => (byId("unfold").ariaPressed = open));
  if (!open) return followAgain();
  if (firstUnread?.isConnected) showFrom(firstUnread);
  clearTells();
}

function recall(event) {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || isHidden() || event.isComposing) return;
  event.preventDefault();
  if (place < 0) draft = input.value;
  place = Math.max(-1, Math.min(history.length - 1, place + step));
  input.value = history[place] ?? draft;
}
