// A 429 means that nothing was done, so the request is sent again when the server says.

const LONGEST_WAIT_SECONDS = 10;

/** Waits as asked, and says whether to send again. A long wait is for the reader to be told of. */
export async function waitedFor(status, retryAfter) {
  if (!isBrief(status, retryAfter)) return false;
  await new Promise((resolve) => setTimeout(resolve, 1000 * retryAfter));
  return true;
}

export async function fetchInTurn(address, options) {
  for (;;) {
    const reply = await fetch(address, options);
    if (!(await waitedFor(reply.status, reply.headers.get("Retry-After")))) return reply;
  }
}

function isBrief(status, retryAfter) {
  return status === 429 && retryAfter > 0 && retryAfter <= LONGEST_WAIT_SECONDS;
}

// Forms that htmx sends. Cancelling the event keeps the refusal from being shown as a failure.
document.addEventListener("htmx:beforeOnLoad", async (event) => {
  const { elt, xhr } = event.detail;
  const refusal = [xhr.status, xhr.getResponseHeader("Retry-After")];
  if (!elt.matches("form") || !isBrief(...refusal)) return;
  const { submitter } = event.detail.requestConfig.triggeringEvent ?? {};
  event.preventDefault();
  await waitedFor(...refusal);
  if (elt.isConnected) elt.requestSubmit(submitter);
});
