// Each setting is a cookie, so a change holds at once, offline too, and in every tab.

import { byId } from "./page.js";

const YEAR_SECONDS = 366 * 24 * 60 * 60;

const form = byId("settings");
const root = document.documentElement;
const otherTabs = new BroadcastChannel("settings");
const watchers = new Map();
const drawnLanguage = byId("setting-lang").querySelector("[selected]").value;

export function watch(name, show) {
  watchers.set(name, show);
  showAll();
}

export function choose(name, value) {
  const { cookie, path } = form.dataset;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${cookie}${name}=${value}; Path=${path}; Max-Age=${YEAR_SECONDS}; SameSite=Lax${secure}`;
  watchers.get(name)(value);
  otherTabs.postMessage(name);
}

// Where there is no cookie, what the server drew holds.
function showAll() {
  const cookies = new Map(document.cookie.split("; ").map((cookie) => cookie.split("=")));
  for (const [name, show] of watchers) {
    const value = cookies.get(form.dataset.cookie + name);
    if (value) show(value);
  }
}

function tintBrowser() {
  document.querySelector("[name=theme-color]").content = getComputedStyle(root).backgroundColor;
}

// What was typed into a form that has `data-keeps` comes back with its answer.
function drawAgain() {
  const typed = document.querySelector("form[data-keeps] textarea");
  if (typed?.value.trim()) typed.form.submit();
  else location.replace(location.href.split("#")[0]);
}

function loadSounds() {
  // A game is whole without them, as when the line is down.
  if (byId("setting-sound").checked && byId("status")) import("../game/sounds.js").catch(() => {});
}

for (const field of form.querySelectorAll("select, [type=checkbox]")) {
  const isList = field.matches("select");
  watchers.set(field.name, (value) => {
    if (isList) field.value = root.dataset[field.name] = value;
    else field.checked = value === "on";
    if (field.name === "theme") tintBrowser();
    if (field.name === "sound") loadSounds();
    if (field.name === "lang" && value !== drawnLanguage) drawAgain();
  });
  field.addEventListener("change", () =>
    choose(field.name, isList ? field.value : field.checked ? "on" : "off"),
  );
}

// The cookie now holds the language, and the address must not overrule a later choice.
const address = new URL(location.href);
address.searchParams.delete("lang");
if (location.search.includes("lang=")) history.replaceState(history.state, "", address);
otherTabs.addEventListener("message", showAll);
addEventListener("pageshow", showAll);
document.addEventListener("visibilitychange", showAll);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
tintBrowser();
loadSounds();
