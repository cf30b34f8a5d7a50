// A sound for your turn and for a win, which this browser remembers having been muted.

const MUTED = "muted";

export const isMuted = () => localStorage.getItem(MUTED) === "true";

export function toggleSound() {
  localStorage.setItem(MUTED, `${!isMuted()}`);
  play("turn");
}

export function play(name) {
  // A browser refuses until the page has been touched, as after a reload.
  if (!isMuted()) new Audio(`sounds/${name}.wav`).play().catch(() => {});
}
