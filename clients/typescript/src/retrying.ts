import { ApiError, Unreachable, errorOf } from "./errors.js";

const LONGEST_PAUSE = 10;
/** Longer than a long poll, and than the gap between a stream's keep-alive lines. */
const SILENCE_MS = 70_000;

export type Fetch = (request: Request, init: RequestInit) => Promise<Response>;

/** Pauses after each failure of one call, and throws when it is time to stop. */
export class Patience {
  #step = 0.1;
  #firstFailure: number | null = null;

  constructor(
    private readonly server: string,
    private readonly seconds: number,
    private readonly repeatable: boolean,
    private readonly signal?: AbortSignal,
  ) {}

  renew(): void {
    this.#step = 0.1;
    this.#firstFailure = null;
  }

  async pauseAfter(failure: unknown): Promise<void> {
    this.signal?.throwIfAborted();
    const refusal = failure instanceof ApiError ? failure : null;
    const now = performance.now() / 1000;
    const pause = (this.#step * (1 + Math.random())) / 2 + (refusal?.retryAfter ?? 0);
    this.#step = Math.min(2 * this.#step, LONGEST_PAUSE);
    this.#firstFailure ??= now;
    const passing = !refusal || [502, 503, 504].includes(refusal.status);
    const safe = refusal?.status === 429 || (passing && this.repeatable);
    if (!safe || now + pause > this.#firstFailure + this.seconds) {
      throw refusal ?? new Unreachable(this.server, failure);
    }
    await sleep(pause, this.signal);
  }
}

export function sleep(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", stop);
      resolve();
    }, seconds * 1000);
    signal?.addEventListener("abort", stop, { once: true });
  });
}

/** One try at a request. It is cut off when the caller aborts, or the server falls silent. */
export class Attempt {
  readonly #controller = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly caller?: AbortSignal) {
    caller?.throwIfAborted();
    caller?.addEventListener("abort", this.end);
  }

  async heard<T>(answer: Promise<T>): Promise<T> {
    this.#timer = setTimeout(this.end, SILENCE_MS);
    return answer.finally(() => clearTimeout(this.#timer));
  }

  async send(fetch: Fetch, request: Request): Promise<Response> {
    const response = await this.heard(fetch(request, { signal: this.#controller.signal }));
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    if (isPage || !(response.ok || response.status === 304)) {
      throw await this.heard(errorOf(response));
    }
    return response;
  }

  readonly end = (): void => {
    this.caller?.removeEventListener("abort", this.end);
    this.#controller.abort();
  };
}

/** The body is read here, so that a reply which is cut short is asked for again too. */
export async function fetchWhole(
  fetch: Fetch,
  request: Request,
  patience: Patience,
): Promise<Response> {
  for (let mayHaveArrived = false; ; ) {
    const attempt = new Attempt(request.signal);
    try {
      const response = await attempt.send(fetch, request.clone());
      const body = await attempt.heard(response.arrayBuffer());
      return new Response(body.byteLength ? body : null, response);
    } catch (failure) {
      if (mayHaveArrived && findsItGone(request, failure)) return new Response(null, { status: 204 });
      await patience.pauseAfter(failure);
      mayHaveArrived ||= !(failure instanceof ApiError && failure.status === 429);
    } finally {
      attempt.end();
    }
  }
}

/** How a DELETE is refused when an earlier try, whose reply was lost, has done its work. */
function findsItGone(request: Request, failure: unknown): boolean {
  if (request.method !== "DELETE" || !(failure instanceof ApiError)) return false;
  const isSignOut = request.url.endsWith("/tokens/current/");
  return failure.code === (isSignOut ? "invalid_token" : "not_found");
}
