// The WebSocket: logging in, and coming back with a ticket when it drops. The password is never kept.

const CLEAN = 1000;
const LONGEST_RETRY_MS = 10_000;
const PING_MS = 20_000;
const ANSWER_MS = 10_000;
const MODULES = ["Casino 1", "Casino.Refusal 1", "Casino.Review 1", "Casino.Panel 1"];
const TICKET = "ticket"; // in sessionStorage: it outlasts a reload, but not the tab

function connect() {
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/** Puts one question before logging in, and gives `then` the answer, if one comes. */
export function enquire(gmcp, data, then) {
  const socket = connect();
  socket.onopen = () => {
    for (const message of [{ width: 0 }, { gmcp, data }]) socket.send(JSON.stringify(message));
  };
  socket.onmessage = (event) => {
    const answer = JSON.parse(event.data).find(([, name]) => name === gmcp);
    if (!answer) return;
    socket.close();
    then(answer[2]);
  };
}

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #page;
  #failures = 0;
  #timer;
  #heard = false;
  #borrowing = false;
  #tabs = new BroadcastChannel("tabs");

  /** `page` has `describe()`, `entered()`, `received(items)`, `dropped()` and `ended(words)`. */
  constructor(page) {
    this.#page = page;
    addEventListener("online", () => this.#failures && this.resume());
    this.#tabs.onmessage = ({ data: offered }) => {
      const own = sessionStorage.getItem(TICKET);
      if (own && !offered) this.#tabs.postMessage(own);
      if (own || !offered || this.#socket || !this.#borrowing) return;
      this.#borrowing = false;
      sessionStorage.setItem(TICKET, offered);
      this.resume();
    };
  }

  /** A host's link opens in a tab of its own, which carries on the visit of any other tab that is logged in. */
  resumeFromAnotherTab() {
    this.#borrowing = true;
    this.#tabs.postMessage("");
  }

  logIn(verb, name, password) {
    this.#open(`${verb} ${name} ${password}`);
  }

  /** False if there is no ticket. */
  resume() {
    const ticket = sessionStorage.getItem(TICKET);
    if (ticket) this.#open(`resume ${ticket}`);
    return Boolean(ticket);
  }

  send(message) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(JSON.stringify(message));
    return open;
  }

  /** Sends what somebody is waiting on, so that a dead link is found sooner. */
  request(message) {
    if (!this.send(message)) return false;
    if (this.#heard) this.#listen(ANSWER_MS);
    return true;
  }

  #open(line) {
    this.#hangUp();
    const socket = connect();
    this.#socket = socket;
    /** @type {any[] | null} */
    let early = []; // what has come so far, until we are in
    let lastWords = "";
    let isDismissed = false;

    socket.onopen = () => {
      this.send(this.#page.describe());
      this.send({ gmcp: "Core.Supports.Set", data: MODULES });
      this.send({ line });
      line = "";
    };
    socket.onmessage = ({ data }) => {
      let items = JSON.parse(data);
      this.#heard = true;
      lastWords = wordsOf(items) || lastWords;
      isDismissed ||= items.some(([, name]) => name === "Core.Goodbye");
      if (early) {
        early.push(...items);
        // The first prompt ends the banner, and the second the answer to our login.
        items = early.slice(early.findIndex(isPrompt) + 1);
        if (!items.some(([, name]) => name === "Char.Name")) {
          if (items.some(isPrompt)) this.#end(wordsOf(items));
          return;
        }
        early = null;
        this.#failures = 0;
        this.#page.entered();
        this.send({ gmcp: "Casino.Ticket" });
      }
      for (const item of items) this.#keepTicket(item);
      this.#page.received(items);
    };
    // Firefox reports a clean close on a reload too, so once we are in, the code alone says nothing.
    socket.onclose = ({ code }) => (isDismissed || (early && code === CLEAN) ? this.#end(lastWords) : this.#lost());
    this.#watch();
  }

  #keepTicket([kind, name, data]) {
    if (name === "Casino.Ticket") sessionStorage.setItem(TICKET, `${data.name} ${data.ticket}`);
    // The password may have been changed, which voids the ticket.
    if (kind === "hide_typing" && !name) this.send({ gmcp: "Casino.Ticket" });
  }

  /** A phone that changes networks is never told that its socket is dead. */
  #watch() {
    this.send({ gmcp: "Core.Ping" });
    this.#listen(PING_MS);
  }

  #listen(ms) {
    this.#heard = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#heard ? this.#watch() : this.#lost()), ms);
  }

  #lost() {
    if (!sessionStorage.getItem(TICKET)) return this.#end("The casino cannot be reached. Please try again.");
    this.#hangUp();
    const wait = Math.min(LONGEST_RETRY_MS, 400 * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.resume(), wait * (0.5 + Math.random() / 2));
    this.#page.dropped();
  }

  #end(words) {
    this.#hangUp();
    this.#failures = 0;
    sessionStorage.removeItem(TICKET);
    this.#page.ended(words);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}

const isPrompt = ([kind]) => kind === "prompt";

/** The last prose among these items. */
function wordsOf(items) {
  const [, lines] = items.findLast(([kind]) => kind === "text") ?? ["text", []];
  return lines.map((runs) => runs.map(([, words]) => words).join("")).join(" ");
}
