// Six-sided dice.

import { svg } from "../dom.js";

// Places on a three by three grid.
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

export const die = (face, position = 0) =>
  svg(
    "svg.die",
    { key: `${position} ${face}`, viewBox: "0 0 100 100", role: "img", "aria-label": `die showing ${face}` },
    PIPS[face].map((place) =>
      svg("circle", { cx: 27 + 23 * (place % 3), cy: 27 + 23 * Math.floor(place / 3), r: face === 1 ? 13 : 9 }),
    ),
  );
