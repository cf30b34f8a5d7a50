// What the server has said of this visit, and what the player has chosen but not yet sent.

export class Visit {
  me = "";
  purse = 0;
  /** @type {Room | null} */
  room = null;
  tables = [];
  tournaments = [];
  /** @type {Table | null} */
  table = null;
  /** @type {Turn | null} */
  turn = null;
  /** @type {Result | null} */
  result = null;
  /** @type {Refusal | null} */
  refusal = null;
  browsing = false; // the list of tables is shown in the table's place
  considering = null; // the command that a dialog is open about, and the side of the screen that it is on
  chosen = []; // positions of cards or dice, or the steps of a move
  #clocks = new Map(); // for each player who is due: when their time began and ends

  /** `send(line)` types for the player. `redraw()` shows a change. */
  constructor(send, redraw) {
    this.send = send;
    this.redraw = redraw;
  }

  get options() {
    return this.turn?.options ?? [];
  }

  get seat() {
    return this.table?.seats.find(({ name }) => name === this.me);
  }

  clockOf(name) {
    return this.#clocks.get(name);
  }

  choose(chosen) {
    this.chosen = chosen;
    this.redraw();
  }

  consider(considering) {
    this.considering = considering;
    this.redraw();
  }

  hear(name, data) {
    switch (name) {
      case "Char.Status":
        this.me = data.name;
        this.purse = Number(data.gold);
        break;
      case "Room.Info":
        if (this.table?.table !== data.id) this.table = this.turn = null;
        this.room = data;
        this.browsing = false;
        break;
      case "Casino.Table":
        this.#see(data);
        break;
      case "Casino.Turn":
        if (JSON.stringify(data.options) !== JSON.stringify(this.options)) this.chosen = [];
        this.turn = data;
        this.#startClock(this.me, data.seconds);
        break;
      case "Casino.Tables":
        this.tables = data;
        break;
      case "Casino.Tournaments":
        this.tournaments = data;
        break;
      case "Casino.Result":
        this.result = data;
        break;
      case "Casino.Refusal":
        this.refusal = data;
    }
  }

  /** @param {Table} table */
  #see(table) {
    const before = this.table;
    const moved = before?.hand !== table.hand || before.stage !== table.stage;
    this.table = table;
    if (moved || (this.turn && !table.turn.includes(this.me))) this.chosen = [];
    if (before?.hand !== table.hand || !table.turn.includes(this.me)) this.turn = null;
    if (moved && !this.refusal?.confirm) this.refusal = null;
    for (const name of this.#clocks.keys()) if (!table.turn.includes(name)) this.#clocks.delete(name);
    for (const name of table.turn) {
      if (!this.#clocks.has(name) || (moved && name !== this.me)) this.#startClock(name, table.turn_seconds);
    }
  }

  #startClock(name, seconds) {
    const began = Date.now();
    this.#clocks.set(name, { began, ends: began + seconds * 1000 });
  }
}
