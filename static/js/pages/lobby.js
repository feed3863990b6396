// A room's page for whoever has no board: before the first round, or watching.

import { byId, say } from "../site/page.js";
import { ask } from "../site/requests.js";
import { followRoom, noteRoom, room } from "../site/room.js";

const lobby = byId("room");
let isBusy = false;
let isTroubled = false;

async function poll() {
  if (isBusy) return;
  isBusy = true;
  const query = new URLSearchParams({ room: room().stamp, v: lobby.dataset.version });
  const { ok, status, headers, text } = await ask(`${lobby.dataset.action}?${query}`);
  // The page for an ended room says so.
  const next = status === 404 || status === 410 ? location.pathname : headers?.get("HX-Redirect");
  if (next) return location.replace(next);
  if (!ok || isTroubled) byId("notice").textContent = ok ? "" : say("retrying", { reason: text });
  isTroubled = !ok;
  if (ok && text.includes('id="room-state"')) {
    await htmx.swap({ text, sourceElement: lobby, target: lobby, swap: "none" });
    noteRoom();
  }
  isBusy = false;
}

followRoom(poll);
