// Runs the engine away from the page's thread. The first message brings the engine's bytes.

/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number}} Engine */

/** @type {Engine} */
let engine;

/**
 * The engine's buffer, once it has been made this long.
 * @param {number} length
 */
function buffer(length) {
  // The call may grow the memory, so it comes before the memory is looked at.
  const address = engine.buffer(length);
  return new Uint8Array(engine.memory.buffer, address, length);
}

/** @param {string} request */
function answer(request) {
  const bytes = new TextEncoder().encode(request);
  buffer(bytes.length).set(bytes);
  const replyLength = engine.answer();
  return new TextDecoder().decode(buffer(replyLength));
}

/** @param {MessageEvent<{request: string, engine?: ArrayBuffer}>} event */
onmessage = async ({ data }) => {
  try {
    if (data.engine) {
      const { instance } = await WebAssembly.instantiate(data.engine, {});
      engine = /** @type {Engine} */ (instance.exports);
    }
    postMessage(answer(data.request));
  } catch (error) {
    console.error(error);
    // The page replaces a worker that answers null.
    postMessage(null);
  }
};
