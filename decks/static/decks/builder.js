// Sends each change to the deck in turn, and shows the deck that the server then holds.

import { fetchInTurn } from "../retry-after.js";

const form = document.getElementById("edit");
const deck = document.getElementById("deck");
const deckStatus = document.getElementById("deck-status");
const deckWarning = document.getElementById("deck-warning");
let sent = Promise.resolve();
let waiting = 0;

function send(name, value) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: form.csrfmiddlewaretoken.value, [name]: value });
  waiting += 1;
  sent = sent.then(async () => {
    try {
      const reply = await fetchInTurn(location.pathname, { method: "POST", body, headers: { "HX-Request": "true" } });
      if (reply.headers.has("HX-Redirect")) return location.assign(reply.headers.get("HX-Redirect"));
      if (!reply.ok) throw new Error(reply.statusText);
      show(await reply.text());
      if (name.startsWith("slot:")) htmx.trigger("#search", "again");
    } catch {
      warn("That change may not have been saved. Check your connection, then reload the page.");
    } finally {
      waiting -= 1;
    }
  });
}

function show(html) {
  const box = document.activeElement;
  const typing = box.matches("#deck input") && box.value !== box.defaultValue && !box.dataset.sent;
  deck.innerHTML = html;
  const again = box.id && !box.isConnected && document.getElementById(box.id);
  if (again) again.focus({ preventScroll: true });
  if (again && typing) Object.assign(again, { value: box.value }).dataset.unsent = "yes";
  deckStatus.innerHTML = document.getElementById("verdict").innerHTML;
  deckWarning.textContent = document.getElementById("warning").content.textContent;
  countCopies();
}

function warn(text) {
  const note = Object.assign(document.createElement("p"), { className: "message error", role: "alert", textContent: text });
  deck.querySelector(".message.error")?.remove();
  deck.prepend(note);
  deckStatus.textContent = "Not saved";
  deckWarning.textContent = text;
}

function countCopies() {
  const copies = new Map([...deck.querySelectorAll("[data-card]")].map(({ dataset }) => [dataset.card, dataset.copies]));
  for (const card of document.querySelectorAll(".pool [data-card]")) {
    const badge = card.querySelector(".copies");
    badge.hidden = !copies.has(card.dataset.card);
    badge.lastElementChild.textContent = `×${copies.get(card.dataset.card) ?? 0}`;
  }
}

function sendBox(box) {
  delete box.dataset.unsent;
  box.dataset.sent = "yes";
  send(box.name, box.value);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.name) send(event.submitter.name, event.submitter.value);
  else if (document.activeElement.dataset.unsent) sendBox(document.activeElement);
});
deck.addEventListener("change", ({ target }) => sendBox(target));
// A number that was carried over into a redrawn box raises no change event of its own.
deck.addEventListener("focusout", ({ target }) => target.dataset.unsent && sendBox(target));
document.addEventListener("htmx:afterSwap", countCopies);
addEventListener("beforeunload", (event) => waiting && event.preventDefault());
