// The browser's store for play with no signal: one game page, its files, and boards of each level.
// `page` is the address under which the service worker looks for that page.

import { noteStock, stockNote } from "../game/saved.js";

const LOW = 0.75;

// Several servers may share a host, each under a path of its own.
const NAME = `offline ${document.body.dataset.worker}`;
const withStore = (use) => navigator.locks.request(NAME, use);
const boardsAt = (page, level) => `${page}/boards/${level}`;

async function fetched(address) {
  const answer = await fetch(address);
  if (!answer.ok) throw Error(`${address} gave ${answer.status}`);
  return answer;
}

// The copy drops headers such as Vary, which could keep a later request from matching it.
async function copyOf([keptAt, address]) {
  const answer = await fetched(address);
  const headers = { "Content-Type": answer.headers.get("Content-Type") };
  return [keptAt, new Response(await answer.arrayBuffer(), { headers })];
}

// Replaces the store whole, once all of the new one has arrived. `lead` is how far the server's
// clock is ahead of the device's.
export async function keepStock(page, lead) {
  const answer = await fetched(`${page}/stock`);
  const { edition, page: html, files, boards } = await answer.json();
  const policy = "Content-Security-Policy";
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    [policy]: answer.headers.get(policy),
  };
  const entries = await Promise.all(Object.entries(files).map(copyOf));
  for (const [level, left] of Object.entries(boards)) {
    entries.push([boardsAt(page, level), Response.json({ left, dealt: left.length })]);
  }
  await withStore(async () => {
    noteStock(null);
    await caches.delete(NAME);
    const cache = await caches.open(NAME);
    await Promise.all(entries.map((entry) => cache.put(...entry)));
    await cache.put(page, new Response(html, { headers }));
    noteStock({ edition, lead });
  });
}

// Gives a board that no tab has had, or undefined if none is left.
export const takeBoard = (page, level) =>
  withStore(async () => {
    const cache = await caches.open(NAME);
    const { left = [], dealt } = (await (await cache.match(boardsAt(page, level)))?.json()) ?? {};
    const board = left.pop();
    if (board) await cache.put(boardsAt(page, level), Response.json({ left, dealt }));
    // An empty edition makes the next page that has a signal renew the stock.
    if (!(left.length >= LOW * dealt)) noteStock({ ...stockNote(), edition: "" });
    return board;
  });

export const clearStock = () => navigator.locks && withStore(() => caches.delete(NAME));
