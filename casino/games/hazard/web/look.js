// King's and Old Hazard.

import { die } from "../../js/art/dice.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";
import { figure } from "../../js/words.js";

const TOTALS = Array.from({ length: 11 }, (_, index) => index + 2);

const VERDICTS = { nick: "A nick!", out: "Thrown out.", made: "The chance is made.", lost: "The chance is lost." };
const PLAINLY = { "HAZARD CAST ON": "Cast to the end", "HAZARD YIELD": "Pass the cup" };
const OTHER_SIDE = { win: "lose", lose: "win" };

const hazard = {
  stage: ({ stage }) => ({ wager: "First throw", chance: "Throwing for the chance" })[stage],
  pause: ({ stage }) => ({ chance: "Time for side wagers", challenge: "Time to challenge the dice" })[stage],
  label({ command }, { table }) {
    const wager = table.offers?.find(({ number }) => command.endsWith(` TAKE ${number}`));
    if (!wager) return PLAINLY[command];
    return `${figure(wager.asks)} on ${OTHER_SIDE[wager.on]}, against ${wager.by}’s ${figure(wager.stake)}`;
  },
  pot: "Wagered",
  sign: () => [3, 4].map(die),
  holding: () => null, // the dice lie in the tray
  note: ({ role, cup }) => (cup ? `${role}, with ${cup}` : role),
  cue: ({ table }) => table.uncovered > 0 && `${figure(table.uncovered)} is open to cover`,
  middle({ table }) {
    const dice = table.seats.find(({ name }) => name === table.caster)?.dice ?? [];
    const call = (name, value) => h(".call", {}, h("small", {}, name), " ", h("b", {}, value ?? "–"));
    return [
      h(
        ".cast",
        {},
        call("Main", table.main),
        h(".tray", { key: table.hand }, dice.map(die)),
        call("Chance", table.chance),
      ),
      h(
        ".totals",
        {},
        TOTALS.map((each) => total(each, table, dice[0] + dice[1])),
      ),
      table.stage !== "over" && h("p.caption", {}, VERDICTS[table.verdict] ?? casting(table)),
      table.offers.length > 0 && h("ul.wagers", { "aria-label": "Side wagers" }, table.offers.map(sideWager)),
    ];
  },
};

const casting = ({ caster, odds }) => `${caster} holds the cup${odds ? `; the odds are ${odds}` : ""}`;

function total(number, table, thrown) {
  const fate = table.wins_on.includes(number) ? "wins" : table.loses_on.includes(number) ? "loses" : "";
  const word = number === table.chance ? "chance" : fate; // which may only save the wager
  const is = { [fate || "neither"]: true, thrown: number === thrown };
  return h("span.total", { is, "aria-hidden": !fate && "true" }, h("b", {}, number), " ", h("small", {}, word));
}

const sideWager = ({ number, by, on, stake, asks, taker }) =>
  h(
    "li",
    { key: number },
    `${number}. ${by} has ${figure(stake)} on ${on}, `,
    taker ? `against ${taker}’s ${figure(asks)}` : `open for ${figure(asks)}`,
  );

addLook("kings-hazard", hazard);
addLook("old-hazard", hazard);
