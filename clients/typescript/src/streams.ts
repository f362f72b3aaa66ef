import { Attempt, type Fetch, type Patience, sleep } from "./retrying.js";
import type { StreamMessage } from "./types.js";

const RECONNECT_SECONDS = 1;

/** Server-sent events. Only a whole message moves the place, so a cut one is sent again. */
export async function* listen(
  fetch: Fetch,
  requestAfter: (lastId: string) => Request,
  lastId: string,
  patience: Patience,
  signal?: AbortSignal,
): AsyncGenerator<StreamMessage> {
  for (;;) {
    const attempt = new Attempt(signal);
    try {
      const { body } = await attempt.send(fetch, requestAfter(lastId));
      const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
      let unread = "";
      for (let chunk; !(chunk = await attempt.heard(reader.read())).done; ) {
        patience.renew();
        const frames = (unread + chunk.value).split(/\r?\n\r?\n/);
        unread = frames.pop()!;
        for (const frame of frames) {
          lastId = field(frame, "id") ?? lastId;
          const data = field(frame, "data");
          if (data) yield JSON.parse(data);
        }
      }
      await sleep(RECONNECT_SECONDS, signal);
    } catch (failure) {
      await patience.pauseAfter(failure);
    } finally {
      attempt.end();
    }
  }
}

function field(frame: string, name: string): string | undefined {
  const line = frame.split("\n").find((line) => line.startsWith(`${name}:`));
  return line?.slice(name.length + 1).trim();
}
