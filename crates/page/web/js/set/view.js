// A teacher's set of hands, opened from a link. Each hand has a game of its own.

import { icon } from "../art.js";
import { closeDialog, confirmed } from "../dialog.js";
import { button, count, fill, h, heading } from "../dom.js";
import { nameTab } from "../navigation.js";
import { showReview } from "../review.js";
import { CardTable } from "../table.js";
import { noteHandGivenAway } from "./guard.js";
import { keepWork } from "./keeping.js";
import { BREAK, mayBeAnotherPupil, namePanel, whoIsTherePanel } from "./pupils.js";
import { showSlip } from "./slip.js";
import { upgradeSet } from "./upgrade.js";
import { SetWork } from "./work.js";

/** @import { GameState, Grade, Link } from "seesaw/protocol" */
/** @import { Child, View } from "../dom.js" */

const CLAIM_TERMS =
  "Your claim goes on your slip. Be sure of it: after one wrong claim, no claim in this set earns a tick.";

/**
 * @param {Link} link
 * @param {string} fragment the address after the `#`
 * @returns {Promise<View>}
 */
export async function setView(link, fragment) {
  const work = new SetWork(link);
  await upgradeSet(work, link.hints);
  const element = h("div");
  /** @type {OpenSet | null} the set, unless the page is asking who is playing */
  let set = null;
  /** Whose work is on the screen, or is being asked about. */
  let shownPupil = "";

  async function show() {
    set = null;
    shownPupil = work.whose();
    if (mayBeAnotherPupil(work)) {
      fill(element, whoIsTherePanel(work, link.hints, show));
    } else if (work.pupil.get().name === "") {
      fill(element, namePanel(work, show));
    } else {
      work.pupil.set({ link: fragment, dismissed: false });
      const opened = new OpenSet(work, link.hints, show);
      await opened.layOut(work.opened());
      set = opened;
      fill(element, opened.element);
    }
    nameTab();
    element.closest("main")?.focus({ preventScroll: true });
  }

  /** Another tab may have handed in, or started the set afresh. */
  async function refresh() {
    if (shownPupil !== work.whose() || (set && mayBeAnotherPupil(work))) await show();
    else await set?.refresh();
  }

  async function tick() {
    if (!set || !mayBeAnotherPupil(work)) return;
    closeDialog();
    await show();
  }

  await show();
  return { element, press: (key) => set?.press(key), refresh, tick };
}

class OpenSet {
  element = h("section", { class: "game set" });
  #title = h("div");
  #list = h("div", { class: "row centred hands", role: "group", "aria-label": "The hands" });
  #helpLine = h("p", { class: "aside origin" });
  #work;
  #hints;
  #askWho;
  /** @type {{index: number, table: CardTable} | null} the hand on the table */
  #present = null;

  /**
   * @param {SetWork} work
   * @param {boolean} hints
   * @param {() => Promise<void>} askWho hides the work, and asks who is playing
   */
  constructor(work, hints, askWho) {
    this.#work = work;
    this.#hints = hints;
    this.#askWho = askWho;
    // A pupil who only tries moves is still there.
    this.element.addEventListener("pointerdown", () => {
      if (!mayBeAnotherPupil(work)) work.pupil.set({ touched: Date.now() });
    });
  }

  /** @param {string} key */
  press(key) {
    this.#present?.table.press(key);
  }

  async refresh() {
    if (!this.#present) return;
    const { table } = this.#present;
    await table.refresh();
    if (table.state && table.grade) this.#drawSurroundings(table.state, table.grade);
  }

  /**
   * Puts a hand on the table, as it was left.
   * @param {number} index
   */
  async layOut(index) {
    const work = this.#work;
    const table = this.#newTable(index);
    this.#present = { index, table };
    work.pupil.set({ opened: index, touched: Date.now() });
    if (this.#hints) work.pupil.set({ sawHelp: true });
    const resumed = await table.resume();
    if (!resumed) await table.deal({ hand: work.hands[index], rule: work.rule });
    // Another hand may have been asked for meanwhile.
    if (this.#present.table !== table) return;

    const handIn = button("Hand in", () => this.#handIn());
    const actions = h(
      "div",
      { class: "row centred" },
      handIn,
      button("New pupil", () => this.#giveWay()),
    );
    const top = h("div", { class: "bar" }, this.#title, table.score);
    fill(
      this.element,
      top,
      table.element,
      h("div", { class: "stack set-side" }, this.#list, actions, this.#helpLine),
    );
  }

  async #giveWay() {
    this.#work.pupil.set({ isAway: true });
    await this.#askWho();
  }

  async #handIn() {
    await keepWork(this.#work, true);
    this.#work.pupil.set({ handedIn: true });
    await this.#askWho();
    const slip = showSlip(this.#work);
    // A slip that is left on the screen would give the next pupil its answers.
    setTimeout(() => slip.close(), BREAK);
  }

  /** @param {number} index */
  #newTable(index) {
    const work = this.#work;
    /** @type {CardTable} */
    const table = new CardTable({
      saveAs: work.gameKey(index),
      hints: this.#hints,
      isSecret: () => !this.#hints && !work.isSettled(index),
      confirmClaim: () => this.#confirmClaim(index),
      onFoundLost: () => this.#recordClaim(index, "right"),
      onWrongClaim: () => this.#recordClaim(index, "wrong"),
      onStep: (step) => {
        // The slip has the best win of a settled hand, so other steps on it change nothing.
        if (step !== "open" && !work.isSettled(index)) work.noteStep();
      },
      onHint: () => {
        work.noteStep();
        noteHandGivenAway(work, index);
      },
      onWin: (state) => this.#recordWin(index, state),
      onChange: (state, grade) => {
        if (this.#present?.table === table) this.#drawSurroundings(state, grade);
      },
    });
    return table;
  }

  /** @param {number} index */
  async #confirmClaim(index) {
    if (this.#work.hand(index).get().claim) return true;
    return confirmed(`Is hand ${index + 1} impossible?`, CLAIM_TERMS, "It can’t be won");
  }

  /**
   * @param {number} index
   * @param {"right" | "wrong"} claim
   */
  #recordClaim(index, claim) {
    this.#work.noteStep();
    this.#work.setResult(index, { claim });
    noteHandGivenAway(this.#work, index);
  }

  /**
   * @param {number} index
   * @param {GameState} state
   */
  #recordWin(index, { moves, game }) {
    const before = this.#work.hand(index).get();
    if (before.best && before.bestMoves <= moves) return;
    const fewest = before.won ? Math.min(before.moves, moves) : moves;
    this.#work.noteStep();
    this.#work.setResult(index, { won: true, moves: fewest, best: game, bestMoves: moves });
  }

  /** @param {number} index */
  async #goToHand(index) {
    await this.layOut(index);
    nameTab();
    this.#present?.table.board.focus();
    scrollTo(0, 0);
  }

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  #drawSurroundings(state, { par }) {
    if (!this.#present) return;
    const { index, table } = this.#present;
    const work = this.#work;
    // A hand that is dealt sorted, or is said to be lost, leaves nothing to play.
    const isKnownLost = par === null && !table.isSecret;
    if (!work.isSettled(index)) {
      if (par === 0) work.setResult(index, { won: true });
      if (isKnownLost) {
        work.noteStep();
        work.setResult(index, { told: true });
        noteHandGivenAway(work, index);
      }
    }

    const facts = [
      work.pupil.get().name,
      work.title,
      count(work.hands.length, "hand"),
      !this.#hints && "no hints",
    ];
    fill(this.#title, heading(facts.filter(Boolean).join(" · "), `Hand ${index + 1}`));
    fill(this.#list);
    for (const other of work.indices) {
      const opener = button(this.#handLabel(other), () => this.#goToHand(other), "quiet");
      opener.ariaCurrent = String(other === index);
      this.#list.append(opener);
    }
    fill(this.#helpLine, !this.#hints && this.#helpWords());

    const canReview = state.won && state.moves > 0 && this.#hints;
    const nextSteps = state.won || isKnownLost ? this.#nextSteps(index) : [];
    fill(table.ending, canReview && button("Review", () => showReview(state)), ...nextSteps);
  }

  #helpWords() {
    const { sawHelp, hadHelp } = this.#work.pupil.get();
    if (hadHelp) return "Your slip will say that help was open.";
    return sawHelp ? "Help has been open. If you play on, your slip will say so." : "";
  }

  /**
   * The label of the button that opens a hand.
   * @param {number} index
   * @returns {Child[]}
   */
  #handLabel(index) {
    const name = `Hand ${index + 1} `;
    if (!this.#work.isSettled(index)) return [name];
    const { moves, claim } = this.#work.hand(index).get();
    if (claim === "right" && this.#work.hasWrongClaim()) return [name, h("small", {}, "guessed")];
    return [name, icon("tick"), h("small", {}, moves > 0 ? count(moves, "move") : "done")];
  }

  /**
   * The way on to the next hand that is still to do, or else back to one that was skipped.
   * @param {number} present
   */
  #nextSteps(present) {
    const work = this.#work;
    const toDo = work.indices.filter((index) => !work.isSettled(index));
    const next = toDo.find((index) => index > present);
    if (next !== undefined) return [button("Next hand", () => this.#goToHand(next), "primary")];
    if (toDo.length > 0)
      return [button(`Back to hand ${toDo[0] + 1}`, () => this.#goToHand(toDo[0]), "primary")];
    return [h("b", {}, "That is the whole set."), button("Hand it in", () => this.#handIn(), "primary")];
  }
}
