// Times in the reader's own zone, and time left by the server's clock.

const UNITS = [["d", 86400], ["h", 3600], ["min", 60], ["s", 1]];
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const served = Date.parse(document.querySelector("#table").dataset.now);
const skew = served ? served - Date.now() : 0;

function left(seconds) {
  if (seconds < 1) return "time is up";
  const place = UNITS.findIndex(([, size]) => seconds >= size);
  const [[unit, size], [smaller, part] = []] = UNITS.slice(place);
  const rest = part ? Math.floor((seconds % size) / part) : 0;
  return `${Math.floor(seconds / size)} ${unit}${rest ? ` ${rest} ${smaller}` : ""} left`;
}

export function showTimes() {
  for (const time of document.querySelectorAll("#table time")) {
    const moment = new Date(time.dateTime);
    const seconds = (moment - Date.now() - skew) / 1000;
    const counts = time.classList.contains("left");
    if (!counts && time.title) continue;
    time.title = DATE.format(moment);
    const text = counts ? left(seconds) : time.title;
    if (time.textContent !== text) time.textContent = text;
    time.classList.toggle("urgent", counts && seconds < 120);
  }
}

setInterval(showTimes, 1000);
