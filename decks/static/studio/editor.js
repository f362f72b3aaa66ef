// The card editor. What is saved is the form's JSON, and the rules text if that was edited last.

import { fetchInTurn } from "../retry-after.js";
import { Fields, element, prose, words } from "./fields.js";
import { showUnread } from "./rules-text.js";
import { keep } from "./typed-work.js";

const PREVIEW_DELAY_MS = 200;

const byId = (id) => document.getElementById(id);
const form = byId("editor");
const { definition: json, rules_text: text, lead, art, key, csrfmiddlewaretoken: csrf } = form.elements;
const language = JSON.parse(byId("language").textContent);
const inText = (name) => language.textFields.includes(name);
const fields = new Fields(language, edited);
const ruleFields = new Fields(language, (rebuild) => {
  leadWithFields();
  edited(rebuild);
});
let card, timer, errors = [], unread = null, asked = 0;

function edited(rebuild) {
  if (rebuild) draw();
  json.value = JSON.stringify(card, null, 2);
  previewSoon();
}

/** The text box will follow the fields, so text that they do not hold stays in sight. */
function leadWithFields() {
  if (lead.value === "text" && text.value && errors.length) {
    byId("earlier-text").textContent = `You had typed: ${text.value}`;
  }
  lead.value = "fields";
}

function draw() {
  const focused = document.activeElement?.id;
  const wanted = (name) => !inText(name);
  byId("fields").replaceChildren(fields.draw(card, { keyIsFixed: Boolean(key.value), wanted }));
  drawRules();
  if (focused) byId(focused)?.focus();
}

function drawRules() {
  try {
    byId("text-fields").replaceChildren(ruleFields.draw(card, { wanted: inText }));
  } catch {
    byId("text-fields").textContent = "The form cannot show these rules. Edit the text, or the JSON.";
  }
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
  byId("parts").hidden = !wanted || !language.textFields.length;
  byId("switch").textContent = wanted ? "Edit as JSON" : "Edit with fields";
  showErrors();
}

/** Whichever of the text and the fields does not lead follows the card that the server read. */
function follow({ definition, text: wording }) {
  if (lead.value !== "text") {
    text.value = wording;
    return;
  }
  if (!json.hidden) card = JSON.parse(json.value);
  for (const name of language.textFields) {
    if (name in definition) card[name] = definition[name];
    else delete card[name];
  }
  json.value = JSON.stringify(card, null, 2);
  drawRules();
}

function previewSoon() {
  asked++;
  keep(form);
  clearTimeout(timer);
  timer = setTimeout(preview, PREVIEW_DELAY_MS);
}

async function post(url, body) {
  try {
    return await (await fetchInTurn(url, { method: "POST", body, headers: { "X-CSRFToken": csrf.value } })).json();
  } catch {
    return { detail: "The server did not answer. If you were signed out, reload the page: this browser keeps your work." };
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
  byId("visit").hidden = !shown.can_cost_a_visit;
  if (shown.definition) follow(shown);
  errors = shown.errors ?? [shown];
  unread = shown.unread;
  showErrors();
}

/** Each error goes beside the preview, and under its field or the nearest thing that holds it. */
function showErrors() {
  for (const old of form.querySelectorAll(".error")) old.remove();
  const places = new Map([...form.querySelectorAll("[data-path]")].map((e) => [e.dataset.path, e]));
  byId("errors").replaceChildren();
  showUnread(byId("unread"), text, unread);
  for (const { field, detail } of errors) {
    const said = prose(detail);
    const steps = field?.split(".") ?? [];
    const where = steps.filter((s) => s !== "definition").map((s) => (isNaN(s) ? words(s) : Number(s) + 1));
    byId("errors").append(element("li", { textContent: where.length ? `${where.join(" › ")}: ${said}` : said }));
    while (steps.length && !places.has(steps.join("."))) steps.pop();
    // The place and the suggestions are shown under the text box already.
    const brief = unread && field === "rules_text" ? said.replace(/^Line \d+, column \d+: | It could go on with: .*?(?= This works:|$)/g, "") : said;
    places.get(steps.join("."))?.append(element("p", { className: "error", textContent: brief }));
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
json.oninput = () => {
  leadWithFields();
  previewSoon();
};
text.oninput = () => {
  lead.value = "text";
  previewSoon();
};

useFields(true);
preview();
