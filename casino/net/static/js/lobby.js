// Where there is no table: all the tables and tournaments, each a click away.

import { h } from "./dom.js";
import { lookOf } from "./games/index.js";
import { figure } from "./words.js";

export function lobby(visit) {
  const games = [...new Set(visit.tables.map(({ game }) => game))];
  return h(
    ".lobby",
    {},
    games.length > 0 && h("h2", {}, "Tonight’s games"),
    h(
      ".games",
      {},
      games.map((game) => placard(visit, visit.tables.filter((table) => table.game === game))),
      visit.tournaments.length > 0 && programme(visit),
    ),
  );
}

function placard(visit, tables) {
  const [{ game, title }] = tables;
  return h(
    "section.placard",
    { key: game },
    h("h3", {}, h("span.sign", { "aria-hidden": "true" }, lookOf(game).sign()), title),
    tables.map(({ table, room, stakes, seated, capacity }) =>
      h(
        "button",
        { key: table, onclick: () => visit.send(`GOTO ${table}`) },
        h("span.where", {}, room),
        h("span.seated", {}, `${seated} of ${capacity} seats`),
        h("span.stakes", {}, stakes),
      ),
    ),
  );
}

function programme(visit) {
  return h(
    "section.placard",
    { key: "tournaments" },
    h("h3", {}, "Tournaments"),
    visit.tournaments.map(({ name, title, fee, progress, entered, command }) =>
      h(
        "button",
        // The second half of a double click would undo the first.
        { key: command, onclick: ({ detail }) => detail > 1 || visit.send(command) },
        h("span.where", {}, name),
        h("span.fee", {}, entered ? "Withdraw" : fee ? `Enter for ${figure(fee)}` : "Enter free"),
        h("span.stakes", {}, `${title}. ${progress}`),
      ),
    ),
  );
}
