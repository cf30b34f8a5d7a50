// What the server has said of this visit, and what the player has chosen but not yet sent.

import { keepEnding, lastHand, reviewed } from "./past.js";

const ONE_MOMENT_MS = 500;
const BETWEEN_HANDS = ["waiting", "over"];

export class Visit {
  me = "";
  purse = 0;
  /** @type {Room | null} */
  room = null;
  tables = [];
  /** @type {import("./trail.js").Trail | null} */
  trail = null;
  /** @type {Table | null} */
  table = null;
  /** @type {Turn | null} */
  turn = null;
  /** @type {Result | null} */
  result = null; // only of a scene that is over
  /** @type {Ending | null} */
  last = null; // the latest hand that was seen to end
  /** @type {Past | null} */
  past = null; // a finished hand that is shown in the table's place
  /** @type {RulesPage | null} */
  rules = null;
  /** @type {Span | null} */
  pause = null;
  /** @type {Refusal | null} */
  refusal = null;
  browsing = false; // the list of tables is shown in the table's place
  chosen = []; // positions of cards or dice, or the steps of a move
  pointed = null; // something that is being asked about, apart from what is chosen
  #endedAt = -Infinity;
  #clocks = new Map(); // for each player who is due: when their time began and ends

  /** `send(line)` types for the player. `redraw()` shows a change. `ask(name, data)` sends GMCP. */
  constructor(send, redraw, ask) {
    this.ask = ask;
    this.send = send;
    this.redraw = redraw;
  }

  get options() {
    return this.turn?.options ?? [];
  }

  get seat() {
    return this.table?.seats.find(({ name }) => name === this.me);
  }

  /** What the felt draws: the hand in play, or else one that is over, with nothing to choose in it. */
  get scene() {
    const { past, last, table } = this;
    if (past) {
      const shown = past.steps[past.at].table;
      return this.#still(shown, shown.stage === "over" ? past.result : null);
    }
    if (!table || last?.table.table !== table.table || !BETWEEN_HANDS.includes(table.stage)) return this;
    if (table.game !== last.table.game || (table.hand && table.hand !== last.table.hand)) return this;
    return this.#still(lingering(last.table, table), last.result);
  }

  #still(table, result) {
    return Object.assign(new Visit(this.send, () => {}, this.ask), { me: this.me, table, result });
  }

  lookBack(/** @type {Past | null} */ past) {
    this.past = past;
    this.redraw();
  }

  /** Opens a page of the game's help, the rules for "", or none for null. */
  read(topic) {
    if (topic !== null) return this.ask("Casino.Rules", topic);
    this.rules = null;
    this.redraw();
  }

  clockOf(name) {
    return this.#clocks.get(name);
  }

  choose(chosen) {
    this.chosen = chosen;
    this.pointed = null;
    this.redraw();
  }

  point(pointed) {
    this.pointed = pointed;
    this.redraw();
  }

  hear(name, data) {
    switch (name) {
      case "Char.Status":
        this.me = data.name;
        this.purse = Number(data.gold);
        break;
      case "Room.Info":
        if (this.table?.table !== data.id) this.#leaveTable();
        this.browsing = false;
        this.room = data;
        this.trail?.isIn(data.id);
        break;
      case "Casino.Table":
        this.#see(data);
        break;
      case "Casino.Turn":
        if (JSON.stringify(data.options) !== JSON.stringify(this.options)) this.chosen = [];
        if (!this.turn && !this.past?.summary) this.past = null;
        this.turn = data;
        this.#startClock(this.me, data.seconds);
        break;
      case "Casino.Tables":
        this.tables = data;
        break;
      case "Casino.Panel":
        this.trail?.hear(data);
        break;
      case "Room.AddPlayer":
      case "Room.RemovePlayer":
        if (this.trail?.isHome) this.trail.refresh();
        break;
      case "Casino.Result":
        if (this.table) this.last = { table: this.table, result: data };
        if (this.last) keepEnding(this.last);
        this.#endedAt = Date.now();
        break;
      case "Casino.Review":
        this.past = reviewed(data);
        break;
      case "Casino.Rules":
        this.rules = data;
        break;
      case "Casino.Refusal":
        if (!this.trail?.showsRefusal(data.runs)) this.refusal = data;
    }
  }

  /** Whoever is shown out as a hand ends, or as a champion, still sees how it ended. */
  #leaveTable() {
    const isSudden = Date.now() - this.#endedAt < ONE_MOMENT_MS;
    const hasWon = this.table?.champion === this.me && this.seat && this.last?.table.champion;
    this.past = (isSudden || hasWon) && this.last ? lastHand(this.last) : null;
    this.table = this.turn = this.rules = null;
  }

  /** @param {Table} table */
  #see(table) {
    const before = this.table;
    const moved = before?.hand !== table.hand || before.stage !== table.stage;
    this.table = table;
    this.pointed = null;
    this.pause = table.pause ? spanOf(table.pause) : null;
    // Cards may be shown after the end.
    if (this.last?.table.table === table.table && this.last.table.hand === table.hand) {
      this.last.table = lingering(this.last.table, table);
      keepEnding(this.last);
    }
    if (moved || (this.turn && !table.turn.includes(this.me))) this.chosen = [];
    if (before?.hand !== table.hand || !table.turn.includes(this.me)) this.turn = null;
    // A refusal holds only while things stand as they did. One that answers a form is no concern of the table's.
    const hasLapsed = situation(before) !== situation(table) && this.trail?.isHome;
    if (hasLapsed && !this.refusal?.confirm) this.refusal = null;
    for (const name of this.#clocks.keys()) if (!table.turn.includes(name)) this.#clocks.delete(name);
    for (const name of table.turn) {
      if (!this.#clocks.has(name) || (moved && name !== this.me)) this.#startClock(name, table.turn_seconds);
    }
  }

  #startClock(name, seconds) {
    this.#clocks.set(name, spanOf(seconds));
  }
}

const situation = (/** @type {Table | null} */ table) =>
  JSON.stringify([table?.hand, table?.stage, table?.turn, table?.extras, table?.seating, table?.notice]);

function spanOf(seconds) {
  const began = Date.now();
  return { began, ends: began + seconds * 1000 };
}

/** The table as a hand ended, with those who have come since. Those who have left keep their places. */
function lingering(/** @type {Table} */ ended, /** @type {Table} */ now) {
  const present = new Map(now.seats.map((seat) => [seat.name, seat]));
  const played = ended.seats.filter((seat) => seat.playing);
  const kept = played.map((seat) => {
    const fresh = present.get(seat.name);
    present.delete(seat.name);
    return fresh?.playing ? fresh : { ...seat, stack: (fresh ?? seat).stack, away: Boolean(fresh?.away), gone: !fresh };
  });
  const seats = [...kept, ...present.values()].sort((a, b) => a.seat - b.seat);
  return { ...ended, seats, champion: now.champion, notice: now.notice };
}
