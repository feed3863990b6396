// A key's name in lower case, or null if it is typed into a field or is the browser's.
export function shortcutOf({ target, key, code, ctrlKey, metaKey, altKey }) {
  const isTyping = target.closest?.("input:not([readonly], [type=range]), select, :popover-open");
  if (isTyping || ctrlKey || metaKey || altKey || !key) return null;
  // A layout with no Latin letters goes by where the key is.
  return (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key).toLowerCase();
}
