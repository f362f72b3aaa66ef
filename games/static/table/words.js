// Makes each card name and rules word in a `data-linked` sentence tappable, and explains it.

import { fetchInTurn } from "../retry-after.js";
import { $, $$, make } from "./elements.js";

const { words: address, faces } = $("[data-words]").dataset;
const dialog = $("#word");
let [cards, terms] = [{}, {}];
/** By name, and by each lower-case form of a term. */
let [keys, forms] = [new Map(), new Map()];
let pattern = null;

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export const loaded = fetchInTurn(address)
  .then((reply) => reply.json())
  .then((sent) => {
    ({ cards, terms } = sent);
    keys = new Map(Object.entries(cards).map(([key, card]) => [card.name, key]));
    forms = new Map(Object.entries(sent.forms));
    const all = [...keys.keys(), ...forms.keys()].sort((a, b) => b.length - a.length);
    pattern = new RegExp(`(?<![\\p{L}\\d])(${all.map(escaped).join("|")})s?(?![\\p{L}\\d])`, "giu");
    linkAll();
  })
  // Without the words the sentences stay plain, and the glossary is still on the page.
  .catch(() => {});

export const textOf = (key) => cards[key]?.text ?? "";
export const nameOf = (key) => cards[key]?.name ?? "";

function* mentions(text) {
  const seen = new Set();
  for (const found of pattern ? text.matchAll(pattern) : []) {
    const [card, term] = [keys.get(found[1]), forms.get(found[1].toLowerCase())];
    if (card) yield { found, data: { card } };
    else if (term && !seen.has(term)) yield { found, data: { term } };
    seen.add(term);
  }
}

/** The sentence as nodes, with its words marked, but for one that has another sense there. */
export function linked(text, except = "") {
  const nodes = [];
  let done = 0;
  for (const { found, data } of mentions(text)) {
    if (found[0].toLowerCase() === except) continue;
    const word = make("span", found[0], { className: "word", role: "button", tabIndex: 0 }, data);
    nodes.push(text.slice(done, found.index), word);
    done = found.index + found[0].length;
  }
  return [...nodes, text.slice(done)];
}

export function linkAll() {
  for (const holder of pattern ? $$("[data-linked]") : []) {
    const except = holder.dataset.linked;
    delete holder.dataset.linked;
    if (!holder.children.length) holder.replaceChildren(...linked(holder.textContent, except));
  }
}

/** As in "Circle: 1 rogue". */
const isHeading = ({ input, index, 0: word }) => input[index + word.length] === ":" && (index === 0 || input[index - 1] === "\n");
const isKeyword = (words) => terms[forms.get(words.trim().toLowerCase())]?.is_keyword;

/** Without sentences that only list keywords, since the footnotes name and explain each. */
export function withoutBareKeywords(text) {
  const isBare = (sentence) => sentence.replace(/\.\s*$/, "").split(",").every(isKeyword);
  const lines = text.split("\n").map((line) => line.split(/(?<=\.) /).filter((part) => !isBare(part)).join(" ").trim());
  return lines.filter(Boolean).join("\n");
}

/** A term and its meaning for each keyword, and each other card, that a card's text names. */
export function footnotes(key, more = "") {
  const notes = new Map();
  for (const { found, data } of mentions(`${textOf(key)}\n${more}`)) {
    if (data.card && data.card !== key && found.index < textOf(key).length && textOf(data.card)) {
      notes.set(nameOf(data.card), textOf(data.card));
    } else if (data.term && (terms[data.term].is_keyword || isHeading(found))) notes.set(data.term, terms[data.term].meaning);
  }
  return [...notes].flatMap(([term, meaning]) => [make("dt", term), make("dd", meaning)]);
}

function open(name, meaning, key) {
  const face = dialog.querySelector("img");
  face.hidden = !key;
  if (key) face.src = `${faces}${key}/face/`;
  dialog.querySelector("h2").textContent = name;
  dialog.querySelector(".meaning").replaceChildren(...linked(meaning.trim()));
  if (dialog.open) dialog.querySelector("button").focus();
  else dialog.showModal();
}

export const openCard = (key) => open(nameOf(key), textOf(key), key);

function explain({ card, term, explains }) {
  const passage = explains && document.getElementById(explains);
  if (passage) open(passage.dataset.title, passage.textContent.replace(/\s+/g, " "));
  else if (card) openCard(card);
  else open(term, terms[term].meaning);
}

document.addEventListener("click", (event) => {
  const word = event.target.closest(".word, [data-explains]");
  if (word) {
    event.preventDefault();
    explain(word.dataset);
  } else if (dialog.contains(event.target)) dialog.close();
});

document.addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches(".word")) return;
  event.preventDefault();
  explain(event.target.dataset);
});
