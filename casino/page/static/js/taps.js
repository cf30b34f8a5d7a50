// A tap plays only the button that it was aimed at, and only once.
//
// A finger takes a moment to land, and may land twice. So a button that comes to stand where something else has just
// stood is held for that moment, and so is one that has just been played.

import { all } from "./dom.js";

const AIMING_MS = 1000;
const REBOUND_MS = 500;
const GRAZE_PX = 4;
const TARGETS = "button, input, #log";
const ONLY_CHOOSING = "[data-leads], .felt *, #typing *, #tools *, #sheet *, .step, .size, .nudge, :not(button)";

let vacated = []; // { target, box, until }
const held = new Map(); // for each button, when it takes taps again
let pressed = null; // the button whose click is being handled
let played = { button: null, until: 0 };
let timer;

/** Runs `change`, which may move things about the page. */
export function rearrange(change) {
  const before = boxes();
  change();
  const after = boxes();
  const now = performance.now();
  const moved = (target) => JSON.stringify(before.get(target)) !== JSON.stringify(after.get(target));
  vacated = vacated.filter(({ until }) => until > now);
  for (const [target, box] of before) if (moved(target)) vacated.push({ target, box, until: now + AIMING_MS });
  for (const [button, box] of after) {
    if (button.matches(ONLY_CHOOSING) || !moved(button)) continue;
    for (const old of vacated) if (old.target !== button && overlap(old.box, box)) hold(button, old.until);
  }
  mark();
}

/** Says that the click being handled has sent a line. */
export function spendClick() {
  if (!pressed || pressed.matches(ONLY_CHOOSING)) return;
  played = { button: pressed, until: performance.now() + REBOUND_MS };
  hold(pressed, played.until);
  mark();
}

function boxes() {
  const shown = all(TARGETS).filter((target) => target.offsetWidth);
  return new Map(shown.map((target) => [target, target.getBoundingClientRect()]));
}

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > GRAZE_PX &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > GRAZE_PX;

const hold = (button, until) => held.set(button, Math.max(until, held.get(button) ?? 0));

function mark() {
  const now = performance.now();
  for (const [button, until] of held) {
    button.ariaDisabled = until > now ? "true" : null;
    if (until <= now) held.delete(button);
  }
  clearTimeout(timer);
  if (held.size) timer = setTimeout(mark, Math.min(...held.values()) - now);
}

function screen(event) {
  pressed = event.target.closest("button");
  // A key cannot miss, as the focus moves with its button, but it can strike twice.
  const stray = event.detail ? held.has(pressed) : pressed === played.button && performance.now() < played.until;
  if (!stray) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", screen, { capture: true });
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
