// What every page has: settings, menus, buttons that send or copy, the name form, local times, the
// service worker, and the delivery of offline games.

import { stockNote } from "./game/saved.js";
import "./site/answers.js";
import "./site/menus.js";
import { announce, byId, say } from "./site/page.js";
import "./site/settings.js";

document.documentElement.toggleAttribute("data-can-send", "share" in navigator);
addEventListener("click", ({ target }) => {
  const source = byId(target.dataset?.sends);
  // The promise is rejected when the player closes the share sheet, which is not an error.
  if (source) navigator.share({ text: source.textContent }).catch(() => {});
});

addEventListener("click", async ({ target }) => {
  const source = byId(target.dataset?.copies);
  if (!source) return;
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
  } catch {
    // The clipboard API is missing on plain HTTP, as on a classroom's network.
    if (!document.execCommand("copy")) return;
  }
  target.dataset.copied = "";
  announce(say("copied"));
});

addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!("names" in form.dataset)) return;
  form.querySelector(".note").textContent = form.dataset.saved;
  // Only the form beside a table puts a name on it.
  for (const name of document.querySelectorAll("[data-own-name]")) {
    if (form.elements.game) name.dataset.shown = "";
    if ("shown" in name.dataset) name.textContent = ctx.text;
  }
});

// Dates are written for the browser's region, if the browser asks for the page's language.
const { lang } = document.documentElement;
const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
const zoned = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-zoned]")) {
    time.textContent = zoned.format(new Date(time.dateTime));
  }
}
showLocalTimes();
byId("room-state")?.addEventListener("htmx:after:swap", showLocalTimes);

const offline = () => import("./offline/elsewhere.js");
if (stockNote() && !byId("sync")) offline().then((module) => module.deliverOfflineGames());
const clearing = document.querySelector("form[data-clears]");
clearing?.addEventListener("submit", async (event) => {
  event.preventDefault();
  (await offline()).clearAndSubmit(clearing);
});

addEventListener("load", () =>
  // The game works without a service worker, which a private window may refuse.
  navigator.serviceWorker?.register(document.body.dataset.worker)?.catch(() => {}),
);
