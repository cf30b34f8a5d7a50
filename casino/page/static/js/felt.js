// The table: its seats, and the middle. What lies on it is drawn by the game's own module.

import { chips } from "./art/chips.js";
import { colourOf } from "./art/colours.js";
import { clock } from "./clock.js";
import { h } from "./dom.js";
import { lookOf } from "./looks.js";
import { champion, markBest, verdict, winnings } from "./outcome.js";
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
  const others = clockwise.length - (visit.seat ? 1 : 0);
  const drawn = h(
    `.felt.${layout}`,
    {
      key: table.table,
      "data-game": table.game,
      "data-stage": table.stage,
      "--others": others || 1,
      is: { crowded: others > 4 },
    },
    ["left", "far", "right"].map(side),
    middle(visit, look),
    side("near"),
  );
  return markBest(drawn, visit.result);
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
  const { table, result } = visit;
  const waiting = table.stage === "waiting";
  const stage = table.stage === "over" ? `Hand ${table.hand} is over` : (look.stage?.(table) ?? capital(table.stage));
  return h(
    ".middle",
    {},
    table.champion ? champion(table, visit.me) : h(".inlay", {}, h("h2", {}, table.title), h("p", {}, table.stakes)),
    waiting ? h(".sign", { "aria-hidden": "true" }, look.sign()) : look.middle?.(visit),
    !waiting &&
      h(
        ".tally",
        {},
        result?.reason ? verdict(result, visit.me) : h("span.stage", {}, stage),
        table.pot > 0 && h("span.pot", {}, chips(table.pot), `${look.pot ?? "Pot"} `, h("b", {}, figure(table.pot))),
      ),
  );
}

function seat(visit, /** @type {Seat} */ player, look) {
  const { table, result } = visit;
  const { name, playing, folded, away, gone } = player;
  const time = visit.clockOf(name);
  const net = result?.net[name] ?? 0;
  const won = result?.winners.includes(name);
  const notes = [folded ? "folded" : playing && look.note?.(player, visit), away && "away", gone && "has left"];
  const is = {
    mine: name === visit.me,
    due: table.turn.includes(name),
    idle: !won && (folded || player.out || away),
    won,
  };
  return h(
    ".seat",
    { key: name, role: "group", "aria-label": `${name}’s seat`, is, "--colour": colourOf(player) },
    h(".holding", { key: table.hand }, playing && look.holding?.(player, visit)),
    h(
      ".plate",
      {},
      h("span.who", { title: name }, name, player.house && h("small", {}, " house")),
      table.seats.some(({ stack, bet, paid }) => stack || bet || paid) && stack(player, table),
      [table.button, table.dealer].includes(name) && h("span.puck", { role: "img", "aria-label": "dealer" }, "D"),
      time && clock(time),
    ),
    h(
      ".notes",
      {},
      player.bet > 0 && h("span.bet", {}, chips(player.bet), h("span.unseen", {}, "bet "), figure(player.bet)),
      won && h("span.winner", {}, winnings(name, result)),
      net ? h("span.net", { is: { up: net > 0 } }, `${net > 0 ? "+" : "−"}${figure(Math.abs(net))}`) : null,
      notes.some(Boolean) && h("span.note", {}, notes.filter(Boolean).join(" · ")),
    ),
  );
}

function stack(/** @type {Seat} */ { stack, paid, folded }, /** @type {Table} */ { stage }) {
  if (!stack && paid && !folded && stage !== "over") return h("span.stack", {}, "all in");
  return h("span.stack", {}, h("span.unseen", {}, "stack "), figure(stack));
}
