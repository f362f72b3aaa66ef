// What the server expects of the answers on offer. Each is asked for once for each question.

import { fetchInTurn } from "../retry-after.js";
import { $ } from "./elements.js";

const MOST_AT_ONCE = 8;
let [promptId, known] = [null, new Map()];

export const keyOf = (picks) => JSON.stringify(picks);

/** The preview, `null` if there is none to be had, or `undefined` until it has come. */
export function previewOf(prompt, picks) {
  return prompt.id === promptId ? known.get(keyOf(picks)) : undefined;
}

export async function fetchPreviews(prompt, answers, show) {
  if (prompt.id !== promptId) [promptId, known] = [prompt.id, new Map()];
  const store = known;
  const wanted = answers.map(keyOf).filter((key) => !store.has(key)).slice(0, MOST_AT_ONCE);
  if (!wanted.length) return;
  const body = new FormData();
  for (const name of ["csrfmiddlewaretoken", "prompt"]) body.set(name, $("#answer").elements[name].value);
  for (const key of wanted) {
    store.set(key, undefined);
    body.append("answer", key);
  }
  const sent = await fetchInTurn($("#answer").dataset.preview, { method: "POST", body })
    .then((reply) => reply.json())
    .catch(() => ({}));
  wanted.forEach((key, place) => store.set(key, sent.previews?.[place] ?? null));
  if (store === known) show();
}
