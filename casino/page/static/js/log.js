// The running text.

import { byId, h } from "./dom.js";
import { forButtons, mention } from "./mentions.js";

const MOST_BLOCKS = 1500;
const log = byId("log");
let following = true; // false while the reader has scrolled back
let followedTo = 0;
let asked = null; // the echo of the last line

const atTheEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 8;

log.onscroll = () => {
  following = atTheEnd() || (following && log.scrollTop >= followedTo);
};
new ResizeObserver(follow).observe(log);

/** A link is always to this casino, by whatever name the page reached it. */
export const styled = (runs) =>
  runs.map(([style, words]) =>
    style === "link"
      ? h("a", { href: new URL(words).pathname, target: "_blank" }, words)
      : h(`span.${style}`, {}, words),
  );

/** With a button for each command that is named. */
export const pressable = (runs) =>
  forButtons(runs).map((run) => (run[0] === "command" ? mention(run[1]) : styled([run])));

/** `kind` is "text", "art" or "echo". */
export function write(kind, lines) {
  log.append(
    h(
      `.${kind}`,
      {},
      lines.map((runs) => h("p", {}, styled(forButtons(runs)))),
    ),
  );
  if (log.childElementCount > MOST_BLOCKS) log.firstChild?.remove();
}

export function echo(line) {
  write("echo", [[["plain", line]]]);
  asked = log.lastChild;
  followAgain();
}

/** Whether the answer to the last line is more than is in sight. */
export function answerIsLong() {
  return log.scrollHeight - asked?.offsetTop > log.clientHeight || Boolean(asked?.matches(":has(~ .art)"));
}

export const showAnswerFromItsStart = () => showFrom(asked);

export const isScrolledBack = () => !following;

export function showFrom(element) {
  log.scrollTop = element.offsetTop;
  following = atTheEnd();
}

export function followAgain() {
  following = true;
  follow();
}

export function follow() {
  if (!following) return;
  log.scrollTop = log.scrollHeight;
  followedTo = log.scrollTop;
}

export const clear = () => log.replaceChildren();

/** How many characters fit on a line. */
export function columns() {
  const digit = h("span", {}, "0");
  const ruler = h("p", {}, digit);
  log.append(ruler);
  const count = Math.floor(ruler.clientWidth / digit.getBoundingClientRect().width);
  ruler.remove();
  return count || 0;
}
