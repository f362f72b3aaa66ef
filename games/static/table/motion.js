// Shows what has just happened: pieces travel, the dead fade, numbers rise, and the recap is told line by line.

import { $, $$, make } from "./elements.js";
import { restRecap } from "./recap.js";
import { reveal } from "./viewport.js";

const TRAVEL_MS = 350;
const FADE_MS = 1300;
const LINE_MS = 1500;
const MOST_LINES = 6;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let timer = null;

export const isShown = (piece) => !piece.closest("details:not([open])");

/** The lines of the recap that name pieces, in the order in which they happened. */
export const storyLines = () =>
  $$("#recap li").filter((line) => line.dataset.refs).sort((a, b) => a.dataset.seq - b.dataset.seq);

const tiles = () => $$('.ground .tile[id^="card-"]').filter(isShown);
const meters = () => $$("#board [data-meter]");
const meterKey = (meter) => `${meter.closest(".piece").id} ${meter.dataset.meter}`;

/** Where each card is, what each number reads and what the recap has told, for `animateSince`. */
export function snapshot() {
  return {
    places: new Map(tiles().map((tile) => [tile.id, { tile, box: tile.getBoundingClientRect() }])),
    numbers: new Map(meters().map((meter) => [meterKey(meter), Number(meter.textContent)])),
    lines: new Set($$("#recap li").map((line) => line.dataset.seq)),
  };
}

/** Marks the line and its pieces, in place of any others. Gives the pieces. */
export function spotlight(line) {
  const refs = line?.dataset.refs.split(" ") ?? [];
  for (const other of $$("#recap li")) other.ariaCurrent = other === line ? "true" : null;
  const isNamed = (piece) => piece.dataset.ref?.split(" ").some((ref) => ref && refs.includes(ref));
  for (const piece of $$("#board .piece")) piece.classList.toggle("spotlit", Boolean(isNamed(piece)) && isShown(piece));
  // A death stays in view while lighter lines are told.
  const list = line?.matches(".is-major, .told:not(.trimmed) *") && line.closest(".told");
  if (list) list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
  else restRecap();
  return $$("#board .spotlit");
}

/** Lays the element over the board, at a place on the screen. */
function overlay(element, { left, top }) {
  const board = $("#board");
  const frame = board.getBoundingClientRect();
  element.ariaHidden = "true";
  if (left !== undefined) element.style.left = `${left - frame.left}px`;
  element.style.top = `${top - frame.top + board.scrollTop}px`;
  return board.appendChild(element);
}

function fadeOut(element, frames) {
  element.animate({ opacity: [1, 1, 0], ...frames }, FADE_MS).onfinish = () => element.remove();
}

function showLeaving({ tile, box }) {
  const ghost = make("div", "", { className: "tile ghost" });
  ghost.append(...tile.querySelectorAll(".art"));
  Object.assign(ghost.style, { width: `${box.width}px`, height: `${box.height}px` });
  const top = Math.min(box.top, $(".ground").getBoundingClientRect().bottom - box.height);
  fadeOut(overlay(ghost, { left: box.left, top }), { scale: [1, 1, 0.6] });
}

function showChange(meter, change) {
  const tone = meter.dataset.meter === "clamor" ? "noise" : change > 0 ? "gain" : "";
  const badge = make("b", `${change > 0 ? "+" : "−"}${Math.abs(change)}`, { className: `change ${tone}` });
  const { right, top } = meter.getBoundingClientRect();
  fadeOut(overlay(badge, { left: right, top }), { translate: ["0 0.5rem", "0 -0.4rem"] });
}

/** The line with its card, over the hand, so that it hides none of the pieces that it tells of. */
function showCaption(line) {
  const [caption, face] = [make("div", "", { className: "caption" }), line.querySelector("img")];
  if (face) caption.append(make("img", "", { className: "face", src: face.src, alt: "" }));
  caption.append(line.querySelector(".text").textContent);
  overlay(caption, { top: 0 });
  overlay(caption, { top: $("#board").getBoundingClientRect().bottom - caption.offsetHeight - 2 });
  caption.animate({ scale: [0.9, 1] }, 150);
}

export function stopTelling() {
  if (timer === null) return;
  clearTimeout(timer);
  tell([]);
}

function tell([line, ...rest], isCaptioned) {
  $(".caption")?.remove();
  const pieces = spotlight(line?.isConnected ? line : null);
  // While a question is open, the ground stays on what it is about.
  if (!$("#answer")) reveal(pieces);
  if (line?.isConnected && isCaptioned) showCaption(line);
  timer = line ? setTimeout(tell, LINE_MS, rest, isCaptioned) : null;
}

/** What others did is `captioned` on the board. A player knows their own move. */
export function animateSince(before, { captioned = false } = {}) {
  if (stillness.matches) return;
  const present = tiles();
  for (const tile of present) {
    const [from, to] = [before.places.get(tile.id)?.box, tile.getBoundingClientRect()];
    const translate = from && `${from.left - to.left}px ${from.top - to.top}px`;
    if (!from) tile.animate({ scale: [0.5, 1] }, TRAVEL_MS);
    else if (translate !== "0px 0px") tile.animate({ translate: [translate, "0 0"] }, { duration: TRAVEL_MS, easing: "ease-out" });
  }
  for (const meter of meters()) {
    const change = Number(meter.textContent) - before.numbers.get(meterKey(meter));
    if (change) showChange(meter, change);
  }
  const lines = storyLines().filter((line) => isShown(line) && !before.lines.has(line.dataset.seq));
  const fates = lines.filter((line) => line.matches(".is-major")).flatMap((line) => line.dataset.refs.split(" "));
  for (const [id, place] of before.places) {
    const isGone = !present.some((tile) => tile.id === id) && !place.tile.closest(".spell, .pile");
    if (isGone && !place.tile.isConnected && fates.includes(place.tile.dataset.ref)) showLeaving(place);
  }
  if (!lines.length) return;
  stopTelling();
  tell(lines.filter((line) => !line.matches(".is-minor")).slice(0, MOST_LINES), captioned);
}
