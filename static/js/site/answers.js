// What holds for every request that htmx makes: whose answer counts, how a failure is told, and
// when it is tried again.
//
// An element names the place for a failure's sentence in `data-note`. If its `hx-trigger` has the
// event `ask`, it asks again after a failure that may pass, and after a 202.

import { byId, say } from "./page.js";

const RETRY_MS = 2000;

export const willPass = (status) => status === 429 || status >= 500;

// As `fetch`, but it never throws: any failure is an answer whose text is a sentence. That includes
// a timeout, which WebKit and htmx report just as they report a request that was called off.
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

// Says why a request is being tried again, or with no `reason` takes that back. A game's page has
// a quiet place for it, since play goes on.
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
