// Sends a game's inputs in order, one request at a time, and forgets one only once it is answered.

import { byId, say } from "../site/page.js";

const INPUTS_A_REQUEST = 200;
const LONGEST_PAUSE_MS = 2000;
const TIMEOUT_MS = 12_000;
const STUCK_MS = 1000;

const game = byId("game");
const token = document.querySelector("[name=csrf_token]").value;
const headers = { "HX-Request": "true" };
export const shown = () => byId("sync").dataset;
export const swap = (text) => htmx.swap({ text, sourceElement: game, target: game, swap: "none" });
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => (byte % 16).toString(16)).join("");

// Clicks are timed on the server's clock, so that the times from several pages fit together.
const arrival = performance.getEntriesByType("navigation")[0]?.responseStart ?? performance.now();
const skew = Number(game.dataset.now) - (Date.now() - (performance.now() - arrival));
const serverTime = () => Math.round(Date.now() + skew);

const tell = (name) => game.dispatchEvent(new Event(name));
const busy = new Set();
let isTroubled = false;

export function notify(text, willPass = false) {
  isTroubled = willPass;
  if (byId("notice").textContent === text) return;
  byId("notice").textContent = text;
  tell("queue:notice");
}

class Queue {
  waiting = [];
  isGone = false;
  #sender = randomId();
  #sequence = 1;
  #seen = shown().seen;
  #wantsUpdate = false;
  #isOutdated = false;
  #reloadAt = null;

  constructor(id, address) {
    this.id = id;
    this.address = address;
  }

  send(input) {
    if (!isTroubled && !this.isGone) notify("");
    this.waiting.push({ input, at: serverTime(), seen: this.#seen });
    this.#run();
    tell("queue:changed");
  }

  catchUp() {
    this.#wantsUpdate = !this.isGone;
    this.#run();
  }

  post(inputs, options) {
    const body = new URLSearchParams({
      csrf_token: token,
      v: game.dataset.version,
      game: this.id,
      page: this.#sender,
      seen: this.#seen,
      sequence: this.#sequence,
      moves: inputs.map(({ input, at, seen }) => `${input}@${at}@${seen}`).join(" "),
    });
    return fetch(this.address, { method: "POST", body, headers, ...options });
  }

  #look(options) {
    const address = new URL(this.address, location.href);
    address.searchParams.set("seen", this.#isOutdated ? -1 : this.#seen);
    address.searchParams.set("v", game.dataset.version);
    if (byId("room-state")) address.searchParams.set("room", byId("room-state").dataset.stamp);
    return fetch(address, { headers, ...options });
  }

  async #run() {
    if (busy.has(this)) return;
    busy.add(this);
    let failures = 0;
    while (this.waiting.length || (this.#wantsUpdate && this === queue)) {
      const inputs = this.waiting.slice(0, INPUTS_A_REQUEST);
      this.#wantsUpdate = false;
      const answer = await this.#exchange(inputs);
      if (answer.status && answer.status !== 429 && answer.status < 500) {
        failures = 0;
        await this.#take(answer, inputs.length);
        continue;
      }
      notify(say("retrying", { reason: answer.reason || say("unreachable") }), true);
      this.#wantsUpdate ||= !inputs.length;
      const pause = answer.pause || Math.min(100 * 2 ** failures++, LONGEST_PAUSE_MS);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    busy.delete(this);
    if (this.#reloadAt && this === queue) location.replace(this.#reloadAt);
  }

  async #exchange(inputs) {
    try {
      const options = { signal: AbortSignal.timeout(TIMEOUT_MS) };
      const response = await (inputs.length ? this.post(inputs, options) : this.#look(options));
      const [text, header] = [await response.text(), (name) => response.headers.get(name)];
      // A proxy or a Wi-Fi login page can answer 200 in the server's place.
      if (response.status === 200 && !text.includes('id="sync"')) return {};
      this.#reloadAt ??= header("HX-Redirect");
      const reason = header("Content-Type")?.startsWith("text/plain") && text;
      return { status: response.status, text, reason, pause: 1000 * header("Retry-After") };
    } catch {
      return {};
    }
  }

  async #take({ status, text, reason }, count) {
    if (isTroubled) notify("");
    let isRefused = status >= 400;
    if (this === queue && isRefused) {
      notify(reason || say("refused", { status }));
      // A refusal may mean more than missed moves, so the whole game is asked for.
      this.#wantsUpdate = this.#isOutdated = count > 0;
      this.isGone = !count;
    } else if (this === queue && status === 200 && !this.#reloadAt) {
      await swap(text);
      [this.#seen, this.#isOutdated, isRefused] = [shown().seen, false, "refused" in shown()];
      if (!("stays" in game.dataset)) this.address = shown().url || this.address;
    }
    // What was clicked after a refused input counted on it.
    this.#sequence += this.waiting.splice(0, isRefused ? Infinity : count).length;
    tell(count ? "queue:answered" : "queue:changed");
  }
}

export let queue = new Queue(game.dataset.id, game.dataset.action || location.href);

// The old game's queue goes on until its moves have arrived.
export function beginQueue(address) {
  if (!isTroubled || !queue.waiting.length) notify("");
  queue = new Queue(randomId(), address);
  game.dataset.id = queue.id;
}

addEventListener("beforeunload", (event) => {
  const isStuck = ({ at }) => isTroubled || !navigator.onLine || serverTime() - at > STUCK_MS;
  if ([...busy].some(({ waiting }) => waiting.some(isStuck))) event.preventDefault();
});

// The server skips what it already has, so sending these twice is harmless.
addEventListener("pagehide", () => {
  for (const each of busy) {
    const inputs = each.waiting.slice(0, INPUTS_A_REQUEST);
    if (inputs.length) each.post(inputs, { keepalive: true }).catch(() => {});
  }
});
