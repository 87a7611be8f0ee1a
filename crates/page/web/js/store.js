// What survives a reload. Storage may be missing, full or damaged, and play goes on regardless.

const PREFIX = "seesaw.v1.";

/**
 * What storage would not take, kept until the page closes.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** Has the event "change" when the first key goes unsaved, and when the last is saved after all. */
export const unsavedEvents = new EventTarget();

export const isAllSaved = () => unsaved.size === 0;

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
 * Stores text, and says whether it will outlast the page.
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    const isFirst = isAllSaved();
    unsaved.set(key, text);
    if (isFirst) unsavedEvents.dispatchEvent(new Event("change"));
    return false;
  }
  forgetUnsaved(key);
  return true;
}

/** @param {string} key */
function forgetUnsaved(key) {
  if (unsaved.delete(key) && isAllSaved()) unsavedEvents.dispatchEvent(new Event("change"));
}

/**
 * Tries again to store what is unsaved under this key, and says whether it will now outlast the page.
 * @param {string} key
 */
export function ensureSaved(key) {
  const text = unsaved.get(key);
  return text === undefined || write(key, text);
}

/**
 * Removes some keys, and stores whatever is unsaved in the room that this makes.
 * @param {string[]} keys
 */
export function remove(...keys) {
  for (const key of keys) {
    forgetUnsaved(key);
    try {
      localStorage.removeItem(PREFIX + key);
    } catch {
      // Without storage there is nothing more to remove.
    }
  }
  for (const [key, text] of unsaved) write(key, text);
}

/**
 * Writes some texts, and removes each key whose text is null.
 * @param {Map<string, string | null>} changes
 * @returns the changes that undo these
 */
export function change(changes) {
  const before = new Map([...changes.keys()].map((key) => [key, read(key)]));
  remove(...[...changes.keys()].filter((key) => changes.get(key) === null));
  for (const [key, text] of changes) {
    if (text !== null) write(key, text);
  }
  return before;
}

/**
 * Makes all of these changes, or none if storage will not take them all, and says whether they are made.
 * @param {Map<string, string | null>} changes
 */
export function changeIfAllFit(changes) {
  const undoing = change(changes);
  if ([...changes.keys()].every(ensureSaved)) return true;
  change(undoing);
  return false;
}

/** Asks the browser never to clear this storage by itself, and says whether it has agreed. */
export async function askToPersist() {
  // A page that is not on HTTPS has no way to ask.
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

// What another tab has stored since is newer.
addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) forgetUnsaved(key.slice(PREFIX.length));
});

/** The keys of this page that storage holds. */
function savedKeys() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * The rest of each key that begins with `start`.
 * @param {string} start
 */
export function keysAfter(start) {
  const all = [...new Set([...savedKeys(), ...unsaved.keys()])];
  return all.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/**
 * The stored JSON, or null if it is missing or damaged.
 * @param {string} key
 */
export function readJson(key) {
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
  const textWith = (changes) => JSON.stringify({ ...get(), ...changes });

  /** @param {Partial<T>} changes */
  function set(changes) {
    write(key, textWith(changes));
  }

  return { key, get, set, textWith };
}

export const settings = record("settings", {
  partners: true,
  keys: true,
  theme: "auto",
  cards: 7,
  pick: "winnable",
});

/** How far a visitor has come. */
export const visits = record("visits", {
  /** The hands of the first lesson that are done. */
  firstHands: 0,
  /** Whether that lesson was finished or skipped, or a hand was won without it. */
  taught: false,
  /** The address of the link that brought a newcomer here, to which the lesson leads back. */
  invitation: "",
  /** When a game was last touched. */
  lastPlayed: 0,
  /** That game's date if it was a daily deal, and otherwise "free". */
  lastGame: "free",
});
