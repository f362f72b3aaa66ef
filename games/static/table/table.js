// The table's controls. Without this script, every form on the page still works.
//
// A tap on the board only ever picks, inspects or opens a card's actions. A move is made by a
// button that names it, and no button works until the table has been still for a moment.

import { fetchInTurn } from "../retry-after.js";
import { paintActionBar, say } from "./action-bar.js";
import { Answer, sourceOf } from "./answer.js";
import { Board } from "./board.js";
import { showTimes } from "./clocks.js";
import { $, $$ } from "./elements.js";
import { animateSince, snapshot, spotlight, stopTelling } from "./motion.js";
import { isInThePast, leave, neighbour, visit } from "./past.js";
import { readField } from "./plain-list.js";
import { keyOf } from "./previews.js";
import { isUnfolded, offerUnfolding, restRecap, setUnfolded } from "./recap.js";
import { follow, request } from "./requests.js";
import { fit, isOverview, reveal, revealAction, revealAround, setOverview } from "./viewport.js";
import { linkAll, loaded, openCard } from "./words.js";

const DOUBLE_TAP_MS = 400;
const REACTION_MS = 800;
const table = $("#table");

let answer = null;
let interrupted = null;
let board = null;
let inspectedId = null;
let hinted = null;
let cautioned = null;
let holds = 0;
let isCutOff = false;
let unconfirmed = null;
let promptUnderFinger = null;

const inspected = () => (inspectedId && document.getElementById(inspectedId)) || null;

function paint() {
  // The action bar does not shrink between two taps of a move, which would shift the pieces.
  const isHandling = inspected() || board.answer?.picks.length || board.waiting.length;
  table.style.setProperty("--held", `${isHandling ? $("#action-bar").getBoundingClientRect().height : 0}px`);
  table.classList.toggle("mid-move", Boolean(board.answer?.isStep || board.answer?.picks.length));
  board.paint(inspected());
  paintActionBar(board, inspected(), hinted);
}

/** Read the page again after an update. Says whether the question is another one. */
function takeStock(keepPicks) {
  const [earlier, written] = [answer, $("#answer")?.dataset.prompt];
  const prompt = written ? JSON.parse(written) : null;
  const isNew = prompt?.id !== earlier?.prompt.id;
  if (isNew) {
    [answer, hinted, cautioned] = [prompt && new Answer(prompt, { isTaught: table.matches(".lesson") }), null, null];
    // The table may have called off a move made in steps. Begun again, it has its picks back.
    const unsent = keepPicks && earlier?.picks.length ? earlier : interrupted;
    if (unsent) answer?.inherit(unsent);
    interrupted = keepPicks && unsent === earlier && answer && !answer.picks.length ? unsent : null;
    if (answer?.prompt.window) inspectedId = null;
  }
  board = new Board($("#board"), isInThePast() ? null : answer);
  table.classList.toggle("asking", Boolean(board.answer));
  linkAll();
  showTimes();
  paint();
  if (isNew) setUnfolded(false);
  if (!isUnfolded()) fit();
  offerUnfolding();
  if (isNew) {
    revealAction();
    restRecap();
  }
  return isNew;
}

/** No move can be made until this is over. */
async function hold(...waits) {
  table.classList.toggle("busy", ++holds > 0);
  await Promise.all(waits);
  table.classList.toggle("busy", --holds > 0);
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function explain(status) {
  isCutOff = status === 0 || status >= 500;
  if (status === 403) say("This page is too old to send that. Reload it and try again.", "error");
  else if (status === 429) say("That is too much at once. Wait a moment.", "error");
  else if (status >= 400 && !isCutOff) say("The server could not read that.", "error");
  else if (isCutOff) say("The connection is lost. Trying again…", "error");
}

async function refresh() {
  if (isInThePast()) return true;
  const [asked, wasCutOff, before] = [answer?.prompt.id, isCutOff, snapshot()];
  const reply = await request("GET", table.dataset.url);
  if (reply.status !== 200) {
    explain(reply.status);
    return false;
  }
  // A move of our own may have been answered while this request waited its turn.
  const wasAsked = asked !== undefined && asked === answer?.prompt.id;
  const isNew = takeStock(true);
  if (reply.changed.has("board")) animateSince(before, { captioned: true });
  if (reply.changed.has("chat")) $("#chat-panel").open = true;
  if (answer && (isNew || reply.changed.has("board"))) hold(pause(REACTION_MS));
  if (wasCutOff && unconfirmed && unconfirmed === answer?.prompt.id) {
    say("Connected again. Your move did not arrive, so make it again.", "warning");
  } else if (wasCutOff) say("Connected again. This is how the table stands now.", "success");
  else if (isNew && wasAsked && answer) say("The table has changed. Look before you move.", "warning");
  [isCutOff, unconfirmed] = [false, null];
  return true;
}

const live = table.dataset.stream ? follow(refresh) : null;

async function post(form, values, { keepInspected = false, then = null } = {}) {
  const [isMove, wasInActionBar] = [values.has("prompt"), $("#action-bar").contains(document.activeElement)];
  const before = snapshot();
  say("");
  const reply = await request("POST", form.getAttribute("action"), values);
  if (reply.status !== 200) {
    explain(reply.status);
    if (isCutOff) unconfirmed = values.get("prompt");
    if (isCutOff) live?.later();
    return reply;
  }
  const inHand = inspected()?.matches(".hand *") && inspectedId;
  if (isMove && !keepInspected) inspectedId = null;
  const isNew = takeStock(!reply.isDone || !isMove);
  // Where there is room, a spell stays readable while its targets are chosen.
  if (inHand && answer?.isStep && !$("#offers").children.length && !answer.options.some(sourceOf)) {
    inspectedId = inHand;
    paint();
  }
  if (reply.changed.has("board")) animateSince(before);
  if (isNew && answer && !(isMove && reply.isDone)) hold(pause(REACTION_MS));
  if (isNew && wasInActionBar) $("#question").focus({ preventScroll: true });
  const next = isNew && then ? document.getElementById(then) : null;
  if (next?.matches(".target, :not([data-within])") && !next.dataset.picked) tap(next, false);
  if ($("#caution")) {
    cautioned = keyOf(values.getAll("pick"));
    $("#caution a").focus({ preventScroll: true });
    hold(pause(DOUBLE_TAP_MS));
  }
  const { address } = $("header[data-seq]").dataset;
  if (address) history.replaceState(null, "", address);
  return reply;
}

function showStep() {
  takeStock(false);
  const lit = $$("#recap li").flatMap(spotlight);
  spotlight(null);
  for (const piece of lit) piece.classList.add("spotlit");
  revealAction(lit);
}

async function stepTo(form, values) {
  const [address, before] = [`${form.getAttribute("action")}?at=${values.get("at")}`, snapshot()];
  const { status } = await request("GET", address);
  if (status !== 200) return say("That step did not load. Try again.", "error");
  say("");
  history.replaceState(null, "", address);
  showStep();
  animateSince({ ...before, lines: snapshot().lines });
}

table.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if ("wholePage" in form.dataset) return;
  event.preventDefault();
  const values = new FormData(form, submitter);
  if (form.method === "get") return stepTo(form, values);
  if (!form.classList.contains("plays")) {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const { isDone } = await post(form, values);
    form.ariaBusy = null;
    // Whatever was typed while the message was on its way stays.
    const field = "clears" in form.dataset && form.elements.text;
    if (isDone && field) field.value = field.value.replace(values.get("text"), "");
    return;
  }
  if (holds) return;
  if (form.id === "answer") {
    // The order of picks can matter, and only the answer knows it.
    const { picks: offered } = submitter?.dataset ?? {};
    const picks = offered ? JSON.parse(offered) : answer.isSingle ? values.getAll("pick") : answer.ids;
    const picked = (name) => name === "pick" || name.startsWith("times:");
    for (const name of [...values.keys()].filter(picked)) values.delete(name);
    for (const id of picks) values.append("pick", id);
    if (keyOf(picks) === cautioned) values.set("sure", "1");
  }
  const keepInspected = answer?.options.some((o) => board.opens(o) && o.id === values.get("pick"));
  hold(post(form, values, { keepInspected, then: submitter?.dataset.then }), pause(DOUBLE_TAP_MS));
});

function inspect(piece, byKeyboard) {
  const own = board.from(piece);
  const isTarget = board.onto(piece).length > 0;
  inspectedId = piece.id === inspectedId && !isTarget ? null : piece.id;
  if (board.answer && !isTarget) answer.rest();
  if (answer?.isSingle && inspectedId && own.length && !isTarget) answer.actor = own.map(sourceOf).find(Boolean);
  // Listing a card's actions is private and can be cancelled, so it needs no second tap.
  const lists = inspectedId && !isTarget && own.length === 1 && board.opens(own[0]);
  if (lists) send(own[0].id, { keepInspected: true });
  paint();
  // On a phone a button may appear right under the finger.
  if (!lists && (own.length || isTarget || board.opening(piece))) hold(pause(DOUBLE_TAP_MS));
  if (byKeyboard && inspectedId) $("#close-up").focus({ preventScroll: true });
  const side = document.getElementById(piece.dataset.leadsTo);
  revealAround(side ?? piece);
}

function send(pick, how) {
  const values = new FormData($("#answer"));
  values.set("pick", pick);
  hold(post($("#answer"), values, how), pause(DOUBLE_TAP_MS));
}

function putDown() {
  const [piece, hadFocus] = [inspected(), $("#close-up").contains(document.activeElement)];
  [inspectedId, hinted] = [null, null];
  answer?.rest();
  paint();
  if (hadFocus) piece?.focus({ preventScroll: true });
}

function tap(target, byKeyboard) {
  const piece = target.closest(".piece");
  setUnfolded(false);
  if (hinted || table.matches(".lesson")) say("");
  hinted = null;
  if (isOverview()) {
    setOverview(false);
    reveal([target.closest(".row, .side") ?? target]);
  }
  if (!piece) return putDown();
  if (board.answer?.isSingle === false && board.pick(piece)) {
    // What is picked can be read too, but not on a march, where that would shift the row to tap.
    const [first] = board.from(piece);
    if (piece.querySelector("img") && first && !("places" in board.styleOf(first))) inspectedId = piece.id;
    paint();
    return reveal([...$$(".ground .target"), piece]);
  }
  // While a move is on its way, its prompt's options are already stale.
  const own = board.from(piece);
  if (holds && own.length === 1 && board.opens(own[0])) return;
  // Among one unit's actions, a tap on another of your units means that one instead.
  const isOther = piece.dataset.shuns && !own.length && !board.onto(piece).length;
  if (isOther && !holds && board.options.some((option) => option.verb === "leave")) {
    return send(answer.prompt.cancel, { then: piece.id });
  }
  inspect(piece, byKeyboard);
}

async function askForHint(address) {
  const asked = answer;
  const hint = await fetchInTurn(address).then((reply) => reply.json()).catch(() => ({}));
  if (asked !== answer) return;
  if (hint.prompt !== answer.prompt.id) return say(hint.refusal ?? "No hint came. Try again.", "warning");
  hinted = keyOf(hint.picks);
  const options = hint.picks.map((id) => answer.options.find((option) => option.id === id));
  inspectedId = null;
  answer.rest();
  if (!answer.isSingle && options.every(Boolean)) answer.become(hint.picks);
  else if (options[0] && board.isOnBoard(options[0]) && sourceOf(options[0])) {
    answer.actor = sourceOf(options[0]);
    inspectedId = board.at(answer.actor)[0].id;
  }
  say(`Hint: ${hint.picks.length === 1 ? `${options[0]?.label ?? hint.text}. ` : ""}${hint.why}`, "success");
  paint();
  revealAction(inspected() ? [inspected()] : []);
}

async function lookBack(line) {
  stopTelling();
  setUnfolded(false);
  inspectedId = null;
  if (!(await visit(line, () => takeStock(true)))) say("That step did not load. Try again.", "error");
}

const COMMANDS = {
  pick({ picks }) {
    answer.become(JSON.parse(picks));
    answer.rest();
    inspectedId = null;
    paint();
  },
  toggle({ picks }) {
    const option = answer.options.find((other) => keyOf([other.id]) === picks);
    if (!answer.add(option)) answer.setTimes(option, 0);
    paint();
  },
  reconsider() {
    $("#caution").remove();
    delete $("#ask").dataset.digest;
    $("#question").focus({ preventScroll: true });
  },
  hint: ({ address }) => askForHint(address),
  unfold: () => setUnfolded(!isUnfolded()),
  overview: () => setOverview(!isOverview()),
  earlier: () => lookBack(neighbour(-1)),
  later: () => lookBack(neighbour(1)),
  now() {
    leave();
    hold(refresh().then(() => revealAction()));
  },
};

table.addEventListener("pointerdown", () => {
  promptUnderFinger = answer?.prompt.id;
  stopTelling();
});

table.addEventListener("click", (event) => {
  const { target } = event;
  const byKeyboard = event.detail === 0;
  const data = target.closest("button, a")?.dataset ?? {};
  const line = target.closest("#recap li");
  if (target.closest(".word")) return;
  if (!byKeyboard && promptUnderFinger !== answer?.prompt.id) event.preventDefault();
  else if (target.closest("#close-up .close")) {
    putDown();
    // Other buttons take the place of the piece's own.
    hold(pause(DOUBLE_TAP_MS));
  } else if (target.closest(".enlarge")) openCard(data.key);
  else if (data.copy) {
    document.getElementById(data.copy).select();
    navigator.clipboard?.writeText(document.getElementById(data.copy).value).then(
      () => say("The link is copied.", "success"),
      () => say("The link is selected: copy it from there.", "info"),
    );
  } else if (data.command) {
    event.preventDefault();
    COMMANDS[data.command](data);
  } else if (line) {
    event.preventDefault();
    if (line.querySelector(".show")) lookBack(line);
    else reveal(spotlight(line));
  } else if (target.closest("#board") && !target.closest("summary, form, input")) {
    tap(target, byKeyboard);
  }
});

table.addEventListener("change", ({ target }) => {
  if (target.type === "range") target.form.requestSubmit();
  if (target.form?.id !== "answer") return;
  readField(answer, target);
  paint();
});

document.addEventListener("keydown", (event) => {
  // A key that is held down must not answer the next question too.
  if (event.repeat && event.key === "Enter" && event.target.matches("button")) event.preventDefault();
  if (event.key === "Escape" && !$("#word").open) putDown();
  const step = { ArrowLeft: "#step-back", ArrowRight: "#step-next" }[event.key];
  if (step && !event.altKey && !event.target.matches("input")) $(step)?.click();
});

addEventListener("resize", () => {
  fit();
  offerUnfolding();
});
// A preview or a close-up takes room as it arrives.
new ResizeObserver(() => {
  requestAnimationFrame(() => {
    const isLeftAlone = isInThePast() || isOverview() || isUnfolded() || !(answer || inspected());
    if (!isLeftAlone) fit({ mayGrow: !inspected() && !answer.picks.length });
    offerUnfolding();
    if (isLeftAlone) return;
    if (inspected()) revealAround(inspected());
    else revealAction($$("[data-picked]"));
  });
}).observe($("#action-bar"));
table.classList.add("lively");
if (table.matches(".replay")) showStep();
else takeStock(false);
if (!answer) revealAction();
loaded.then(() => {
  paint();
  offerUnfolding();
  if (!table.matches(".replay")) restRecap();
});
