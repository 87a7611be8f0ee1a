// The backup file, version 1: JSON of all that the page stores, in gzip, whose checksum shows any damage.

import { Refusal } from "../engine.js";
import { keysAfter, read } from "../store.js";

const FORMAT = "seesaw backup";
const VERSION = 1;
/** The most bytes in a file, packed or not. A browser stores a fifth of this. */
const MAX_BYTES = 32 << 20;
const GZIP_START = "31,139";

/** All that is stored, as a file. */
export function backupFile() {
  const storage = Object.fromEntries(keysAfter("").map((key) => [key, read(key)]));
  const json = new Blob([JSON.stringify({ format: FORMAT, version: VERSION, storage })]);
  return new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** A stream that fails once too much has passed through it. */
function limit() {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.byteLength;
      if (bytes > MAX_BYTES) stream.error(new Refusal("is too large to be a backup of Seesaw"));
      else stream.enqueue(chunk);
    },
  });
}

/**
 * The text of a file in gzip.
 * @param {Blob} file
 */
async function unpacked(file) {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit()).getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  return new Blob(chunks).text();
}

/**
 * What a backup holds, by key. A refusal says what the file is instead, as in "is damaged".
 * @param {Blob} file
 * @returns {Promise<Map<string, string>>}
 */
export async function readBackup(file) {
  const foreign = new Refusal("is not a backup of Seesaw");
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (file.size > MAX_BYTES || String(start) !== GZIP_START) throw foreign;

  let backup;
  try {
    backup = JSON.parse(await unpacked(file));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw error instanceof SyntaxError ? foreign : new Refusal("is damaged or cut short");
  }
  if (backup?.format !== FORMAT) throw foreign;
  if (backup.version !== VERSION) throw new Refusal("is from a later version of Seesaw");
  const entries = Object.entries(backup.storage ?? {});
  const isAllText = entries.every(([, text]) => typeof text === "string");
  if (!backup.storage || !isAllText) throw new Refusal("is damaged");
  return new Map(entries);
}
