// The site as an installed app: its service worker, the count on its icon, and turning push on.

import { fetchInTurn } from "../retry-after.js";

const DECLINED = "push-declined";
const OFFERED = "offer";
// Browsers have no service workers without HTTPS.
const registration = await navigator.serviceWorker?.register("/service-worker.js").catch(() => null);
const seen = new WeakSet();

function deviceName() {
  const first = (names) => Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  const browser = first({ Edg: "Edge", Firefox: "Firefox", SamsungBrowser: "Samsung Internet", Chrome: "Chrome", Safari: "Safari" });
  const system = first({ iPhone: "iPhone", iPad: "iPad", Android: "Android", Windows: "Windows", Mac: "Mac", CrOS: "ChromeOS", Linux: "Linux" });
  return [browser, system].filter(Boolean).join(" on ");
}

/** Why push cannot be turned on here, if it cannot. */
function obstacle() {
  if (!isSecureContext) return "Push needs a server that is reached by HTTPS.";
  if (needsInstalling()) return "For a push when it is your move, install Bellpost and open it from your Home Screen.";
  if (!registration?.pushManager) return "This browser cannot get pushes.";
  if (Notification.permission === "denied") return "This browser blocks notifications from Bellpost. Allow them in its settings for this site.";
}

// Only Apple's browsers have `standalone`, and on a phone they push only to an installed site.
const needsInstalling = () => navigator.standalone === false && !registration?.pushManager;

async function present(box) {
  const why = obstacle();
  const isOn = !why && "isDevice" in box.dataset && Boolean(await registration.pushManager.getSubscription());
  if (isOn) return;
  if (box.dataset.push === OFFERED && (localStorage.getItem(DECLINED) || (why && !needsInstalling()))) return;
  if (why) say(box, why);
  box.querySelector("[data-push-on]").hidden = Boolean(why);
  box.hidden = false;
}

function say(box, text) {
  box.querySelector("[role=status]").textContent = text;
}

async function subscribe() {
  const { public_key: applicationServerKey } = await (await fetchInTurn("/api/v1/push/key/")).json();
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be one that its service has dropped, or another account's.
  await (await pushManager.getSubscription())?.unsubscribe();
  const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  return fetchInTurn("/accounts/devices/", {
    method: "POST",
    headers: { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value },
    body: new URLSearchParams({ endpoint, ...keys, name: deviceName() }),
  });
}

async function turnOn(box) {
  // First of all, since Safari asks only during a tap.
  if ((await Notification.requestPermission()) !== "granted") return say(box, obstacle() ?? "Push stays off until you allow notifications.");
  const reply = await subscribe().catch(() => null);
  if (reply?.status !== 204) {
    const refused = await reply?.json().catch(() => null);
    return say(box, refused?.refusal ?? "Push could not be turned on. Reload the page, and try again.");
  }
  if (box.dataset.push !== OFFERED) return location.reload();
  say(box, "Push is on for this device.");
  box.querySelectorAll("button").forEach((button) => button.remove());
}

document.addEventListener("click", async ({ target }) => {
  const box = target.closest("[data-push]");
  if (target.matches("[data-push-decline]")) {
    localStorage.setItem(DECLINED, "yes");
    box.hidden = true;
  } else if (target.matches("[data-push-on]")) {
    target.disabled = true;
    await turnOn(box);
    target.disabled = false;
  }
});

/** A notification of the match that is on the screen has done its work. */
async function closeNotifications() {
  if (document.hidden) return;
  for (const notification of (await registration?.getNotifications?.().catch(() => null)) ?? []) {
    if (new URL(notification.data.url).pathname === location.pathname) notification.close();
  }
}

// Lists and tables replace their own parts.
function update() {
  for (const part of document.querySelectorAll("[data-waiting], [data-push]")) {
    if (seen.has(part)) continue;
    seen.add(part);
    if (part.dataset.push) present(part);
    else navigator.setAppBadge?.(Number(part.dataset.waiting)).catch(() => {});
  }
}

new MutationObserver(update).observe(document.body, { childList: true, subtree: true });
for (const type of ["visibilitychange", "submit"]) document.addEventListener(type, closeNotifications);
update();
closeNotifications();
