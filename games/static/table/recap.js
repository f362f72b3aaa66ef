// The recap's box: if it holds more than fits, it keeps its weightiest lines until it is unfolded.

import { $, $$ } from "./elements.js";

const CONCERNS_YOU = 2;
const table = $("#table");

export const isUnfolded = () => table.matches(".unfolded");

/** Scrolls as little as shows the major lines, or else to the first of them. */
export function restRecap() {
  const [box, major] = [$(".told"), $$(".told > ol > .is-major")];
  if (!box) return;
  const last = major.at(-1);
  box.scrollTop = last ? Math.min(major[0].offsetTop, last.offsetTop + last.offsetHeight - box.clientHeight) : 0;
}

const overflows = (box) => box.scrollHeight > box.clientHeight + 8;

/** The lightest first. Of plain lines the last is only your draw, and of others it is what you answer. */
function inOrderOfLeaving(lines) {
  const weight = (line) => Number(line.dataset.weight);
  const place = (line) => lines.indexOf(line) * (weight(line) < CONCERNS_YOU ? -1 : 1);
  return [...lines].sort((a, b) => weight(a) - weight(b) || place(a) - place(b));
}

/** Leaves out lines until the rest fit, but never a major one, or the last one left. */
function trim(box) {
  const lines = $$(".told > ol > li");
  for (const line of lines) line.classList.remove("left-out");
  box.classList.remove("trimmed");
  if (isUnfolded() || !overflows(box)) return;
  box.classList.add("trimmed");
  for (const line of inOrderOfLeaving(lines).slice(0, -1)) {
    if (overflows(box) && !line.matches(".is-major")) line.classList.add("left-out");
  }
}

export function offerUnfolding() {
  const [box, button] = [$(".told"), $(".unfold")];
  if (!button) return;
  trim(box);
  const count = $$(".told .left-out").length;
  button.hidden = !isUnfolded() && !box.matches(".trimmed");
  button.querySelector(".count").textContent = count ? ` (${count} more)` : "";
  button.ariaExpanded = String(isUnfolded());
}

export function setUnfolded(isOn) {
  if (isOn === isUnfolded()) return;
  table.classList.toggle("unfolded", isOn);
  offerUnfolding();
  restRecap();
}
