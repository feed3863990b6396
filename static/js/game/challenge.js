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

export function showTheirPace(milliseconds) {
  if (pace) theirs.value = steps.findLast(([time]) => time <= milliseconds)?.[1] ?? 0;
}

export function showOwnPace() {
  if (!pace?.isConnected) return;
  own.value = (100 * allCells().filter(isOpen).length) / Number(pace.dataset.safe);
}

let lastNews = null;
async function showNews() {
  const news = byId("news");
  const isAwaited = "awaited" in news.dataset || byId("invitation").querySelector("[data-awaited]");
  if (!isAwaited || document.hidden) return;
  news.dataset.awaited = "";
  const { ok, text } = await ask(news.dataset.source);
  if (!ok || text === lastNews || !text.includes('id="news"')) return;
  lastNews = text;
  await swap(text);
  placeSheet();
}

if (byId("news")) setInterval(showNews, NEWS_EVERY_MS);
