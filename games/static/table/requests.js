// Requests to the server, and its event stream. Requests go one at a time, so an older table never replaces a newer one.

import { waitedFor } from "../retry-after.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15000;
const table = document.querySelector("#table");
let queue = Promise.resolve();
let current = null;

const scrollerOf = (region) => region.querySelector(".ground, .told") ?? region;

htmx.config.timeout = 20000;
htmx.config.defaultSettleDelay = 0;

table.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  current.status = detail.xhr.status;
  current.retryAfter = detail.xhr.getResponseHeader("Retry-After");
  current.isDone = detail.xhr.getResponseHeader("Table-Outcome") === "done";
});

// The reader has signed in or sat down in another tab, so the page has other parts now.
document.addEventListener("htmx:oobErrorNoTarget", () => location.reload());

// A region that has not changed is left alone, with its focus and scrolling.
table.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { target, fragment } = detail;
  const fresh = fragment.firstElementChild ?? fragment;
  const isSame = target.dataset.digest && target.dataset.digest === fresh.dataset?.digest;
  if (isSame) {
    detail.shouldSwap = false;
    return;
  }
  current.changed.add(target.id);
  for (const details of fragment.querySelectorAll("details[id]")) {
    details.open = document.getElementById(details.id)?.open ?? details.open;
  }
  current.scrolled.set(target.id, scrollerOf(target).scrollTop);
});

/** Resolves to the reply's status (0 if none came), its outcome and the regions that changed. */
export function request(method, address, values = {}) {
  const send = async () => {
    const url = new URL(address, location.href);
    const focused = document.activeElement.id;
    const asked = { source: table, target: table, swap: "none", values };
    do {
      current = { status: 0, isDone: false, changed: new Set(), scrolled: new Map() };
      await htmx.ajax(method, url.pathname + url.search, asked).catch(() => {});
    } while (await waitedFor(current.status, current.retryAfter));
    for (const [id, top] of current.scrolled) scrollerOf(document.getElementById(id)).scrollTop = top;
    if (focused && document.activeElement === document.body) {
      document.getElementById(focused)?.focus({ preventScroll: true });
    }
    return current;
  };
  queue = queue.then(send, send);
  return queue;
}

/** Calls `refresh`, which says whether it got through, whenever the match may have changed. */
export function follow(refresh) {
  let [stream, retry, isRunning, isWanted] = [null, null, false, false];
  let delay = FIRST_RETRY_MS;

  async function look() {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      if (!(await refresh())) later();
    }
    isRunning = false;
  }

  function later() {
    clearTimeout(retry);
    retry = setTimeout(reopen, delay);
  }

  function open() {
    stream?.close();
    // A browser allows only a few open connections to a server, so a hidden tab gives its up.
    if (document.hidden) return;
    const url = new URL(table.dataset.stream, location.href);
    url.searchParams.set("after", table.querySelector("[data-seq]").dataset.seq);
    stream = new EventSource(url);
    stream.addEventListener("open", () => (delay = FIRST_RETRY_MS));
    for (const type of ["event", "match", "chat"]) stream.addEventListener(type, look);
    for (const type of ["error", "end"]) {
      stream.addEventListener(type, () => {
        stream.close();
        later();
      });
    }
  }

  function reopen() {
    clearTimeout(retry);
    delay = Math.min(delay * 1.5, LAST_RETRY_MS);
    open();
    if (!document.hidden) look();
  }

  open();
  document.addEventListener("visibilitychange", reopen);
  addEventListener("online", reopen);
  addEventListener("pagehide", () => stream?.close());
  addEventListener("pageshow", (event) => event.persisted && reopen());
  return { later };
}
