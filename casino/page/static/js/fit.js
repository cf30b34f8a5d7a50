// Scales a crowded table down until all of it is in sight.

import { byId } from "./dom.js";

const SMALLEST = 0.6; // below this, it scrolls
const stage = byId("stage");
let scale = 1;
let fitted = "";

/** While the `scene` and the stage's size stay the same, it never grows back, and so does not flicker. */
export function fit(scene) {
  const now = `${scene} ${stage.offsetWidth} ${stage.offsetHeight}`;
  if (now !== fitted) rescale(1);
  fitted = now;
  while ((stage.querySelector(".felt")?.clientHeight ?? 0) > stage.clientHeight + 1 && scale > SMALLEST)
    rescale(scale - 0.04);
}

function rescale(to) {
  scale = to;
  stage.style.setProperty("--scale", `${scale}`);
}

new ResizeObserver(() => fit("")).observe(stage);
