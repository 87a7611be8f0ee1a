// Keeps the rule in view at the table. The see-saw rule is shown only to someone who has not been taught it.

import { fill, h, linkButton } from "./dom.js";
import { rulePicture } from "./rules.js";
import { visits } from "./store.js";

/** @import { ShownRule } from "seesaw/protocol" */

export class RuleReminder {
  /** The way to the lesson, which goes above the cards. */
  offer = h("div", { class: "lesson-offer" });
  /** The moves of a variation, which go directly under the table's line of talk. */
  picture = h("div", { class: "moves-picture" });
  words = h("div", { class: "reminder aside stack tight" });

  /**
   * @param {ShownRule} rule
   * @param {boolean} isBeingTaught whether the view explains the game itself
   */
  show({ is_seesaw, line, picture }, isBeingTaught) {
    this.dim();
    const isNewcomer = !visits.get().taught && !isBeingTaught;
    const goal = isNewcomer && h("p", {}, h("b", {}, "The goal is to put the cards in order."));
    const lesson = [h("p", {}, "New here?"), linkButton("Learn it in three hands", "rule", "primary")];
    fill(this.offer, isNewcomer && is_seesaw && h("div", { class: "bar offer" }, ...lesson));
    if (!is_seesaw) {
      fill(this.picture, rulePicture(picture));
      fill(this.words, goal, line && h("p", {}, line), h("p", {}, picture.caption));
    } else if (isNewcomer) {
      fill(this.picture);
      fill(this.words, goal, rulePicture(picture));
    } else {
      fill(this.picture);
      fill(this.words);
    }
  }

  /** Draws the eye to the picture of a variation's moves, and says whether there is one. */
  highlight() {
    this.picture.classList.add("highlighted");
    return this.picture.hasChildNodes();
  }

  dim() {
    this.picture.classList.remove("highlighted");
  }
}
