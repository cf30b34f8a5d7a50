// A pile of gold, taller for more.

import { svg } from "../dom.js";

export function chips(amount) {
  const coin = (_, level) => {
    const [x, y] = [12 + (level % 2), 19 - 3.2 * level];
    return [svg("ellipse.edge", { cx: x, cy: y + 2, rx: 10, ry: 4 }), svg("ellipse", { cx: x, cy: y, rx: 10, ry: 4 })];
  };
  const length = Math.min(5, 1 + String(amount).length);
  return svg("svg.chips", { viewBox: "0 0 25 26", "aria-hidden": "true" }, Array.from({ length }, coin));
}
