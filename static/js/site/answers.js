// Handles the answer to every htmx request: it checks that the answer is our server's, shows a
// failure to the player, and tries again if that may help.
//
// An element names the place for a failure's sentence in `data-note`. If its `hx-trigger` has the
// event `ask`, it asks again after a failure that may pass, and after a 202.

import { byId, say } from "./page.js";

const RETRY_MS = 2000;

export const willPass = (status) => status === 429 || status >= 500;

// Works like `fetch`, but never throws. Any failure becomes a response whose text is a sentence for
// the player. That includes a timeout, which WebKit and htmx report as an aborted request.
export async function reach(address, options) {
  try {
    const answer = await fetch(address, options);
    const { status, headers } = answer;
    const text = await answer.text();
    const isPlain = headers.get("Content-Type")?.startsWith("text/plain");
    // A proxy or a Wi-Fi login page can answer in the server's place, even with 200.
    if (isPlain || status === 204 || text.includes("hx-swap-oob"))
      return new Response(text || null, { status, headers });
    if (willPass(status)) return new Response(say("unreachable"), { status, headers });
    if (status >= 400) return new Response(say("refused", { status }), { status });
  } catch {
    // Whatever the cause, the server's answer did not arrive.
  }
  return new Response(say("unreachable"), { status: 503 });
}

export function showNote(note, text) {
  if (note.textContent === text) return;
  note.textContent = text;
  htmx.trigger(note, "noted");
}

// Shows why a request is being tried again, or removes that note if there is no `reason`. A game's
// page shows it in the status line, so that it does not interrupt play.
export function showTrouble(note, reason) {
  note = byId("connection") ?? note;
  if (!reason && !note.hasAttribute("data-trouble")) return;
  note.toggleAttribute("data-trouble", Boolean(reason));
  showNote(note, reason ? say("retrying", { reason }) : "");
}

export function ask(element) {
  htmx.process(element); // htmx may not have read the page yet
  htmx.trigger(element, "ask", {}, false);
}

let isLeaving = false;
export function leaveFor(address) {
  isLeaving = true;
  location.replace(address);
}

const noteOf = (element) => element.dataset.note && htmx.find(element, element.dataset.note);
const retries = new WeakMap();

addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  ctx.fetch = reach;
  if (isLeaving || (document.hidden && ctx.sourceEvent.type === "every")) event.preventDefault();
});

addEventListener("htmx:after:request", (event) => {
  if (event.defaultPrevented) return;
  const { sourceElement: element, sourceEvent, response, text, hx } = event.detail.ctx;
  const { status, headers } = response;
  const asksAgain = /\bask\b/.test(element.getAttribute("hx-trigger"));
  const isRetried = asksAgain && willPass(status);
  if (status !== 200 || hx.redirect) event.preventDefault();
  if (hx.redirect) return leaveFor(hx.redirect);

  const note = noteOf(element);
  if (note) showTrouble(note, isRetried && text);
  if (note && status >= 400 && !isRetried) showNote(note, text);
  else if (note && sourceEvent.type === "submit") showNote(note, "");

  clearTimeout(retries.get(element));
  if (!isRetried && status !== 202) return;
  const pause = isRetried ? Math.max(1000 * headers.get("Retry-After"), RETRY_MS) : 0;
  retries.set(element, setTimeout(ask, pause, element));
});
