// Joins the link to the page.

import { bar } from "./bar.js";
import { runClocks } from "./clock.js";
import { controls, exits } from "./controls.js";
import { all, byId, focused, h, show } from "./dom.js";
import { goInside, setUpDoor, showDoor, usesScreenReader } from "./door.js";
import { felt } from "./felt.js";
import { fit } from "./fit.js";
import { noticeInvitation, takeInvitation } from "./invitation.js";
import { Link } from "./link.js";
import { lobby } from "./lobby.js";
import * as log from "./log.js";
import { answerIn, setUpMentions } from "./mentions.js";
import { animate } from "./motion.js";
import { panel } from "./panel.js";
import { forgetEnding, keptEnding } from "./past.js";
import { pastControls } from "./past-controls.js";
import { openAtItsPlace, rulesSheet } from "./rules.js";
import { play } from "./sound.js";
import { rearrange, spendClick } from "./taps.js";
import { tools } from "./tools.js";
import { Trail } from "./trail.js";
import * as typing from "./typing.js";
import { Visit } from "./visit.js";

const TITLE = document.title;
const LOBBY_REFRESH_MS = 15_000;
// An answer with one of these never makes the text take the table's place.
const SHOWN_AS_IT_IS = ["Casino.Table", "Casino.Review", "Room.Info", "Comm.Channel.Text"];

let visit = null;
let lobbyShown = false;
let stopShown = null;
let trail = new Trail(askForPanel, click, redraw);

const link = new Link({ describe, entered, received, dropped, ended });

function describe() {
  return { screen_reader: usesScreenReader(), width: log.columns() };
}

function entered() {
  const returning = visit !== null;
  const room = visit?.room ?? null;
  visit = new Visit(click, redraw, (gmcp, data) => link.request({ gmcp, data }));
  visit.last = keptEnding();
  visit.room = room;
  visit.trail = trail;
  awaitAnswer(false);
  rearrange(() => {
    goInside();
    showLink("");
  });
  typing.hideTyping(false);
  if (!returning) typing.focusTyping();
  link.send(describe());
  askForTables();
  trail.reconnected();
}

function received(items) {
  const [wasDue, last, champion] = [visit.turn !== null, visit.last, visit.table?.champion];
  const wasInPanel = byId("controls").ariaBusy === "true" && (lobbyShown || !trail.isHome);
  for (const [kind, body, data] of items) {
    if (kind === "text" || kind === "art") log.write(kind, body);
    else if (kind === "gmcp") visit.hear(body, data);
    else if (kind === "hide_typing") askForPassword(body);
    else if (kind === "new_page") byId("new-page").hidden = false;
    else if (kind === "prompt") {
      typing.showPrompt(body);
      awaitAnswer(false);
      trail.answered(
        items.filter(([each]) => each === "text" || each === "art"),
        visit.refusal,
      );
    }
  }
  const drawn = items.some(([, name]) => SHOWN_AS_IT_IS.includes(name));
  for (const [, name, data] of items) {
    if (name === "Comm.Channel.Text") hearTalk(data);
    if (name === "Casino.Panel") followMention(answerIn(data));
  }
  if (trail.shows("tell")) typing.clearTells();
  if (visit.turn && !wasDue) callToTurn();
  const wonHand = visit.last !== last && visit.last.result.winners.includes(visit.me);
  if (wonHand || (!champion && visit.table?.champion === visit.me)) play("win");
  if (items.some(([, name]) => name === "Casino.Rules" || name === "Casino.Review")) typing.unfold(false);
  redraw();
  if (!items.some(([kind]) => kind === "prompt")) return;
  if (!drawn && !wasInPanel && !visit.refusal && log.answerIsLong()) {
    typing.unfold(true);
    log.showAnswerFromItsStart();
  }
  typing.sendNextLine();
  followInvitation();
}

function hearTalk({ channel, talker }) {
  const [name] = channel.split(" ");
  if (talker === visit.me) return;
  if (trail.shows(name)) trail.refresh();
  if (name === "tell") typing.noteTell();
}

/** Words that the server has no action for are put on the line. */
function followMention(run) {
  if (!run || typing.isHidden()) return;
  const [, words, action] = run;
  if (!action) return typing.beginLine(words);
  visit.rules = visit.past = visit.refusal = null;
  trail.begin(action);
}

/** It waits while a password is being asked for, which it would be taken to be. */
function followInvitation() {
  const code = !typing.isHidden() && takeInvitation();
  if (code && link.send({ line: `LINK OPEN ${code}` })) trail.expect(`/invitation ${code}`);
}

function arrive() {
  const invited = noticeInvitation(!visit);
  if (visit) followInvitation();
  else if (link.resume()) goInside();
  else if (invited) link.resumeFromAnotherTab();
}

function callToTurn() {
  play("turn");
  if (!typing.isTyping() && !log.isScrolledBack()) typing.unfold(false);
}

function askForPassword(asking) {
  typing.hideTyping(asking);
  showLink(asking ? "The buttons wait until you have answered below. An empty line cancels." : "");
}

function dropped() {
  typing.takeBackLines();
  showLink("The connection has dropped. Reconnecting…");
  if (!visit) showDoor("The casino cannot be reached. Still trying…");
}

function ended(words) {
  visit = null;
  forgetEnding();
  Trail.forget();
  trail = new Trail(askForPanel, click, redraw);
  log.clear();
  typing.forgetTyping();
  document.title = TITLE;
  showDoor(words);
}

function showLink(notice) {
  byId("link-notice").textContent = notice;
  byId("stage").inert = byId("controls").inert = Boolean(notice);
}

function type(line) {
  if (!visit || !link.request({ line })) return false;
  if (!typing.isHidden()) log.echo(line);
  visit.refusal = null;
  return true;
}

/** A second click before the answer was meant for a table that is no longer there. */
function click(line) {
  if (byId("controls").ariaBusy === "true" || typing.isHidden()) return;
  spendClick();
  awaitAnswer(type(line));
  typing.unfold(false);
}

function awaitAnswer(awaited) {
  byId("controls").ariaBusy = awaited;
}

function askForTables() {
  visit?.ask("Casino.Tables");
}

/** The room's own panel is wanted only while no table stands in its place. */
function askForPanel(line, isHome) {
  if (lobbyShown || !isHome) visit?.ask("Casino.Panel", line);
}

function stage(feltShown) {
  if (feltShown) return felt(visit.scene);
  if (!trail.isHome) return panel(trail);
  const ways = h("nav.row.exits", { "aria-label": "Ways out" }, exits(visit));
  return h(".home", {}, !visit.table && [panel(trail), ways], lobby(visit));
}

/** A panel that has just opened is read from its top. */
function beginAtTheTop() {
  byId("stage").scrollTop = 0;
  if (trail.isHome) return;
  typing.unfold(false);
  all(".map [aria-current]")[0]?.scrollIntoView({ block: "nearest", inline: "center" });
  // On a phone, a field would raise the keyboard over the terms.
  const [field] = matchMedia("(pointer: fine)").matches ? all(".blank input, .blank select") : [];
  (field ?? all(".panel")[0])?.focus({ preventScroll: true });
}

function redraw() {
  if (!visit) return;
  const hadFocus = focused();
  if (trail.stop !== stopShown && !visit.refusal?.confirm) visit.refusal = null;
  const wasInLobby = lobbyShown;
  lobbyShown = trail.isHome && (!visit.table || (visit.browsing && !visit.seat));
  if (lobbyShown && !wasInLobby) {
    askForTables();
    trail.refresh();
  }
  const { scene, past } = visit;
  const [feltShown, sheet] = [past || (trail.isHome && !lobbyShown), rulesSheet(visit)];
  rearrange(() => {
    show(byId("bar"), bar(visit, TITLE));
    show(byId("stage"), stage(feltShown));
    show(byId("tools"), feltShown && tools(visit));
    show(byId("sheet"), sheet);
    show(byId("controls"), past ? pastControls(visit, past) : controls(visit));
    fit(`${scene.table?.hand} ${scene.table?.seats.length}`);
  });
  animate(feltShown ? scene : null);
  if (sheet?.isConnected) openAtItsPlace(sheet);
  else if (!hadFocus.isConnected) byId(trail.isHome ? "controls" : "stage").focus({ preventScroll: true });
  if (trail.stop !== stopShown) beginAtTheTop();
  stopShown = trail.stop;
  document.title = visit.turn ? `Your turn · ${TITLE}` : TITLE;
  runClocks();
  log.follow();
}

function closeWhatIsOpen() {
  if (visit.rules) visit.read(null);
  else if (visit.past) visit.lookBack(null);
  else if (!trail.isHome) trail.back();
}

setUpDoor((...credentials) => link.logIn(...credentials));
typing.setUpTyping(type);
setUpMentions((line) => askForPanel(line));
byId("new-page").addEventListener("click", () => location.reload());
addEventListener("keydown", ({ key }) => key === "Escape" && visit && closeWhatIsOpen());
addEventListener("resize", () => visit && link.send(describe()));
setInterval(() => lobbyShown && !document.hidden && askForTables(), LOBBY_REFRESH_MS);
addEventListener("hashchange", arrive);
arrive();
