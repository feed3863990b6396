// The page's elements, and the server's words for scripts.

export const byId = (id) => document.getElementById(id);
export const words = JSON.parse(document.body.dataset.words);
export const say = (name, values) =>
  words[name].replace(/%\((\w+)\)s|%%/g, (_, key) => (key ? values[key] : "%"));

export function announce(text) {
  byId("announcer").textContent = text;
}

// Writing the same value again would still cost the browser a look at the styles.
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}
