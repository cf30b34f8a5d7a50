// The cup that a tournament's winner is shown with.

import { svg } from "../dom.js";

export const trophy = () =>
  svg(
    "svg.trophy",
    { viewBox: "0 0 48 48", "aria-hidden": "true" },
    svg("path.handles", { d: "M13 9H5c0 9 4 13 11 14M35 9h8c0 9-4 13-11 14" }),
    svg("path", { d: "M12 4h24v11c0 8-4 13-9 15v7h5l3 7H13l3-7h5v-7c-5-2-9-7-9-15z" }),
    svg("path.star", { d: "M24 9l2 5h5l-4 3.4 1.5 5.1-4.5-3-4.5 3 1.5-5.1-4-3.4h5z" }),
  );
