// Fits the board to the screen, and brings into view whatever the question is about.

import { $, $$, make } from "./elements.js";

/** From the largest pieces to the smallest. The last lets the ground scroll. */
const FITS = ["roomy", "even", "tight", "crowded"];
const MARGIN = 6;
const PICTURE_PX = 17;
const table = $("#table");

/** Not by `scrollHeight`, which counts a card that is still on its way to its place. */
const overflows = (ground) => ground.firstElementChild.getBoundingClientRect().height > ground.clientHeight + 1;

/** Tags that would cover a card's picture or its stats are left to its close-up. */
function trimMarks(marks) {
  marks.querySelector(".more")?.remove();
  const tags = [...marks.children];
  for (const tag of tags) tag.hidden = false;
  const room = Math.max(marks.parentElement.clientHeight - PICTURE_PX, tags[0].offsetHeight);
  const more = make("i", "…", { className: "more" });
  for (let shown = tags.length - 1; shown > 0 && marks.offsetHeight > room + 1; shown--) {
    tags[shown].hidden = true;
    marks.append(more);
  }
  if (marks.offsetHeight > marks.parentElement.clientHeight) more.remove();
}

/** What the pieces do not need, and the recap may have. */
function spareHeight(ground) {
  const spread = ground.firstElementChild;
  spread.style.minHeight = "0";
  const spare = ground.clientHeight - spread.offsetHeight - MARGIN;
  spread.style.minHeight = "";
  return Math.max(0, spare);
}

/** With `mayGrow` off, pieces at most shrink, so that they keep still while a move is put together. */
export function fit({ mayGrow = true } = {}) {
  const ground = $(".ground");
  if (!ground || isOverview()) return;
  const top = ground.scrollTop;
  table.style.setProperty("--spare", "0px");
  for (const size of FITS.slice(mayGrow ? 0 : FITS.indexOf(table.dataset.fit))) {
    table.dataset.fit = size;
    if (!overflows(ground)) break;
  }
  table.style.setProperty("--spare", `${spareHeight(ground)}px`);
  ground.scrollTop = top;
  table.classList.toggle("overflowing", overflows(ground));
  $$(".marks:has(i + i)").forEach(trimMarks);
}

/** Scrolls the ground as little as shows them all, or else to the first. Only the ground moves. */
export function reveal(elements) {
  const ground = $(".ground");
  const boxes = elements.filter((one) => ground?.contains(one)).map((one) => one.getBoundingClientRect());
  if (!boxes.length) return;
  const frame = ground.getBoundingClientRect();
  let [top, bottom] = [boxes[0].top, boxes[0].bottom];
  for (const box of boxes) {
    const [higher, lower] = [Math.min(top, box.top), Math.max(bottom, box.bottom)];
    if (lower - higher <= frame.height) [top, bottom] = [higher, lower];
  }
  const margin = Math.max(0, Math.min(MARGIN, (frame.height - (bottom - top)) / 2));
  if (top - margin < frame.top) ground.scrollTop -= frame.top - top + margin;
  else if (bottom + margin > frame.bottom) ground.scrollTop += bottom + margin - frame.bottom;
}

/** A piece with its targets, and for a card in hand, what would pay for it. */
export function revealAround(piece) {
  const payers = piece.matches(".hand *") ? ['.near [data-pays="now"]', ".near [data-pays]"].flatMap((sort) => $$(sort)) : [];
  reveal([piece, ...$$(".ground .target"), ...payers]);
}

/** What matters most comes first, since not everything may fit. */
export function revealAction(also = []) {
  const sorts = [".target", ".struck, .chosen", "[data-action]", "[data-centre]", ".ready"];
  const lit = sorts.flatMap((sort) => $$(`.ground :is(${sort})`).reverse());
  reveal([...also, ...lit].length ? [...also, ...lit] : $$(".ground .near"));
}

export const isOverview = () => $(".overview")?.ariaPressed === "true";

/** Shrinks the ground until all of it can be seen, or gives it its size back. */
export function setOverview(isOn) {
  const [ground, spread] = [$(".ground"), $(".spread")];
  $(".overview").ariaPressed = String(isOn);
  spread.style.zoom = "";
  for (let zoom = 0.9; isOn && zoom > 0.25 && overflows(ground); zoom -= 0.05) spread.style.zoom = zoom;
}
