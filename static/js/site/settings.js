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

// A setting that has no cookie keeps the value that the server rendered.
function showAll() {
  for (const name of watchers.keys()) if (kept(name)) show(name, kept(name));
}

// Tells the server the player's time zone, from which it works out their date. If `/daily` showed
// another date's board because the zone was not yet known, the page is loaded again.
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

// Loads the page again in a new language. A form with `data-keeps` is submitted instead, so that
// the text that was typed into it comes back.
function drawAgain() {
  const typed = document.querySelector("form[data-keeps] textarea");
  if (typed?.value.trim()) typed.form.submit();
  else location.replace(location.href.split("#")[0]);
}

function loadSounds() {
  // The game works without sounds, which cannot be loaded while the line is down.
  if (byId("setting-sound").checked && byId("status")) import("../game/sounds.js").catch(() => {});
}

for (const field of form.querySelectorAll("select, [type=checkbox]")) {
  const isList = field.matches("select");
  addWatcher(field.name, (value) => {
    if (isList) field.value = root.dataset[field.name] = value;
    else field.checked = value === "on";
    if (field.name === "theme") tintBrowser();
    if (field.name === "sound") loadSounds();
    // The offline page is cached in one language, so loading it again would change nothing.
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
