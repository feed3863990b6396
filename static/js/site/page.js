// The page's elements and keys, and the server's words for scripts.

export const byId = (id) => document.getElementById(id);
export const openMenu = () => document.querySelector(":popover-open");
export const words = JSON.parse(document.body.dataset.words);
const fill = (text, values) =>
  text.replace(/%\((\w+)\)s|%%/g, (_, key) => (key ? values[key] : "%"));
export const say = (name, values) => fill(words[name], values);

// `words.counted` has these sentences for a few numbers, which stand for the plural forms.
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

// Writing the same value again would still cost the browser a look at the styles.
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// A key's name in lower case, or null if it is a field's, an open menu's or the browser's.
export function shortcutOf({ target, key, code, ctrlKey, metaKey, altKey }) {
  const isTyping = target.closest?.("input:not([readonly], [type=range]), select");
  if (isTyping || openMenu() || ctrlKey || metaKey || altKey || !key) return null;
  // A layout with no Latin letters goes by where the key is.
  return (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key).toLowerCase();
}

// Writing the same text again would make a live region repeat it.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
