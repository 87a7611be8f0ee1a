// A sign that the engine is at work. The stylesheet holds it back for a moment, so a quick answer shows none.

import { engineEvents } from "./engine.js";

export function showWhenWorking() {
  const sign = /** @type {HTMLElement} */ (document.getElementById("working"));
  let openQuestions = 0;
  let hiding = 0;

  engineEvents.addEventListener("asked", () => {
    openQuestions += 1;
    clearTimeout(hiding);
    sign.hidden = false;
  });
  engineEvents.addEventListener("settled", () => {
    openQuestions -= 1;
    if (openQuestions > 0) return;
    // A question that follows at once belongs to the same wait.
    hiding = setTimeout(() => {
      sign.hidden = true;
    });
  });
}
