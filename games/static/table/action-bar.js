// The action bar's buttons, what would come of each, and its close-up of one piece.

import { $, $$, make } from "./elements.js";
import { offersFor } from "./offers.js";
import { mirror } from "./plain-list.js";
import { fetchPreviews, keyOf, previewOf } from "./previews.js";
import { footnotes, linked, nameOf, textOf, withoutBareKeywords } from "./words.js";

/** An outcome this many times as long as its button's label takes some of the button's width. */
const LONG_OUTCOME = 4;

/** Elements that are the same are left alone, so that a finger or the focus on one stays there. */
function fill(holder, children) {
  const fresh = make("div", "");
  fresh.append(...children);
  if (holder.dataset.filled === fresh.innerHTML) return;
  holder.dataset.filled = fresh.innerHTML;
  const focused = [...holder.querySelectorAll("button")].indexOf(document.activeElement);
  holder.replaceChildren(...fresh.childNodes);
  if (focused >= 0) (holder.querySelectorAll("button")[focused] ?? $("#question")).focus({ preventScroll: true });
}

function buttonFor(offer, hinted) {
  const { label, picks, command, primary, disabled = false } = offer;
  const button = make("button", label, { disabled }, { picks: keyOf(picks) });
  button.classList.toggle("quiet", !primary);
  button.classList.toggle("hinted", !command && keyOf(picks) === hinted);
  button.classList.toggle("tool", Boolean(offer.isTool));
  if (offer.id) button.id = offer.id;
  if (offer.then) button.dataset.then = offer.then;
  if ("pressed" in offer) button.ariaPressed = String(offer.pressed);
  if (command) Object.assign(button, { type: "button" }).dataset.command = command;
  else button.setAttribute("form", "answer");
  return button;
}

function rowFor(offer, hinted) {
  const row = make("div", "", { className: "offer" });
  const data = offer.note ? {} : { of: keyOf(offer.picks) };
  const outcome = make("p", "", { className: "outcome" }, data);
  if (offer.note) outcome.append(...linked(offer.note));
  row.append(buttonFor(offer, hinted), outcome);
  return row;
}

/** Pieces are marked for one move only, since among several it would be unclear which. */
function markDoomed(previews) {
  const refs = previews.length === 1 ? (previews[0]?.doomed ?? []) : [];
  for (const piece of $$("#board .piece[data-ref]")) {
    piece.classList.toggle("doomed", piece.dataset.ref.split(" ").some((ref) => refs.includes(ref)));
  }
}

function showOutcomes(prompt) {
  const outcomes = $$(".outcome[data-of]");
  const answers = outcomes.map((outcome) => JSON.parse(outcome.dataset.of));
  const previews = answers.map((picks) => previewOf(prompt, picks));
  for (const [place, outcome] of outcomes.entries()) {
    const preview = previews[place];
    const text = preview === undefined ? "…" : (preview?.text ?? "");
    const condition = preview?.condition ? [make("strong", preview.condition), " "] : [];
    const caveat = preview?.caveat ? [" ", make("small", preview.caveat)] : [];
    outcome.ariaBusy = preview === undefined ? "true" : null;
    outcome.classList.toggle("loses", Boolean(preview?.loses));
    fill(outcome, [...condition, ...linked(text), ...caveat]);
    outcome.classList.toggle("long", outcome.textContent.length > LONG_OUTCOME * Math.max(outcome.previousSibling.textContent.length, 25));
  }
  markDoomed(previews);
  fetchPreviews(prompt, answers, () => showOutcomes(prompt));
}

function guide(board, inspected, offers) {
  const { answer, pieces } = board;
  const [actor] = board.at(answer.actor);
  const named = board.unseen.map((option) => nameOf(option.key)).filter(Boolean);
  const { guide: own } = board.styleOf(answer.options[0]);
  const isAiming = actor && answer.options.some((option) => option.group);
  if (own && (answer.isStep || !answer.isSingle) && !isAiming) return linked(own, "tap");
  if (named.length) return linked(`Tap a name to read it: ${named.join(", ")}.`, "tap");
  const lit = pieces.filter((piece) => board.onto(piece).length);
  if (lit.length) {
    const places = lit.filter((piece) => board.isPlace(piece)).length;
    const one = ["a target lit in red", "a place lit in blue", "a red target or a blue place"][places && (places < lit.length ? 2 : 1)];
    const who = board.waiting.length > 1 ? `These ${board.waiting.length}` : (board.waiting[0] ?? actor)?.dataset.name;
    if (actor && !answer.isSingle) return [`${who}: now tap ${one}.`];
    return [!answer.isSingle ? "Tap the targets lit in red." : `Tap ${one}${offers.length ? ", or a button" : ""}.`];
  }
  if (answer.prompt.window && pieces.some((piece) => board.from(piece).length) && !inspected) return ["Carry on, or answer with a card that glows green."];
  const glows = (piece) => board.from(piece).length && !board.priceOf(piece);
  if (!pieces.some(glows) || (inspected && answer.isSingle)) return [];
  const isSpelledOut = offers.filter((offer) => offer.previewed || offer.note).length === answer.options.length;
  if (answer.isSingle) return isSpelledOut ? [] : ["Tap a card that glows green."];
  const sweeps = "all" in board.styleOf(answer.options[0]) && !answer.picks.length;
  return [sweeps ? "Use the button, or tap glowing cards to choose." : "Tap glowing cards to pick them."];
}

function reasonFor(board, piece) {
  const reasons = JSON.parse($("#reasons")?.dataset.reasons ?? "{}");
  const isBeingPlayed = board.answer?.isStep && piece.matches(".hand *");
  if (isBeingPlayed || piece.matches(".target, .ready")) return "";
  return board.refs.get(piece).map((ref) => reasons[ref]).find(Boolean) ?? "";
}

function closeUp(board, piece) {
  const panel = $("#close-up");
  panel.hidden = !piece;
  if (!piece) return;
  const [face, shown] = [piece.querySelector("img"), panel.querySelector("img")];
  const [key, state] = [face?.dataset.key, piece.dataset.state ?? ""];
  shown.parentElement.hidden = !face;
  shown.parentElement.dataset.key = key ?? "";
  if (face && shown.src !== face.src) shown.src = face.src;
  panel.querySelector("h2").textContent = piece.dataset.name;
  fill(panel.querySelector(".reason"), linked(reasonFor(board, piece)).filter(Boolean));
  fill(panel.querySelector(".state"), linked(withoutBareKeywords(state)).filter(Boolean));
  fill(panel.querySelector(".text"), linked(withoutBareKeywords(textOf(key))).filter(Boolean));
  fill(panel.querySelector("dl"), footnotes(key, state));
}

export function paintActionBar(board, inspected, hinted) {
  const { answer } = board;
  closeUp(board, inspected);
  if (!answer) return markDoomed([]);
  const offers = offersFor(board, inspected, hinted);
  const isExplained = (offer) => offer.previewed || offer.note;
  fill($("#offers"), offers.filter(isExplained).map((offer) => rowFor(offer, hinted)));
  fill($("#shortcuts"), offers.filter((o) => !isExplained(o) && !o.isTool).map((offer) => buttonFor(offer, hinted)));
  fill($("#tools"), offers.filter((offer) => offer.isTool).map((offer) => buttonFor(offer, hinted)));
  fill($("#guide"), guide(board, inspected, offers));
  showOutcomes(answer.prompt);
  mirror(answer);
}

export function say(text, tone) {
  const message = make("p", text, { className: `message ${tone}` });
  $("#flash").replaceChildren(...(text ? [message] : []));
}
