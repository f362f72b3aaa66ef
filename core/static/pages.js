// Small comforts for the pages around the table. Every one of them works without this.

import { fetchInTurn } from "./retry-after.js";

const all = (selector) => document.querySelectorAll(selector);

// The server makes nothing twice, but a second tap would lose the reply to the first.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post" || "downloads" in form.dataset) return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 8000);
});
addEventListener("pageshow", () => all("form[aria-busy]").forEach((form) => (form.ariaBusy = null)));

// A download leaves the page as it is, so the last attempt's error would stay.
document.addEventListener("submit", ({ target }) => {
  if (!("downloads" in target.dataset)) return;
  target.querySelectorAll(".message.error, [id$=-errors]").forEach((error) => error.remove());
  target.querySelectorAll("[aria-invalid]").forEach((box) => box.removeAttribute("aria-invalid"));
});

// A tab that fetches the form afresh takes along what was typed in it.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-carries] a");
  if (!link) return;
  const typed = new URLSearchParams(new FormData(document.getElementById(link.parentElement.dataset.carries)));
  ["csrfmiddlewaretoken", "once", "deck"].forEach((name) => typed.delete(name));
  typed.set("format", new URL(link.href).searchParams.get("format"));
  typed.set("typed", "");
  link.search = typed;
});

// Going back may fetch the page afresh and fill it in as it was, so it needs its old mark too.
const mark = document.querySelector("input[name=once]");
if (mark) {
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (cameBack && history.state?.once) mark.value = history.state.once;
  history.replaceState({ once: mark.value }, "");
}

document.addEventListener("click", async ({ target }) => {
  const box = document.getElementById(target.dataset.copy);
  if (!box) return;
  box.select();
  // Without HTTPS there is no clipboard, and the text is left selected.
  await navigator.clipboard?.writeText(box.value).then(() => (target.textContent = "Copied"), () => {});
});

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.mostBytes) return;
  const most = Number(target.dataset.mostBytes);
  const size = target.files ? (target.files[0]?.size ?? 0) : new Blob([target.value]).size;
  target.setCustomValidity(size > most ? `This may be ${Math.floor(most / 1024)} KB at most.` : "");
});

const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const button of all("[data-own-zone]")) {
  const box = document.getElementById(button.dataset.ownZone);
  button.textContent = `Use this device's zone, ${ownZone}`;
  button.hidden = box.value === ownZone;
  button.addEventListener("click", () => (box.value = ownZone));
}

// A search can be bookmarked, and is still there on coming back from a card.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful || !("inAddress" in detail.elt.dataset)) return;
  const asked = [...new FormData(detail.elt)].filter(([, value]) => value);
  history.replaceState(null, "", `?${new URLSearchParams(asked)}`);
});
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, ({ detail }) => {
    const text = "The server did not answer, so this is out of date. Try again.";
    detail.target.querySelector(".message.error")?.remove();
    detail.target.prepend(Object.assign(document.createElement("p"), { className: "message error", role: "alert", textContent: text }));
  });
}

// A list that is left open keeps up, unless the keyboard is in it.
function keepFresh(list) {
  if (!list.dataset.refresh) return;
  setTimeout(async () => {
    if (!document.hidden && !list.contains(document.activeElement)) {
      const html = await fetchInTurn(location.href).then((reply) => reply.text()).catch(() => "");
      const fresh = new DOMParser().parseFromString(html, "text/html");
      const next = fresh.getElementById(list.id);
      if (next) {
        list.replaceWith(next);
        document.title = fresh.title;
        return keepFresh(next);
      }
    }
    keepFresh(list);
  }, 1000 * list.dataset.refresh);
}
all("[data-refresh]").forEach(keepFresh);

document.querySelector("input[aria-invalid=true], select[aria-invalid=true], textarea[aria-invalid=true]")?.focus();
if (document.activeElement === document.body) document.querySelector("[data-focus] input:not([type=hidden])")?.focus();
