// Each setting is a cookie, so a change holds at once, offline too, and in every tab.

import { byId } from "./page.js";

const YEAR_SECONDS = 366 * 24 * 60 * 60;

const form = byId("settings");
const root = document.documentElement;
const otherTabs = new BroadcastChannel("settings");
const watchers = new Map(); // a list of functions for each setting
const drawnLanguage = byId("setting-lang").querySelector("[selected]").value;

const addWatcher = (name, show) => watchers.set(name, [...(watchers.get(name) ?? []), show]);
const show = (name, value) => watchers.get(name).forEach((watcher) => watcher(value));

export function watch(name, watcher) {
  addWatcher(name, watcher);
  showAll();
}

function keep(name, value) {
  const { cookie, path } = form.dataset;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${cookie}${name}=${value}; Path=${path}; Max-Age=${YEAR_SECONDS}; SameSite=Lax${secure}`;
}

function kept(name) {
  const cookies = new Map(document.cookie.split("; ").map((cookie) => cookie.split("=")));
  return cookies.get(form.dataset.cookie + name);
}

export function choose(name, value) {
  keep(name, value);
  show(name, value);
  otherTabs.postMessage(name);
}

// Where there is no cookie, what the server drew holds.
function showAll() {
  for (const name of watchers.keys()) if (kept(name)) show(name, kept(name));
}

// The server goes by this zone to tell the player's date. A page that shows the daily board of
// another date, for want of it, is asked for again.
function tellZone() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const isNews = timeZone !== kept("zone");
  keep("zone", timeZone);
  const { now, today } = byId("game")?.dataset ?? {};
  const isOtherDay = today && new Date(Number(now)).toLocaleDateString("sv") !== today;
  const namesToday = location.pathname.endsWith("/daily");
  if (isNews && kept("zone") === timeZone && isOtherDay && namesToday) location.reload();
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
  addWatcher(field.name, (value) => {
    if (isList) field.value = root.dataset[field.name] = value;
    else field.checked = value === "on";
    if (field.name === "theme") tintBrowser();
    if (field.name === "sound") loadSounds();
    // A page that the browser has kept would only come back in the same language.
    const isKept = document.querySelector("[data-kept]");
    if (field.name === "lang" && value !== drawnLanguage && !isKept) drawAgain();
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
tellZone();
