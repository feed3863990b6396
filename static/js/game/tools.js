// Sends the commands of the tool buttons and of Pause, and keeps their looks up to date.

import { byId, say, setAttribute } from "../site/page.js";
import { choose, watch } from "../site/settings.js";
import { allows, canPause, isPaused } from "./moves.js";
import { queue, shown } from "./queue.js";

const commands = byId("commands");

export function showTools() {
  if (!commands) return;
  if (byId("cost").dataset.turn !== shown().seen) byId("cost").replaceChildren();
  const costly = byId("kind").dataset.costly.split(" ");
  for (const tool of commands.querySelectorAll("button")) {
    setAttribute(tool, "aria-disabled", tool.id === "share" || allows(tool.id) ? null : true);
    setAttribute(tool, "title", costly.includes(tool.id) ? tool.dataset.cost : null);
  }
  if (!byId("pause")) return;
  setAttribute(byId("odds"), "aria-pressed", "chances" in shown());
  const [pause, command] = [byId("pause"), isPaused() ? "resume" : "pause"];
  setAttribute(pause, "value", command);
  setAttribute(pause, "aria-label", say(command));
  setAttribute(pause, "aria-disabled", canPause() ? null : true);
}

if (commands) {
  commands.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter.id !== "pause" || canPause()) queue.send(event.submitter.value);
  });
  document.querySelector(".curtain").addEventListener("click", () => byId("pause").click());

  const flagging = byId("flagging");
  watch("flagging", (value) => (flagging.ariaPressed = value === "on"));
  byId("flag-mode").addEventListener("submit", (event) => {
    event.preventDefault();
    choose("flagging", flagging.ariaPressed === "true" ? "off" : "on");
  });
}
