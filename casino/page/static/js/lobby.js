// Where there is no table: all the tables and tournaments.

import { dialog, opener } from "./dialog.js";
import { h } from "./dom.js";
import { lookOf } from "./looks.js";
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
      games.map((game) =>
        placard(
          visit,
          visit.tables.filter((table) => table.game === game),
        ),
      ),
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
        { key: command, onclick: opener(visit, command), "aria-haspopup": "dialog" },
        h("span.where", {}, name),
        h("span.fee", {}, entered ? "Entered…" : fee ? `Fee ${figure(fee)}…` : "No fee…"),
        h("span.stakes", {}, `${title}. ${progress}`),
      ),
    ),
  );
}

/** The terms of a tournament, if one is being considered. */
export function tournamentDialog(visit) {
  const tournament = visit.tournaments.find(({ command }) => command === visit.considering?.command);
  if (!tournament) return null;
  const { name, title, fee, terms, progress, entered, command } = tournament;
  const price = !entered && fee > 0 && `The fee is ${figure(fee)}, and your purse holds ${figure(visit.purse)}.`;
  const words = entered ? "Withdraw" : fee ? `Enter for ${figure(fee)}` : "Enter free";
  const action = h("button.primary", { key: words, onclick: () => visit.send(command) }, words);
  return dialog(visit, name, [price, `${title}. ${progress}`, ...terms.split("\n")], action);
}
