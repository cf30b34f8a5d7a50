// A sound for your turn and for a win, which this browser remembers having been muted.

const MUTED = "muted";
const SOUNDS = { turn: new Audio("sounds/turn.wav"), win: new Audio("sounds/win.wav") };

export const isMuted = () => localStorage.getItem(MUTED) === "true";

export function toggleSound() {
  localStorage.setItem(MUTED, `${!isMuted()}`);
  play("turn");
}

export function play(name) {
  // A browser refuses until the page has been touched, as after a reload.
  if (!isMuted()) SOUNDS[name].play().catch(() => {});
}
