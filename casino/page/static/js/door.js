// The login form.

import { card } from "./art/cards.js";
import { all, byId, show } from "./dom.js";

const KNOWN = "has been inside";
const form = /** @type {HTMLFormElement} */ (byId("login"));
const { verb, username, password, again, reader, knock } = form;

export const usesScreenReader = () => reader.checked;

export function setUpDoor(logIn) {
  show(byId("fan"), ["Ts", "Jh", "Qc", "Kd", "As"].map(card));
  reader.checked = localStorage.getItem("screen reader") === "true";
  form.oninput = fitForm;
  form.onsubmit = (event) => {
    event.preventDefault();
    knock.disabled = true; // a second knock would find a new name taken by the first
    localStorage.setItem("screen reader", reader.checked);
    byId("door-notice").textContent = "Knocking…";
    logIn(verb.value, username.value.trim(), password.value);
  };
  fitForm();
}

function fitForm() {
  const isNew = verb.value === "create";
  for (const element of all(".newcomer")) element.hidden = !isNew;
  again.disabled = !isNew;
  again.setCustomValidity(again.value === password.value ? "" : "The two passwords differ.");
  password.autocomplete = isNew ? "new-password" : "current-password";
}

/** Whoever comes by a host's link is most likely new, unless this browser has been inside. */
export function expectGuest() {
  if (!localStorage.getItem(KNOWN)) verb.value = "create";
  fitForm();
}

export function showInvitation(words) {
  byId("invitation").textContent = words;
}

export function goInside() {
  localStorage.setItem(KNOWN, "true");
  showInvitation("");
  byId("door").hidden = true;
  byId("inside").hidden = false;
  password.value = again.value = "";
  verb.value = "connect";
  fitForm();
}

export function showDoor(notice) {
  byId("inside").hidden = true;
  byId("door").hidden = knock.disabled = false;
  byId("door-notice").textContent = notice;
  (username.value ? password : username).select();
}
