// Small helpers for every script: elements, shortcut keys, and the translated sentences.

export const byId = (id) => document.getElementById(id);
export const openMenu = () => document.querySelector(":popover-open");
export const words = JSON.parse(document.body.dataset.words);
const fill = (text, values) =>
  text.replace(/%\((\w+)\)s|%%/g, (_, key) => (key ? values[key] : "%"));
export const say = (name, values) => fill(words[name], values);

// The server sends each counted sentence for a few sample numbers, one for each plural form of the
// language. This picks the sample that has the same plural form as `num`.
let plurals;
export function sayCount(name, num) {
  plurals ??= new Intl.PluralRules(document.documentElement.lang);
  const samples = Object.keys(words.counted);
  const alike = samples.find((sample) => plurals.select(sample) === plurals.select(num));
  return fill(words.counted[alike ?? samples.at(-1)][name], { num });
}

export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => (byte % 16).toString(16)).join("");

export function announce(text) {
  byId("announcer").textContent = text;
}

// Sets an attribute, or removes it if the value is null. An unchanged value is not written, because
// even that makes the browser check its styles again.
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// Returns the key's name in lower case, or null if the key belongs to a form field, an open menu or
// one of the browser's own shortcuts.
export function shortcutOf({ target, key, code, ctrlKey, metaKey, altKey }) {
  const isTyping = target.closest?.("input:not([readonly], [type=range]), select");
  if (isTyping || openMenu() || ctrlKey || metaKey || altKey || !key) return null;
  // On a keyboard with no Latin letters, the key's physical position gives the letter.
  return (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key).toLowerCase();
}

// Writing the same text again would make a live region repeat it.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
