// The card editor. The form's JSON is what is saved; the fields and the preview follow it.

import { Fields, element, prose, words } from "./fields.js";

const PREVIEW_DELAY_MS = 200;

const byId = (id) => document.getElementById(id);
const form = byId("editor");
const { definition: json, art, key, csrfmiddlewaretoken: csrf } = form.elements;
const fields = new Fields(JSON.parse(byId("language").textContent), edited);
let card, timer, errors = [], asked = 0;
let unsaved = "unsaved" in form.dataset;

function edited(rebuild) {
  if (rebuild) draw();
  json.value = JSON.stringify(card, null, 2);
  previewSoon();
}

function draw() {
  const focused = document.activeElement?.id;
  byId("fields").replaceChildren(fields.draw(card, { keyIsFixed: Boolean(key.value) }));
  if (focused) byId(focused)?.focus();
}

function useFields(wanted) {
  try {
    if (wanted) {
      card = JSON.parse(json.value);
      draw();
      json.value = JSON.stringify(card, null, 2);
    }
  } catch {
    // The preview says what is wrong with the JSON.
    wanted = false;
  }
  if (!wanted) byId("fields").replaceChildren();
  json.hidden = wanted;
  byId("switch").textContent = wanted ? "Edit as JSON" : "Edit with fields";
  showErrors();
}

function previewSoon() {
  unsaved = true;
  clearTimeout(timer);
  timer = setTimeout(preview, PREVIEW_DELAY_MS);
}

async function post(url, body) {
  try {
    return await (await fetch(url, { method: "POST", body, headers: { "X-CSRFToken": csrf.value } })).json();
  } catch {
    return { detail: "The server did not answer. Check that you are still signed in." };
  }
}

async function preview() {
  const mine = ++asked;
  const shown = await post(form.dataset.preview, new FormData(form));
  if (mine !== asked) return;
  const face = byId("face");
  if (shown.face) {
    face.src = `data:image/svg+xml,${encodeURIComponent(shown.face)}`;
    face.hidden = false;
  }
  face.classList.toggle("stale", !shown.face);
  byId("rules-text").textContent = shown.text ?? "";
  byId("no-art").hidden = !art.value;
  errors = shown.errors ?? [shown];
  showErrors();
}

/** Each error goes beside the preview, and under its field or the nearest thing that holds it. */
function showErrors() {
  for (const old of form.querySelectorAll(".error")) old.remove();
  const places = new Map([...form.querySelectorAll("[data-path]")].map((e) => [e.dataset.path, e]));
  byId("errors").replaceChildren();
  for (const { field, detail } of errors) {
    const text = prose(detail);
    const steps = field?.split(".") ?? [];
    const where = steps.filter((s) => s !== "definition").map((s) => (isNaN(s) ? words(s) : Number(s) + 1));
    byId("errors").append(element("li", { textContent: where.length ? `${where.join(" › ")}: ${text}` : text }));
    while (steps.length && !places.has(steps.join("."))) steps.pop();
    places.get(steps.join("."))?.append(element("p", { className: "error", textContent: text }));
  }
}

byId("picture").onchange = async ({ target }) => {
  if (!target.files.length) return;
  const body = new FormData();
  body.append("file", target.files[0]);
  const { id, detail } = await post(form.dataset.art, body);
  if (id) {
    art.value = id;
    previewSoon();
  } else {
    target.value = "";
    errors = [{ field: "art", detail }];
    showErrors();
  }
};
byId("no-art").onclick = () => {
  art.value = byId("picture").value = "";
  previewSoon();
};
byId("switch").onclick = () => useFields(!json.hidden);
byId("switch").hidden = false;
byId("standing")?.addEventListener("change", previewSoon);
json.oninput = previewSoon;
form.onsubmit = () => {
  unsaved = false;
};
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

useFields(true);
preview();
