// The pace of whoever sent this challenge, and news of those that this player sent.

import { allCells } from "../board/grid.js";
import { placeSheet } from "../board/sheet.js";
import { byId } from "../site/page.js";
import { ask } from "../site/requests.js";
import { isOpen } from "./moves.js";
import { swap } from "./queue.js";

const NEWS_EVERY_MS = 5000;

const pace = byId("pace");
const [theirs, own] = pace?.querySelectorAll("progress") ?? [];
const steps = JSON.parse(pace?.dataset.pace ?? "[]");

function showTheirPace({ detail: milliseconds }) {
  theirs.value = steps.findLast(([time]) => time <= milliseconds)?.[1] ?? 0;
}

function showOwnPace() {
  if (!pace.isConnected) return;
  own.value = (100 * allCells().filter(isOpen).length) / Number(pace.dataset.safe);
}

let lastNews = null;
let isAwaited = document.querySelector("[data-awaited]") !== null;
async function showNews() {
  const news = byId("news");
  isAwaited ||= document.querySelector("[data-awaited]") !== null;
  if (!isAwaited || document.hidden) return;
  const { ok, text } = await ask(news.dataset.source);
  if (!ok || text === lastNews || !text.includes('id="news"')) return;
  lastNews = text;
  await swap(text);
  placeSheet();
}

// A name that was typed for a challenge counts, even if Send is pressed before Save.
byId("invitation").addEventListener("change", ({ target }) => target.form?.requestSubmit());

setInterval(showNews, NEWS_EVERY_MS);
if (pace) {
  byId("clock").addEventListener("tick", showTheirPace);
  byId("game").addEventListener("htmx:after:swap", showOwnPace);
  showOwnPace();
}
