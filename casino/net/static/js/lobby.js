// Where there is no table: all the tables, each a click away.

import { h } from "./dom.js";
import { lookOf } from "./games/index.js";

export function lobby(visit) {
  const games = [...new Set(visit.tables.map(({ game }) => game))];
  return h(
    ".lobby",
    {},
    games.length > 0 && h("h2", {}, "Tonight’s games"),
    h(".games", {}, games.map((game) => placard(visit, visit.tables.filter((table) => table.game === game)))),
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
