// Buttons for all that the server offers: a turn's options, advance moves, extras, seating and exits.

import { amountForm } from "./amount.js";
import { clock } from "./clock.js";
import { h } from "./dom.js";
import { withLabels } from "./form.js";
import { pressable } from "./log.js";
import { lookOf } from "./looks.js";
import { capital, figure, label, series } from "./words.js";

const FEW_NUMBERS = 5;
const DECLINING = / (FOLD|PASS|SKIP|YIELD|NONE)$/;
const BEGINNING = / (READY|BUYIN)$/;
const WAYS = {
  n: "north",
  ne: "northeast",
  e: "east",
  se: "southeast",
  s: "south",
  sw: "southwest",
  w: "west",
  nw: "northwest",
  u: "up",
  d: "down",
};

export function controls(visit) {
  const { table, seat, turn } = visit;
  const row = (name, items) => h(`.row.${name}`, { key: name }, items);
  const each = (options, how) => options?.map((option) => control(option, visit, how));
  if (!seat && !(table && visit.trail.isHome && !visit.browsing)) return [refusal(visit)];
  const extras = table?.extras.filter(({ standing }) => !standing) ?? [];
  const seating = table?.seating ?? [];
  const isAmount = (option) => option.min !== undefined;
  const [own, generic] = (turn && lookOf(table.game).turn?.(visit)) || [null, visit.options];
  return [
    refusal(visit),
    table && (seat || table.notice) && !table.champion && h("p.cue", { is: { yours: turn } }, cue(visit)),
    seat && !table.champion && row("options", [own, each(generic, { primary: true })]),
    table?.ahead.length > 0 &&
      h(
        ".row.ahead",
        { key: "ahead", role: "group", "aria-label": "Choose ahead" },
        each(table.ahead, { primary: false }),
      ),
    // Buttons come and go, so amounts have a row of their own and do not slide into the gap.
    row(
      "extras",
      each(
        extras.filter((option) => !isAmount(option)),
        { primary: false },
      ),
    ),
    row("amounts", each(extras.filter(isAmount), { primary: false })),
    row("seating", [
      choices(visit),
      each(
        seating.filter((option) => !isAmount(option)),
        { primary: !seat },
      ),
    ]),
    row("buying", each(seating.filter(isAmount), { primary: true })),
    !seat && row("exits", exits(visit)),
  ];
}

const choices = (/** @type {Visit} */ { table, trail }) =>
  table?.choices &&
  h("button", { key: "choices", "data-leads": true, onclick: () => trail?.open("", "/choices") }, `${table.choices}…`);

function cue(visit) {
  const { table, turn, pause } = visit;
  if (turn) {
    const pick = visit.options.find((option) => option.pick);
    const advice = pick ? `choose up to ${pick.most} to ${label(pick).toLowerCase()}` : lookOf(table.game).cue?.(visit);
    return advice ? `Your turn: ${advice}` : "Your turn";
  }
  const purpose = pause && visit.seat && lookOf(table.game).pause?.(table);
  if (purpose) return [clock(pause), purpose];
  if (table.notice) return table.notice;
  if (table.turn.length) return `Waiting for ${series(table.turn)}`;
  return "The dealer is busy";
}

export function refusal(visit) {
  if (!visit.refusal) return null;
  const { text, runs, confirm } = visit.refusal;
  const dismiss = () => {
    visit.refusal = null;
    visit.redraw();
  };
  return h(
    ".refusal",
    {},
    h("p", {}, pressable(runs.map(([style, words]) => [style, withLabels(words, visit.trail.stop.action)]))),
    confirm && h("button.primary", { key: text, onclick: () => visit.send("YES") }, "Yes"),
    h("button", { onclick: dismiss }, confirm ? "No" : "OK"),
  );
}

function control(option, visit, how) {
  const { command, cost, min, max, pick, suffix = "" } = option;
  const name = label(option);
  const primary = (how.primary || BEGINNING.test(command)) && !DECLINING.test(command);
  const button = (line, words, attributes) => {
    const onclick = () => visit.send(line.trim());
    const key = `${line} ${cost}`; // at another price it is another button
    return h("button", { key, is: { primary }, "data-command": command, onclick, ...attributes }, words);
  };
  const ownWords = lookOf(visit.table.game).label?.(option, visit);
  if (ownWords) return button(command, ownWords);
  if (pick) {
    const { length } = visit.chosen;
    const words = [name, ["", " this one"][length] ?? ` these ${length}`];
    return button(`${command} ${visit.chosen.join(" ")}`, words, { key: command, disabled: !length });
  }
  if (min === undefined)
    return button(command, [name, cost ? `${/\d$/.test(name) ? " for" : ""} ${figure(cost)}` : ""]);
  if (max - min >= FEW_NUMBERS) return amountForm(option, visit, primary);
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const choice = (number, words) => button(`${command} ${number} ${suffix}`, words, min < max && { is: {} });
  if (min === max) return choice(min, `${name} ${figure(min)} ${suffix.toLowerCase()}`);
  const title = `${name} ${suffix.toLowerCase()}`.trim();
  return h(
    ".few",
    { role: "group", "aria-label": title },
    title,
    numbers.map((each) => choice(each, figure(each))),
  );
}

export function exits(visit) {
  const { exits = {}, exit_names: names } = visit.room ?? {};
  return Object.keys(exits).map((short) => {
    const way = Object.hasOwn(WAYS, short) ? WAYS[short] : short;
    const onclick = () => visit.send(`GO ${way}`);
    return h("button.exit", { key: way, onclick }, h("b", {}, capital(way)), " ", names?.[short]);
  });
}
