// A host's link, which is kept from the moment that it is opened until the player is inside.

import { showInvitation } from "./door.js";
import { enquire } from "./link.js";

const KEPT = "invitation"; // in sessionStorage, so that it outlasts a reload at the door

/** Says whether there is one. Its code is taken out of the address, where it would stay in sight. */
export function noticeInvitation(atTheDoor) {
  // Anyone can write a link, so only one word of it may reach a command.
  const [, given] = location.hash.match(/^#join=(\w{0,64})/i) ?? [];
  if (given !== undefined) {
    sessionStorage.setItem(KEPT, given || "none");
    history.replaceState(null, "", location.pathname);
  }
  const code = sessionStorage.getItem(KEPT);
  if (code && atTheDoor) {
    enquire("Casino.Link", code, ({ text }) => sessionStorage.getItem(KEPT) && showInvitation(text));
  }
  return Boolean(code);
}

export function takeInvitation() {
  const code = sessionStorage.getItem(KEPT);
  sessionStorage.removeItem(KEPT);
  return code;
}
