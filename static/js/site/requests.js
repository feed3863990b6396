// Every request but a game's moves, which go through its queue.

import { say } from "./page.js";

// When it is not `ok`, `text` is a sentence that says why.
export async function ask(address, options) {
  try {
    const signal = AbortSignal.timeout(12_000);
    const answer = await fetch(address, { headers: { "HX-Request": "true" }, signal, ...options });
    const { ok, status, headers } = answer;
    const isPlain = headers.get("Content-Type")?.startsWith("text/plain");
    const text = ok || isPlain ? await answer.text() : say("unreachable");
    return { ok, status, headers, isPlain, text };
  } catch {
    return { text: say("unreachable") };
  }
}

export const submit = (form) =>
  ask(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });

const TRIES = 60;
const PAUSE_MS = 2000;

// A long game is reviewed a step with each request.
// Resolves to the review's line, or to "" if it is no longer wanted or cannot be had.
export async function askForReview(address, isWanted = () => true) {
  for (let tries = 0; tries < TRIES && isWanted(); tries++) {
    const { status, headers, isPlain, text } = await ask(address);
    if (isPlain && status === 200) return text;
    if (isPlain && status === 202) continue;
    if (isPlain && status !== 429 && status < 500) break;
    const pause = Math.max(1000 * headers?.get("Retry-After") || 0, PAUSE_MS);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return "";
}
