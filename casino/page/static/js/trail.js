// The panels and forms that the player has opened, the latest last. They outlast a dropped link and a reload.

const HOME = "/room";
const KEPT = "trail"; // in sessionStorage
const IN_DOUBT = "The connection dropped, so that may not have gone through.";

export class Trail {
  /** @type {Stop[]} */
  #stops = [{ label: "", line: HOME }];
  /** @type {Stop | null} */
  #awaited = null;
  #room = "";
  #timer;
  #acted = false;
  #then = ""; // the panel that follows the line that was sent
  /** @type {[kind: string, lines: Run[][]][]} */
  outcome = []; // what the casino said to the last thing done here

  /** `ask(line)` requests a panel, `send(line)` types for the player, and `redraw()` shows a change. */
  constructor(ask, send, redraw) {
    this.ask = ask;
    this.send = send;
    this.redraw = redraw;
    const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
    if (kept) [this.#room, this.#stops] = kept;
  }

  static forget() {
    sessionStorage.removeItem(KEPT);
  }

  get stop() {
    return this.#stops[this.#stops.length - 1];
  }

  get isHome() {
    return this.#stops.length === 1;
  }

  open(label, line) {
    this.#awaited = { label, line };
    this.ask(line);
  }

  /** @param {Action} action */
  begin(action) {
    if (action.terms.length || action.fields.length) this.#go([...this.#stops, { label: action.label, action }]);
    else this.finish(action, action.command);
  }

  /** Notes what the open form holds. */
  write(draft) {
    this.stop.draft = draft;
    this.#keep();
  }

  /** A form stays until its line is accepted, so that a slip loses nothing. */
  finish(action, line) {
    if (action.opens) return this.open(action.label, line);
    this.#acted = true;
    this.expect(action.then);
    this.send(line);
  }

  /** Names the panel that follows, if the line that is being sent is accepted. */
  expect(line) {
    this.#then = line;
  }

  back() {
    this.#go(this.#stops.slice(0, -1));
    this.refresh();
  }

  goHome() {
    this.#go(this.#stops.slice(0, 1));
    this.refresh();
  }

  /** @param {Panel} panel */
  hear(panel) {
    panel.heard = Date.now();
    if (panel.line === this.#awaited?.line) {
      if (!panel.blocks.length) return this.goHome();
      // The trail makes no loops, and a form gives way to its answer.
      const same = this.#stops.findIndex(({ line }, at) => at && line === panel.line);
      const kept = this.#stops.filter(({ action }, at) => !action && (same < 0 || at < same));
      this.#go([...kept, { ...this.#awaited, panel }]);
    }
    for (const stop of this.#stops) if (stop.line === panel.line) stop.panel = panel;
    if (panel.line !== this.stop.line) return;
    clearTimeout(this.#timer);
    if (panel.seconds) this.#timer = setTimeout(() => this.refresh(), panel.seconds * 1000);
  }

  /** Whether the open panel shows what is said on this channel. */
  shows(channel) {
    return this.stop.panel?.channel === channel;
  }

  /** Whether a refusal is shown in place of a panel that was asked for. */
  showsRefusal(runs) {
    if (!this.#awaited?.line || this.stop.action) return false;
    const block = { kind: "text", runs, unresolved: true, actions: [] };
    this.hear({ line: this.#awaited.line, seconds: 0, channel: "", blocks: [block] });
    return true;
  }

  /** A line has been answered with these words, or refused. */
  answered(told, refusal) {
    if (refusal && !refusal.confirm) this.#acted = false;
    const then = this.#then;
    if (!refusal?.confirm) this.#then = "";
    if (refusal) return;
    if (then) {
      this.#acted = false;
      return then === HOME ? this.goHome() : this.open("", then);
    }
    if (this.#acted) {
      if (this.stop.action) this.#go(this.#stops.slice(0, -1));
      this.outcome = told;
    }
    this.#acted = false;
    this.refresh();
  }

  /** The greeting that follows is no answer to a line that was sent before, so a form stays open. */
  reconnected() {
    if (this.#acted) this.outcome = [["text", [[["bad", IN_DOUBT]]]]];
    this.#acted = false;
    this.#then = "";
    if (this.#awaited) this.ask(this.#awaited.line);
  }

  /** What was open somewhere else no longer applies. */
  isIn(room) {
    if (room === this.#room) return;
    this.#room = room;
    this.#acted = false;
    this.#stops = [{ label: "", line: HOME }];
    this.goHome();
  }

  refresh() {
    if (this.stop.line) this.ask(this.stop.line, this.isHome);
  }

  #go(stops) {
    this.#stops = stops;
    this.#awaited = null;
    this.outcome = [];
    this.#keep();
    this.redraw();
  }

  #keep() {
    const stops = this.#stops.map((stop) => ({ ...stop, panel: undefined }));
    sessionStorage.setItem(KEPT, JSON.stringify([this.#room, stops]));
  }
}
