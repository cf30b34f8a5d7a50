// The table: its seats, and the middle. What lies on it is drawn by the game's own module.

import { chips } from "./art/chips.js";
import { colourOf } from "./art/colours.js";
import { clock } from "./clock.js";
import { h } from "./dom.js";
import { lookOf } from "./looks.js";
import { capital, figure } from "./words.js";

export function felt(visit) {
  const { table } = visit;
  const look = lookOf(table.game);
  const layout = look.layout?.(table) ?? "ring";
  const start = Math.max(0, table.seats.indexOf(visit.seat));
  const clockwise = [...table.seats.slice(start), ...table.seats.slice(0, start)];
  const sides = ARRANGE[layout](
    clockwise.map((each) => seat(visit, each, look)),
    Boolean(visit.seat),
  );
  const side = (name) => h(`.side.${name}`, { key: name }, sides[name]);
  return h(
    `.felt.${layout}`,
    { key: table.table, "data-game": table.game, "data-stage": table.stage, is: { crowded: clockwise.length > 5 } },
    ["left", "far", "right"].map(side),
    middle(visit, look),
    side("near"),
  );
}

// Each takes the seats clockwise from the viewer's.
const ARRANGE = {
  ring(seats, seated) {
    const near = seats.splice(0, seated || seats.length > 3 ? 1 : 0);
    if (seats.length > 7) near.splice(0, 1, seats.shift(), near[0], seats.pop()); // neighbours at each elbow
    const aside = seats.length > 5 ? 2 : seats.length > 2 ? 1 : 0;
    return { near, left: seats.splice(0, aside), right: seats.splice(seats.length - aside), far: seats };
  },
  flanks: (seats) => ({ left: seats.splice(0, Math.ceil(seats.length / 2)), right: seats }),
  arc(seats) {
    const before = seats.splice(Math.ceil(seats.length / 2));
    return { near: [...before, ...seats] };
  },
};

function middle(visit, look) {
  const { table } = visit;
  const waiting = table.stage === "waiting";
  return h(
    ".middle",
    {},
    h(".inlay", {}, h("h2", {}, table.title), h("p", {}, table.stakes)),
    waiting ? h(".sign", { "aria-hidden": "true" }, look.sign()) : look.middle?.(visit),
    !waiting &&
      h(
        ".tally",
        {},
        h("span.stage", {}, table.stage === "over" ? `Hand ${table.hand} is over` : capital(table.stage)),
        table.pot > 0 && h("span.pot", {}, chips(table.pot), `${look.pot ?? "Pot"} `, h("b", {}, figure(table.pot))),
      ),
  );
}

function seat(visit, player, look) {
  const { table, result } = visit;
  const { name, playing, folded, away } = player;
  const time = visit.clockOf(name);
  const net = result?.table === table.table && result.hand === table.hand ? result.net[name] : 0;
  const notes = [folded ? "folded" : playing && look.note?.(player, visit), away && "away"].filter(Boolean);
  const is = { mine: name === visit.me, due: time, idle: folded || player.out || away, won: net > 0 };
  return h(
    ".seat",
    { key: name, role: "group", "aria-label": `${name}’s seat`, is, "--colour": colourOf(player) },
    h(".holding", { key: table.hand }, playing && look.holding?.(player, visit)),
    h(
      ".plate",
      {},
      h("span.who", {}, name, player.house && h("small", {}, " house")),
      table.seats.some(({ stack, bet }) => stack || bet) &&
        h("span.stack", {}, h("span.unseen", {}, "stack "), figure(player.stack)),
      [table.button, table.dealer].includes(name) && h("span.puck", { role: "img", "aria-label": "dealer" }, "D"),
      time && clock(time),
    ),
    h(
      ".notes",
      {},
      player.bet > 0 && h("span.bet", {}, chips(player.bet), h("span.unseen", {}, "bet "), figure(player.bet)),
      net ? h("span.net", {}, `${net > 0 ? "+" : "−"}${figure(Math.abs(net))}`) : null,
      notes.length > 0 && h("span.note", {}, notes.join(" · ")),
    ),
  );
}
