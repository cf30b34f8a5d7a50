// A command that a text names can be pressed. The server says what that does.

import { byId, h, targetOf } from "./dom.js";

const ASKING = "/mention ";
const TELLS_TO_TYPE = /(^\s*|[.?,:] |then )([Tt])ype $/;

/** Has a text say "press" of a command, where it says "type". */
export const forButtons = (/** @type {Run[]} */ runs) =>
  runs.map((run, index) => {
    if (runs[index + 1]?.[0] !== "command") return run;
    const words = run[1].replace(TELLS_TO_TYPE, (_, before, first) => `${before}${first === "T" ? "P" : "p"}ress `);
    return /** @type {Run} */ ([run[0], words]);
  });

export const mention = (words) => h("button.mention", { type: "button", "data-mention": true }, h("span", {}, words));

/** `ask(line)` requests a panel. */
export function setUpMentions(ask) {
  byId("inside").addEventListener("click", (event) => {
    const named = targetOf(event).closest("#log .command, [data-mention]");
    if (named && getSelection()?.isCollapsed) ask(ASKING + named.textContent);
  });
}

/** The words that were pressed, with any action, if this panel is the answer about them. */
export const answerIn = ({ line, blocks }) => (line.startsWith(ASKING) ? blocks[0]?.runs[0] : null);
