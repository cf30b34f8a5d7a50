// Joins the link to the page.

import { bar } from "./bar.js";
import { runClocks } from "./clock.js";
import { controls, settingDialog } from "./controls.js";
import { byId, focused, show } from "./dom.js";
import { goInside, setUpDoor, showDoor, usesScreenReader } from "./door.js";
import { felt } from "./felt.js";
import { fit } from "./fit.js";
import { Link } from "./link.js";
import { lobby, tournamentDialog } from "./lobby.js";
import * as log from "./log.js";
import { animate } from "./motion.js";
import { pastControls } from "./past-controls.js";
import { openAtItsPlace, rulesSheet } from "./rules.js";
import { play } from "./sound.js";
import { rearrange, spendClick } from "./taps.js";
import { tools } from "./tools.js";
import * as typing from "./typing.js";
import { Visit } from "./visit.js";

const TITLE = document.title;
const LOBBY_REFRESH_MS = 15_000;

let visit = null;
let lobbyShown = false;

const link = new Link({ describe, entered, received, dropped, ended });

function describe() {
  return { screen_reader: usesScreenReader(), width: log.columns() };
}

function entered() {
  const returning = visit !== null;
  const last = visit?.last ?? null;
  visit = new Visit(click, redraw, (gmcp, data) => link.send({ gmcp, data }));
  visit.last = last;
  awaitAnswer(false);
  rearrange(() => {
    goInside();
    showLink("");
  });
  typing.hideTyping(false);
  if (!returning) typing.focusTyping();
  link.send(describe());
  askForTables();
}

function received(items) {
  const [wasDue, last] = [visit.turn !== null, visit.last];
  for (const [kind, body, data] of items) {
    if (kind === "text" || kind === "art") log.write(kind, body);
    else if (kind === "gmcp") visit.hear(body, data);
    else if (kind === "hide_typing") askForPassword(body);
    else if (kind === "new_page") byId("new-page").hidden = false;
    else if (kind === "prompt") {
      typing.showPrompt(body);
      awaitAnswer(false);
      if (lobbyShown) link.send({ gmcp: "Casino.Tournaments" });
    }
  }
  const drawn = items.some(([, name]) => ["Casino.Table", "Casino.Review", "Room.Info"].includes(name));
  for (const [, name, data] of items) {
    if (name === "Comm.Channel.Text" && data.channel.startsWith("tell") && data.talker !== visit.me) typing.noteTell();
  }
  if (visit.turn && !wasDue) callToTurn();
  if (visit.last !== last && visit.last.result.winners.includes(visit.me)) play("win");
  if (items.some(([, name]) => name === "Casino.Rules" || name === "Casino.Review")) typing.unfold(false);
  redraw();
  if (!items.some(([kind]) => kind === "prompt")) return;
  if (!drawn && !visit.refusal && log.answerIsLong()) {
    typing.unfold(true);
    log.showAnswerFromItsStart();
  }
  typing.sendNextLine();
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
  log.clear();
  typing.forgetTyping();
  document.title = TITLE;
  showDoor(words);
}

function showLink(notice) {
  byId("link-notice").textContent = notice;
  byId("stage").inert = byId("controls").inert = byId("asking").inert = Boolean(notice);
}

function type(line) {
  if (!visit || !link.send({ line })) return false;
  if (!typing.isHidden()) log.echo(line);
  visit.refusal = null;
  return true;
}

/** A second click before the answer was meant for a table that is no longer there. */
function click(line) {
  if (byId("controls").ariaBusy === "true" || typing.isHidden()) return;
  spendClick();
  awaitAnswer(type(line));
  if (visit.considering) visit.consider(null);
  typing.unfold(false);
}

function awaitAnswer(awaited) {
  byId("controls").ariaBusy = awaited;
}

function askForTables() {
  if (visit) for (const gmcp of ["Casino.Tables", "Casino.Tournaments"]) link.send({ gmcp });
}

function redraw() {
  const hadFocus = focused();
  const wasInLobby = lobbyShown;
  lobbyShown = !visit.table || (visit.browsing && !visit.seat);
  if (lobbyShown && !wasInLobby) askForTables();
  const dialog = lobbyShown ? tournamentDialog(visit) : settingDialog(visit);
  if (!dialog) visit.considering = null;
  const { scene, past } = visit;
  const [feltShown, sheet] = [past || !lobbyShown, rulesSheet(visit)];
  rearrange(() => {
    show(byId("bar"), bar(visit, TITLE));
    show(byId("stage"), feltShown ? felt(scene) : lobby(visit));
    show(byId("tools"), feltShown && tools(visit));
    show(byId("sheet"), sheet);
    show(byId("controls"), past ? pastControls(visit, past) : controls(visit));
    show(byId("asking"), dialog);
    fit(`${scene.table?.hand} ${scene.table?.seats.length}`);
  });
  animate(feltShown ? scene : null);
  if (sheet?.isConnected) openAtItsPlace(sheet);
  else if (dialog?.isConnected)
    dialog.focus(); // it has only now opened
  else if (!hadFocus.isConnected) byId("controls").focus({ preventScroll: true });
  document.title = visit.turn ? `Your turn · ${TITLE}` : TITLE;
  runClocks();
  log.follow();
}

function closeWhatIsOpen() {
  if (visit.considering) visit.consider(null);
  else if (visit.rules) visit.read(null);
  else visit.lookBack(null);
}

setUpDoor((...credentials) => link.logIn(...credentials));
typing.setUpTyping(type);
byId("new-page").addEventListener("click", () => location.reload());
addEventListener("keydown", ({ key }) => key === "Escape" && visit && closeWhatIsOpen());
addEventListener("resize", () => visit && link.send(describe()));
setInterval(() => lobbyShown && !document.hidden && askForTables(), LOBBY_REFRESH_MS);
if (link.resume()) goInside();
