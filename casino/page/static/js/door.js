// The login form.

import { card } from "./art/cards.js";
import { all, byId, show } from "./dom.js";

const KNOWN = "has been inside";
const form = /** @type {HTMLFormElement} */ (byId("login"));
const { verb, code, username, password, again, reader, knock } = form;
const { registration } = form.dataset;

export const usesScreenReader = () => reader.checked;

export function setUpDoor(logIn) {
  show(byId("fan"), ["Ts", "Jh", "Qc", "Kd", "As"].map(card));
  reader.checked = localStorage.getItem("screen reader") === "true";
  if (registration !== "closed" && !localStorage.getItem(KNOWN)) verb.value = "create";
  for (const element of all(".closed")) element.hidden = registration !== "closed";
  for (const element of all("#login fieldset")) element.hidden = registration === "closed";
  form.oninput = fitForm;
  username.oninput = code.oninput = dropSpaces;
  form.onsubmit = (event) => {
    event.preventDefault();
    knock.disabled = true; // a second knock would find a new name taken by the first
    localStorage.setItem("screen reader", reader.checked);
    byId("door-notice").textContent = "Knocking…";
    logIn(verb.value, username.value, code.disabled ? password.value : `${code.value} ${password.value}`);
  };
  fitForm();
}

/** A name and a code are each one word of the line that logs in. */
function dropSpaces({ target }) {
  if (!/\s/.test(target.value)) return;
  const caret = target.value.slice(0, target.selectionStart).replace(/\s/g, "").length;
  target.value = target.value.replace(/\s/g, "");
  target.setSelectionRange(caret, caret);
}

function fitForm() {
  const isNew = verb.value === "create";
  for (const element of all(".newcomer")) element.hidden = !isNew;
  again.disabled = !isNew;
  code.disabled = !isNew || registration !== "invitation";
  for (const element of all(".invited")) element.hidden = code.disabled;
  again.setCustomValidity(again.value === password.value ? "" : "The two passwords differ.");
  password.autocomplete = isNew ? "new-password" : "current-password";
}

export function showInvitation(words) {
  byId("invitation").textContent = words;
}

export function goInside() {
  localStorage.setItem(KNOWN, "true");
  showInvitation("");
  byId("door").hidden = true;
  byId("inside").hidden = false;
  password.value = again.value = code.value = "";
  verb.value = "connect";
  fitForm();
}

export function showDoor(notice) {
  byId("inside").hidden = true;
  byId("door").hidden = knock.disabled = false;
  byId("door-notice").textContent = notice;
  byId("door-notice").scrollIntoView({ block: "nearest" });
  (username.value ? password : username).select();
}
