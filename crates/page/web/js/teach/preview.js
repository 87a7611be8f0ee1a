// A worksheet on the screen, and on paper.

import { fill, h } from "../dom.js";

/** The pixels across a sheet's page, with a little of the desk on each side. */
const PAGE_WIDTH = 830;

export class Preview {
  #frame = h("iframe", { title: "The worksheet", width: PAGE_WIDTH, sandbox: "allow-same-origin" });
  /** The sheet, scaled to the room that there is. */
  element = h("div", { class: "desk" }, this.#frame);
  /**
   * A second copy, which is all that the page prints, since a browser prints only the visible part of a frame.
   * Its shadow root keeps the styles of the sheet and of the page apart.
   */
  printout = h("div", { class: "print-only" });
  #paper = this.printout.attachShadow({ mode: "closed" });

  constructor() {
    const fit = () => this.element.style.setProperty("--zoom", String(this.element.clientWidth / PAGE_WIDTH));
    new ResizeObserver(fit).observe(this.element);
  }

  get html() {
    return this.#frame.srcdoc;
  }

  /** @param {string} html a document from the engine, which has escaped the text in it */
  show(html) {
    this.element.inert = false;
    const sheet = new DOMParser().parseFromString(html, "text/html");
    this.#paper.replaceChildren(...sheet.querySelectorAll("style, main"));
    if (this.#frame.srcdoc !== html) this.#frame.srcdoc = html;
  }

  /**
   * Greys the sheet out, when it no longer matches what is chosen.
   * @param {string} reason is printed in its place
   */
  withdraw(reason) {
    this.element.inert = true;
    fill(this.#paper, `There is no sheet to print. ${reason}`);
  }
}
