// One step of the lesson, filling a projector's screen.

import { icon } from "../art.js";
import { button, fill, h } from "../dom.js";
import { Refusal } from "../engine.js";
import { goTo } from "../navigation.js";
import { sceneOf } from "./scenes.js";
import { STEPS } from "./steps.js";

/** @import { View } from "../dom.js" */
/** @import { Scene } from "./scenes.js" */

/**
 * @param {string} name a step's number, or "map" for pupils, who get the map and no way on to its answers
 * @returns {Promise<View>}
 */
export async function stepView(name) {
  const isForPupils = name === "map";
  const index = isForPupils ? STEPS.findIndex(({ scene }) => scene === "map") : Number(name) - 1;
  if (!(index in STEPS)) throw new Refusal(`the lesson has the steps 1 to ${STEPS.length}`);
  const step = STEPS[index];
  const scene = await sceneOf(step, isForPupils);
  const answerLine = h("p", { class: "answer", role: "status" });

  /** @param {number} steps how far to go on, or back if it is negative */
  function turn(steps) {
    if (!isForPupils && index + steps in STEPS) goTo(`lesson/${index + steps + 1}`);
  }

  /** @param {string} key */
  function press(key) {
    if (key === "pagedown") turn(1);
    else if (key === "pageup") turn(-1);
    else scene.cards?.press(key);
  }

  const isLast = index === STEPS.length - 1;
  const turns = h(
    "div",
    { class: "row" },
    index > 0 && button([icon("left"), "Back"], () => turn(-1)),
    isLast
      ? button("Explore", () => goTo("explore"), "primary")
      : button(["Next", icon("right")], () => turn(1), "primary"),
  );
  const tools = h(
    "div",
    { class: "row" },
    step.answer && answerButton(step.answer, answerLine, scene),
    ...(scene.tools ?? []),
  );
  const element = h(
    "section",
    { class: "slide" },
    h(
      "div",
      { class: "bar" },
      h(
        "h1",
        { class: "eyebrow" },
        isForPupils ? step.title : `${index + 1} of ${STEPS.length} · ${step.title}`,
      ),
      h("a", { href: isForPupils ? "#journey" : "#lesson" }, "Leave the lesson"),
    ),
    h("p", { class: "question" }, step.question),
    scene.element,
    step.answer && answerLine,
    h("div", { class: "bar wraps" }, tools, !isForPupils && turns),
  );
  return { element, press, refresh: () => scene.refresh?.() };
}

/**
 * @param {string} answer
 * @param {HTMLElement} line where it is shown
 * @param {Scene} scene
 */
function answerButton(answer, line, scene) {
  const element = button("Show the answer", () => {
    const isShown = line.textContent === "";
    fill(line, isShown && answer);
    fill(element, isShown ? "Hide the answer" : "Show the answer");
    scene.showAnswer?.(isShown);
  });
  return element;
}
