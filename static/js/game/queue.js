// Sends a game's inputs in order, one request at a time, and forgets one only once it is answered.

import { leaveFor, reach, showNote, willPass } from "../site/answers.js";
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
const notice = byId("notice");
const isTroubled = () => "passing" in notice.dataset;

class Queue {
  waiting = [];
  isGone = false;
  isOutdated = false;
  #sender = randomId();
  #sequence = 1;
  #update = null;
  #reloadAt = null;

  constructor(id, address) {
    this.id = id;
    this.address = address;
  }

  send(input) {
    if (!isTroubled() && !this.isGone) showNote(notice, "");
    this.waiting.push({ input, at: serverTime(), seen: shown().seen });
    this.#run();
    tell("queue:changed");
  }

  waitFor(update) {
    this.#update = update;
  }

  post(inputs, options) {
    const body = new URLSearchParams({
      csrf_token: token,
      v: game.dataset.version,
      game: this.id,
      page: this.#sender,
      seen: this === queue ? shown().seen : inputs[0].seen,
      sequence: this.#sequence,
      moves: inputs.map(({ input, at, seen }) => `${input}@${at}@${seen}`).join(" "),
    });
    return reach(this.address, { method: "POST", body, headers, ...options });
  }

  async #run() {
    if (busy.has(this)) return;
    busy.add(this);
    await this.#update;
    let failures = 0;
    while (this.waiting.length) {
      const inputs = this.waiting.slice(0, INPUTS_A_REQUEST);
      const answer = await this.post(inputs, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      const [text, header] = [await answer.text(), (name) => answer.headers.get(name)];
      if (willPass(answer.status)) {
        showNote(notice, say("retrying", { reason: text }), true);
        const backOff = Math.min(100 * 2 ** failures++, LONGEST_PAUSE_MS);
        await htmx.timeout(1000 * header("Retry-After") || backOff);
      } else {
        failures = 0;
        this.#reloadAt ??= header("HX-Redirect");
        await this.#take(answer.ok, text, inputs.length);
      }
    }
    busy.delete(this);
    if (this.#reloadAt && this === queue) leaveFor(this.#reloadAt);
  }

  async #take(isOk, text, count) {
    if (isTroubled()) showNote(notice, "");
    let isRefused = !isOk;
    if (this === queue && isRefused) {
      showNote(notice, text);
      // A refusal may mean more than missed moves, so the whole game is asked for.
      this.isOutdated = true;
    } else if (this === queue && !this.#reloadAt) {
      await swap(text);
      isRefused = "refused" in shown();
    }
    // What was clicked after a refused input counted on it.
    this.#sequence += this.waiting.splice(0, isRefused ? Infinity : count).length;
    tell("queue:answered");
  }
}

export let queue = new Queue(game.dataset.id, game.dataset.action || location.href);

// The old game's queue goes on until its moves have arrived.
export function beginQueue(address) {
  if (!isTroubled() || !queue.waiting.length) showNote(notice, "");
  queue = new Queue(randomId(), address);
  game.dataset.id = queue.id;
}

game.addEventListener("htmx:after:swap", () => {
  if (!("stays" in game.dataset)) queue.address = shown().url || queue.address;
});

addEventListener("beforeunload", (event) => {
  const isStuck = ({ at }) => isTroubled() || !navigator.onLine || serverTime() - at > STUCK_MS;
  if ([...busy].some(({ waiting }) => waiting.some(isStuck))) event.preventDefault();
});

// The server skips what it already has, so sending these twice is harmless.
addEventListener("pagehide", () => {
  for (const each of busy) {
    const inputs = each.waiting.slice(0, INPUTS_A_REQUEST);
    if (inputs.length) each.post(inputs, { keepalive: true });
  }
});
