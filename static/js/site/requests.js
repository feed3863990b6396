// Requests that are made once. A game's moves go through its queue.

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
