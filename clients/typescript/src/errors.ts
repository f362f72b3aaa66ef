import type { Prompt, Schemas } from "./types.js";

/** `code` is stable and for programs; `detail` is for people. */
export class BellpostError extends Error {
  override name = "BellpostError";

  constructor(
    readonly code: string,
    readonly detail: string,
    options?: ErrorOptions,
  ) {
    super(`${detail} (${code})`, options);
  }
}

/** No reply came, so the call may or may not have been carried out. */
export class Unreachable extends BellpostError {
  override name = "Unreachable";

  constructor(server: string, cause: unknown) {
    super("unreachable", `There is no answer from ${server}.`, { cause });
  }
}

/** The server's refusal. `errors` lists what is wrong with each field. */
export class ApiError extends BellpostError {
  override name = "ApiError";
  readonly errors: Schemas["FieldError"][];

  constructor(
    readonly status: number,
    body: Schemas["Error"],
    readonly retryAfter: number | null = null,
  ) {
    super(body.code, body.detail);
    this.errors = body.errors;
  }
}

/** The prompt that was answered is not open. `prompt` is the one that is, if any. */
export class StalePrompt extends ApiError {
  override name = "StalePrompt";
  readonly prompt: Prompt | null;

  constructor(status: number, body: Schemas["StaleError"]) {
    super(status, body);
    this.prompt = body.prompt;
  }
}

export async function errorOf(response: Response): Promise<ApiError> {
  const { status, headers, url } = response;
  const wait = /^\d+$/.exec(headers.get("Retry-After") ?? "");
  let body = await response.json().catch(() => null);
  if (typeof body?.code !== "string" || typeof body.detail !== "string") {
    const detail = `${url} answered ${status}, and not as Bellpost does.`;
    body = { code: "unexpected_reply", detail, errors: [] };
  }
  if (status === 409 && "prompt" in body) return new StalePrompt(status, body);
  return new ApiError(status, body, wait && Number(wait[0]));
}
