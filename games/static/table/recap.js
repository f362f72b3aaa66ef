// The recap's box: it rests on its major lines, and unfolds when it holds more than fits.

import { $, $$ } from "./elements.js";

const table = $("#table");

export const isUnfolded = () => table.matches(".unfolded");

/** Scrolls as little as shows the major lines, or else to the first of them. */
export function restRecap() {
  const [box, major] = [$(".told"), $$(".told > ol > .is-major")];
  if (!box) return;
  const last = major.at(-1);
  box.scrollTop = last ? Math.min(major[0].offsetTop, last.offsetTop + last.offsetHeight - box.clientHeight) : 0;
}

export function offerUnfolding() {
  const [box, button] = [$(".told"), $(".unfold")];
  if (!button) return;
  button.hidden = !isUnfolded() && box.scrollHeight <= box.clientHeight + 8;
  button.ariaExpanded = String(isUnfolded());
}

export function setUnfolded(isOn) {
  if (isOn === isUnfolded()) return;
  table.classList.toggle("unfolded", isOn);
  offerUnfolding();
  restRecap();
}
