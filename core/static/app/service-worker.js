// Shows pushes, and the offline page. It stores nothing else, so a table is never shown out of date.

const CACHE = "offline";
const OFFLINE_PAGE = "/offline/";
const OFFLINE_PARTS = ["/static/site.css", "/static/bell.svg"];
const LOOK = { icon: "/static/app/icon-192.png", badge: "/static/app/badge-96.png" };
const RENEWAL = "/accounts/devices/renew/";
const PASS_TIMEOUT_MS = 20000;

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([OFFLINE_PAGE, ...OFFLINE_PARTS])));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const stored = request.mode === "navigate" ? OFFLINE_PAGE : OFFLINE_PARTS.find((part) => request.url === origin + part);
  // A form is left to the browser, which can send it again.
  if (!stored || request.method !== "GET") return;
  event.respondWith(fetch(request).catch(() => caches.match(stored, { ignoreVary: true })));
});

addEventListener("push", (event) => {
  const push = event.data.json();
  event.waitUntil(Promise.all([show(push), setBadge(push.waiting)]));
});

addEventListener("notificationclick", (event) => {
  const push = event.notification.data;
  event.notification.close();
  event.waitUntil(event.action === "pass" ? pass(push) : openPage(push.url));
});

addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));

async function renew() {
  const device = await fetch(RENEWAL);
  if (!device.ok) return;
  const { csrf, public_key: applicationServerKey } = await device.json();
  // If the browser has already made a new subscription, this gives that one.
  const { endpoint, keys } = (await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  await fetch(RENEWAL, { method: "POST", headers: { "X-CSRFToken": csrf }, body: new URLSearchParams({ endpoint, ...keys }) });
}

function show(push) {
  const actions = push.pass_token ? [{ action: "pass", title: "Pass" }, { action: "open", title: "Open" }] : [];
  return registration.showNotification(push.title, { ...LOOK, body: push.body, tag: push.tag, renotify: true, actions, data: push });
}

async function setBadge(count) {
  await navigator.setAppBadge?.(count).catch(() => {});
}

async function pass(push) {
  const reply = await fetch("/api/v1/push/pass/", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ pass_token: push.pass_token }),
    signal: AbortSignal.timeout(PASS_TIMEOUT_MS),
  }).catch(() => null);
  if (reply?.ok) return setBadge((await reply.json()).waiting);
  if (!reply || reply.status === 429 || reply.status >= 500) {
    return show({ ...push, body: "Bellpost did not answer, so your pass may not have been made. Try again." });
  }
  return show({ ...push, pass_token: null, body: `Nothing was passed. ${(await reply.json()).detail}` });
}

async function openPage(url) {
  const { pathname } = new URL(url);
  const windows = await clients.matchAll({ type: "window" });
  const open = windows.find((client) => new URL(client.url).pathname === pathname);
  return open ? open.focus() : clients.openWindow(pathname);
}
