// Where there is no table: all the tables.

import { h } from "./dom.js";
import { lookOf } from "./looks.js";
import { capital } from "./words.js";

export function lobby(visit) {
  const games = [...new Set(visit.tables.map(({ game }) => game))];
  return h(
    ".lobby",
    {},
    games.length > 0 && h("h2", {}, "Tonight’s games"),
    h(
      ".games",
      {},
      games.map((game) =>
        placard(
          visit,
          visit.tables.filter((table) => table.game === game),
        ),
      ),
    ),
  );
}

function placard(visit, tables) {
  const [{ game, title }] = tables;
  return h(
    "section.placard",
    { key: game },
    h("h3", {}, h("span.sign", { "aria-hidden": "true" }, lookOf(game).sign()), title),
    tables.map((each) =>
      h(
        "button",
        { key: each.table, onclick: () => visit.send(`GOTO ${each.table}`) },
        h("span.where", {}, each.room),
        each.private
          ? h("span.mark", {}, "Invited")
          : each.least > visit.purse && h("span.mark", {}, "Above your purse"),
        h("span.stakes", {}, capital(each.stakes), each.least > 0 && `. Buy-in ${each.buy_in}`),
        h("span.stakes", {}, company(each)),
      ),
    ),
  );
}

function company({ seated, capacity, opponent }) {
  if (seated) return `${seated} of ${capacity} seats taken`;
  return opponent ? `${opponent === "dealer" ? "The dealer" : `${capital(opponent)} house players`} waiting` : "Empty";
}
