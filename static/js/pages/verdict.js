// Asks for the drawing's link, and whether it needs a guess, once the drawing is still.

import { board, cellAt } from "../board/grid.js";
import { byId, say } from "../site/page.js";

const STILL_MS = 300;
const RETRY_MS = 3000;

const [form, verdict, link, copy] = ["drawing", "verdict", "link", "copy"].map(byId);
let timer;
let isAsking = false;

export function judge() {
  link.value = "";
  copy.disabled = true;
  delete copy.dataset.copied;
  verdict.dataset.stale = "";
  for (const cell of board.querySelectorAll("[data-hint]")) delete cell.dataset.hint;
  askIn(STILL_MS);
}

function askIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(ask, delay);
}

async function ask() {
  if (isAsking) return askIn(STILL_MS);
  isAsking = true;
  const body = new URLSearchParams(new FormData(form));
  const options = { method: "POST", body, headers: { "HX-Request": "true" } };
  const answer = await fetch(form.action, options).catch(() => null);
  const text = await answer?.text().catch(() => null);
  isAsking = false;
  if (body.get("cells") !== form.cells.value) return;
  if (!text || answer.status >= 500) {
    verdict.textContent = say("retrying", { reason: say("unreachable") });
    askIn(RETRY_MS);
  } else if (answer.ok) show(text);
  else verdict.textContent = say("refused", { status: answer.status });
}

function show(fragment) {
  verdict.innerHTML = fragment;
  delete verdict.dataset.stale;
  const { dataset } = verdict.firstElementChild;
  link.value = dataset.link;
  copy.disabled = false;
  for (const index of JSON.parse(dataset.guesses)) cellAt(index).dataset.hint = "guess";
}
