// The whole journey at a glance.

import { fill, h, heading, linkButton, statistic } from "../dom.js";
import { visits } from "../store.js";
import { chapterPanel } from "./chapter.js";
import { MOST_STARS, journey, starsOn } from "./progress.js";

/** @import { View } from "../dom.js" */
/** @import { Stage } from "./progress.js" */

/**
 * @param {Stage | undefined} next
 * @param {number} stars
 */
function mainButton(next, stars) {
  if (!next) return h("b", {}, "You have every star. Well played!");
  let label = `Go on with hand ${next.number}`;
  if (stars === 0) label = "Start the journey";
  else if (starsOn(next) > 0) label = `Try hand ${next.number} for par`;
  return linkButton(label, `journey/${next.number}`, "primary");
}

/** @returns {Promise<View>} */
export async function journeyView() {
  const { chapters, stages } = await journey();
  const element = h("section", { class: "stack" });

  function draw() {
    const stars = stages.reduce((sum, stage) => sum + starsOn(stage), 0);
    const unplayed = stages.find((stage) => starsOn(stage) === 0);
    const next = unplayed ?? stages.find((stage) => starsOn(stage) < MOST_STARS);
    const total = h("dl", { class: "score" }, statistic(`of ${MOST_STARS * stages.length} stars`, stars));
    const panels = [];
    for (const chapter of chapters) {
      const ofChapter = stages.filter((stage) => stage.chapter === chapter);
      panels.push(chapterPanel(ofChapter, next));
    }
    const lesson = linkButton(
      visits.get().taught ? "See the rule again" : "Learn the rule first",
      "rule",
      "quiet",
    );
    fill(
      element,
      h("div", { class: "bar" }, heading(`${stages.length} hands`, "The journey"), total),
      h("p", { class: "lede" }, "Each chapter teaches one idea. Three stars are for par without a hint."),
      h("div", { class: "row" }, mainButton(next, stars), lesson),
      h("div", { class: "chapters" }, ...panels),
    );
  }

  draw();
  return { element, refresh: draw };
}
