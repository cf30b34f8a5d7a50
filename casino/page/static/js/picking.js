// Cards and dice that can be picked out, while an option takes positions.

import { h } from "./dom.js";

/** A row of drawn things, which are buttons if they are the player's to pick from. */
export function pickable(things, player, visit) {
  const option = player.name === visit.me && visit.options.find(({ pick }) => pick);
  if (!option) return things;
  return things.map((thing, index) => {
    const position = index + 1;
    const picked = visit.chosen.includes(position);
    const others = visit.chosen.filter((each) => each !== position);
    const full = !picked && others.length >= option.most;
    const onclick = () => full || visit.choose(picked ? others : [...others, position].sort((a, b) => a - b));
    return h("button.pick", { key: position, "aria-pressed": `${picked}`, "aria-disabled": `${full}`, onclick }, thing);
  });
}
