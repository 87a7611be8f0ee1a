// What survives a reload. Storage may be missing, full or damaged, and play goes on regardless.

const PREFIX = "seesaw.v1.";

/**
 * What storage would not take, kept until the page closes.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * The stored text, or null.
 * @param {string} key
 */
export function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @type {Map<string, () => unknown>} */
const watchers = new Map();

/**
 * Calls `changed` when another tab may have written to `key`. It replaces any earlier watcher of that key.
 * @param {string} key
 * @param {() => unknown} changed
 */
export function watch(key, changed) {
  watchers.set(PREFIX + key, changed);
}

addEventListener("storage", ({ key }) => {
  if (key) watchers.get(key)?.();
});

// A page that the Back button brings out of memory has missed any storage events meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const changed of watchers.values()) changed();
});

/**
 * The stored JSON, or null if it is missing or damaged.
 * @param {string} key
 */
function readJson(key) {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * A stored object of strings, numbers and booleans. A missing or damaged field takes its default.
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 */
export function record(key, defaults) {
  function get() {
    const stored = readJson(key);
    const fields = { ...defaults };
    for (const name in defaults) {
      if (typeof stored?.[name] === typeof defaults[name]) fields[name] = stored[name];
    }
    return fields;
  }

  /** @param {Partial<T>} changes */
  function set(changes) {
    write(key, JSON.stringify({ ...get(), ...changes }));
  }

  return { get, set };
}

export const settings = record("settings", {
  partners: true,
  keys: true,
  theme: "auto",
  cards: 7,
  pick: "winnable",
});

/** How far a visitor has come: the first hands that are done, and when the last move was made. */
export const visits = record("visits", { firstHands: 0, taught: false, lastPlayed: 0 });
