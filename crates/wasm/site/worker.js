// Runs the engine away from the page's thread. The first message brings the engine's bytes.

/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number}} Engine */

/** @type {Engine} */
let engine;

/** @param {string} request */
function answer(request) {
  // A call may grow the memory, so the buffer is asked for before the memory is looked at.
  const view = (/** @type {number} */ length) => {
    const address = engine.buffer(length);
    return new Uint8Array(engine.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(request);
  view(bytes.length).set(bytes);
  return new TextDecoder().decode(view(engine.answer()));
}

onmessage = async ({ data }) => {
  try {
    engine ??= /** @type {Engine} */ ((await WebAssembly.instantiate(data.engine, {})).instance.exports);
    postMessage(answer(data.request));
  } catch (error) {
    console.error(error);
    // The page replaces a worker that answers null.
    postMessage(null);
  }
};
