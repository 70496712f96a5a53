// What outlives a reload. A browser that refuses to store it still plays, until it is reloaded.

const PREFIX = "juste-mot.";
const kept = {};

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) || kept[key];
  } catch (refused) {
    return kept[key];
  }
}

export function remember(key, value) {
  kept[key] = value;
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch (refused) {
    // It stays in `kept`.
  }
}
