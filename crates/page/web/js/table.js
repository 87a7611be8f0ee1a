// A game to play: the board, the score, a line of talk, and undo, redo, restart and hints.

import { icon, smallHand } from "./art.js";
import { ARROW_KEYS, Board } from "./board.js";
import { button, count, enable, fill, h, statistic } from "./dom.js";
import { Refusal, ask, handText, sameHand } from "./engine.js";
import { Hints } from "./hints.js";
import { notify, report } from "./notice.js";
import { RuleReminder } from "./reminder.js";
import { shownRule } from "./rules.js";
import { read, settings, visits, write } from "./store.js";
import { animateDeal, animateRefusal, animateWin } from "./swing.js";
import { costLine, openingLine, partnersLine, stepLine, verdict } from "./words.js";

/** @import { Action, GameState, Grade, Hand, IllegalTry, ShownMove, ShownRule } from "seesaw/protocol" */
/** @import { Marks } from "./marks.js" */
/** @import { Step } from "./words.js" */
/**
 * @typedef {object} Options
 * @property {string} [saveAs] the storage key, for a game that survives a reload
 * @property {boolean} [hints] false to offer none
 * @property {() => string} [opening] what to say before a move, in place of the goal and the rule
 * @property {boolean} [teaches] true if the view itself tells a newcomer the goal and the rule
 * @property {(state: GameState) => boolean} [isSecret] whether to hide par, and whether the deal can be won
 * @property {() => Promise<boolean>} [confirmClaim] asked before a secret deal is called lost
 * @property {(state: GameState) => unknown} [onFoundLost] called when it is rightly called lost
 * @property {() => unknown} [onWrongClaim] called when it is wrongly called lost, which otherwise counts as a hint
 * @property {(state: GameState) => unknown} [onPutDown] called when a card is put down, and its marks are gone
 * @property {() => unknown} [onHint] called when a hint is counted
 * @property {(step: Step) => void} [onStep] called as soon as a step that was taken in this tab is saved
 * @property {(state: GameState, grade: Grade) => void} [onWin] called next, if that step is a move that wins.
 *   Nothing is asked of the engine in between, so a win that is saved is always recorded.
 * @property {(state: GameState, grade: Grade) => unknown} [onChange] called last, whenever the table is drawn
 */

/** The keys for the cards 1 to 13. */
const CARD_KEYS = [..."1234567890jqk"];

/** Places count from 1 throughout. */
export class CardTable {
  /** @type {GameState | null} */
  state = null;
  /** @type {Grade | null} the grade of the present deal */
  grade = null;
  /** @type {Record<number, string>} words that a view keeps on the cards, by card */
  #keptTags = {};
  board = new Board({
    tap: (place, isDouble) => this.#enqueue(() => this.#tap(place, isDouble)),
    lift: (place) => this.#enqueue(() => this.#pickUp(place)),
    letGo: () => this.#enqueue(() => this.#putDown()),
    drop: (from, to) => this.#enqueue(() => this.#carry(from, to)),
  });
  score = h("dl", { class: "score" });
  #talk = h("p", { class: "talk", role: "status" });
  #choices = h("div", { class: "row centred" });
  #reminder = new RuleReminder();
  #undo = this.#tool("Undo", "undo");
  #redo = this.#tool("Redo", "redo");
  #restart = this.#tool("Restart", "restart");
  #hints;
  #claim = button("I think it can’t be won", () => this.#enqueue(() => this.#answerClaim()), "quiet claim");
  tools = h("div", { class: "tools" }, this.#undo, this.#redo, this.#restart);
  /** Where a view puts what follows a win. */
  ending = h("div", { class: "row centred ending" });
  element = h(
    "div",
    { class: "table" },
    this.#reminder.offer,
    this.board.element,
    this.#talk,
    this.#choices,
    this.#reminder.picture,
    this.ending,
    this.tools,
    this.#claim,
    this.#reminder.words,
  );
  #options;
  /** @type {number | null} the place of the card that has been picked up */
  #held = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#hints = new Hints(options.saveAs, () => {
      this.#enqueue(() => this.#nextHint());
    });
    if (options.hints !== false) this.tools.append(this.#hints.button);
  }

  /** Whether par, and whether the deal can be won, are kept from the player just now. */
  get isSecret() {
    if (!this.state || this.state.won) return false;
    return this.#options.isSecret?.(this.state) ?? false;
  }

  /** Opens the saved game, and says whether there was one. One that cannot be read is put aside. */
  async resume() {
    const { saveAs } = this.#options;
    if (!saveAs) return false;
    const game = read(saveAs);
    if (!game) return false;
    let state;
    try {
      state = await ask("play", { game, action: "look" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      write(`${saveAs}.unreadable`, game);
      write(saveAs, "");
      notify("Your saved game could not be read, so here is a fresh one.");
      return false;
    }
    await this.#draw(state, "open");
    return true;
  }

  /** Opens the game as another tab has left it, so that the next move here does not overwrite that. */
  refresh() {
    return this.#enqueue(async () => {
      const { saveAs } = this.#options;
      if (saveAs && read(saveAs) !== this.state?.game) await this.resume();
    });
  }

  /**
   * Puts a hand on the table. Undo brings back the game before.
   * @param {{hand: Hand, rule?: string}} deal
   * @param {string} [daily] its date, if it is a daily deal
   */
  deal({ hand, rule }, daily) {
    return this.#inTurn(() => this.#send({ deal: { hand, daily } }, rule));
  }

  /** Starts the history afresh with the next deal. */
  clearHistory() {
    return this.#enqueue(() => {
      this.state = null;
    });
  }

  /**
   * Shows a line under the board, which screen readers say too.
   * @param {string} text
   * @param {string} [unseen] more, for screen readers alone
   */
  say(text, unseen = "") {
    fill(this.#talk, text, h("span", { class: "unseen" }, ` ${unseen}`));
  }

  /** @param {Record<number, string>} tags words that stay on the cards, by card */
  keepTags(tags) {
    this.#keptTags = tags;
    this.#held = null;
    this.#mark({});
  }

  /** @param {Marks} marks drawn with the tags that stay */
  #mark(marks) {
    this.#reminder.dim();
    this.board.mark({ ...marks, tags: { ...this.#keptTags, ...marks.tags } });
  }

  /**
   * Acts on a key pressed anywhere in the view.
   * @param {string} key in lower case
   */
  press(key) {
    if (key === "escape") {
      this.board.cancelDrag();
      this.#enqueue(() => this.#putDown());
    } else if (ARROW_KEYS.includes(key)) {
      this.board.takeFocus();
    } else {
      this.#enqueue(() => this.#obeyKey(key));
    }
  }

  /**
   * A button whose every press counts, however quickly it follows the last.
   * @param {string} label
   * @param {"undo" | "redo" | "restart"} action
   */
  #tool(label, action) {
    const press = () => {
      this.#enqueue(() => this.#send(action));
    };
    return button([icon(action), label], press, "tool");
  }

  /** @param {string} key */
  async #obeyKey(key) {
    if (key === "u" && this.state?.can_undo) {
      await this.#send("undo");
    } else if (key === "r" && this.state?.can_redo) {
      await this.#send("redo");
    } else if (key === "h" && this.#hints.button.isConnected) {
      await this.#nextHint();
    } else if (CARD_KEYS.includes(key)) {
      const card = CARD_KEYS.indexOf(key) + 1;
      if (card > this.board.hand.length) return;
      const place = this.board.hand.indexOf(card) + 1;
      this.board.focus(place);
      await this.#tap(place);
    }
  }

  /**
   * Runs a step after those before it, so that a quick player never gets ahead of the engine.
   * @param {() => unknown} step
   */
  #inTurn(step) {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Runs a step in its turn, where nobody waits to hear whether it failed.
   * @param {() => unknown} step
   */
  #enqueue(step) {
    return this.#inTurn(step).catch(report);
  }

  /**
   * @param {Action} action
   * @param {string} [rule] the rule of a new deal
   */
  async #send(action, rule) {
    const state = await ask("play", { game: this.state?.game, action, rule });
    await this.#accept(state, stepOf(action));
  }

  /**
   * Saves and shows a step that was taken here.
   * @param {GameState} state
   * @param {Step} step
   */
  async #accept(state, step) {
    this.#save(state);
    this.#options.onStep?.(step);
    if (step === "move" && state.won && this.grade) {
      // Whoever wins a hand outside the lesson has no need of it.
      if (!this.#options.teaches) visits.set({ taught: true });
      this.#options.onWin?.(state, this.grade);
    }
    await this.#draw(state, step);
  }

  /**
   * @param {number} place
   * @param {boolean} [isDouble] a second tap on the card that ended a move must not begin another
   */
  async #tap(place, isDouble) {
    if (this.#held === place) this.#putDown();
    else if (this.#held !== null) await this.#carry(this.#held, place);
    else if (!isDouble) this.#pickUp(place);
  }

  /** @param {number} place */
  #pickUp(place) {
    if (!this.state || this.state.won) return;
    const { hand, legal } = this.state;
    const card = hand[place - 1];
    this.#held = place;
    fill(this.#choices);
    if (!settings.get().partners) {
      this.#mark({ held: place });
      this.say(`You hold the ${card}. Pick where it goes.`);
      return;
    }
    const targets = new Set(legal.map(({ after }) => after.indexOf(card) + 1));
    targets.delete(place);
    const partners = hand.filter((_, index) => targets.has(index + 1));
    const dimmed = hand.filter((other) => other !== card && !partners.includes(other));
    this.#mark({ held: place, dimmed, arcs: [...targets].map((to) => ({ from: place, to, look: "faint" })) });
    this.say(partnersLine(card, partners));
  }

  #putDown() {
    if (!this.state || this.state.won) return;
    this.#held = null;
    fill(this.#choices);
    this.#mark({});
    this.say(this.#options.teaches ? (this.#options.opening?.() ?? "") : "Pick a card.");
    this.#options.onPutDown?.(this.state);
  }

  /**
   * Tries to move the card at one place to another.
   * @param {number} from
   * @param {number} to
   */
  async #carry(from, to) {
    if (!this.state || this.state.won) return;
    this.#held = null;
    const state = await ask("play", { game: this.state.game, action: { carry: { from, to } } });
    if (state.refusal) {
      this.#showRefusal(from, to, state.refusal);
    } else if (state.swing) {
      await this.#accept(state, "move");
    } else {
      this.#offerChoices(to, state.choices);
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {IllegalTry} refusal
   */
  #showRefusal(from, to, { words, between }) {
    const tags = Object.fromEntries(between.map(({ card, too }) => [card, `too ${too}`]));
    this.#mark({ tags, arcs: [{ from, to, look: "barred" }] });
    animateRefusal([this.board.cards[from - 1], this.board.cards[to - 1]]);
    const pointer = this.#reminder.highlight() ? " These are the moves:" : "";
    this.say(`Not allowed: ${words}.${pointer}`);
  }

  /**
   * @param {number} to the place that the card is to go to
   * @param {ShownMove[]} moves the moves that take it there
   */
  #offerChoices(to, moves) {
    const buttons = moves.map(({ after }) =>
      button(smallHand(after), () => {
        this.board.focus(to);
        this.#enqueue(() => this.#send({ choose: after }));
      }),
    );
    this.#mark({});
    fill(this.#choices, ...buttons);
    buttons[0].focus();
    this.say("More than one move does that. Which row do you want?");
  }

  /**
   * Makes this the game on the table.
   * @param {GameState} state
   * @param {Step} step what led to it
   */
  async #draw(state, step) {
    const grade = await this.#gradeOf(state);
    const rule = await shownRule(state.rule);
    const followsHint = step === "move" && Boolean(this.#hints.given?.swing);
    this.state = state;
    this.grade = grade;
    this.#held = null;

    this.#drawBoard(state);
    this.#drawScore(state, grade);
    this.#drawTools(state);
    this.#reminder.show(rule, this.#options.teaches ?? false);

    const done = stepLine(step, state.swing);
    const row = `The row is ${handText(state.hand)}. ${count(state.moves, "move")} made.`;
    if (state.won) this.say(verdict(state.moves, grade.par ?? 0), done);
    else this.say(done || this.#openingLine(rule, grade), row);
    await this.#options.onChange?.(state, grade);

    if (followsHint && !state.won) {
      const { steps } = await ask("review", { game: state.game });
      this.say(`${done} ${costLine(steps[steps.length - 1].cost)}`, row);
    }
  }

  /**
   * @param {ShownRule} rule
   * @param {Grade} grade
   */
  #openingLine(rule, grade) {
    const isKnownLost = grade.lost !== null && !this.isSecret;
    const own = isKnownLost ? undefined : this.#options.opening?.();
    return own ?? openingLine(rule, grade, this.isSecret);
  }

  /**
   * The engine is asked only when the deal has changed.
   * @param {GameState} state
   */
  async #gradeOf({ deal, rule }) {
    if (this.grade?.rule === rule && sameHand(this.grade.hand, deal)) return this.grade;
    return ask("grade", { hand: handText(deal), rule });
  }

  /** @param {GameState} state */
  #drawBoard({ hand, won, swing: move }) {
    if (move) {
      this.board.play(move);
      if (won) animateWin(this.board.cards);
    } else {
      this.board.show(hand);
      animateDeal(this.board.cards);
    }
    this.board.isLocked = won;
    this.element.classList.toggle("won", won);
  }

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  #drawScore({ moves }, { par }) {
    fill(this.score, statistic("Moves", moves), par !== null && !this.isSecret && statistic("Par", par));
    this.#claim.hidden = !this.isSecret;
  }

  /** @param {GameState} state */
  #drawTools(state) {
    fill(this.#choices);
    enable(this.#undo, state.can_undo);
    enable(this.#redo, state.can_redo);
    enable(this.#restart, state.moves > 0);
    this.#hints.reset(state);
  }

  /** Answers a player who thinks that the deal cannot be won. */
  async #answerClaim() {
    const { state, grade } = this;
    const { confirmClaim, onFoundLost, onWrongClaim, onChange } = this.#options;
    if (!state || !grade || !this.isSecret) return;
    if (confirmClaim && !(await confirmClaim())) return;
    this.#putDown();
    if (grade.lost) {
      onFoundLost?.(state);
      this.board.focus();
      this.#drawScore(state, grade);
      this.say(`You are right. ${grade.lost}`);
    } else {
      if (onWrongClaim) onWrongClaim();
      else await this.#countHint(state);
      this.say("It can be won. Keep looking!");
    }
    await onChange?.(this.state ?? state, grade);
  }

  async #nextHint() {
    if (!this.state || this.state.won) return;
    const { state } = this;
    const isCounted = this.#hints.wasGiven(state);
    const { words, marks } = await this.#hints.next(state);
    if (!isCounted) {
      await this.#countHint(state);
      this.#hints.noteGiven(state);
    }
    this.#held = null;
    if (marks) this.#mark(marks);
    this.say(words);
  }

  /** @param {GameState} state */
  async #countHint({ game }) {
    this.state = await ask("play", { game, action: "count_hint" });
    this.#save(this.state);
    this.#options.onHint?.();
  }

  /** @param {GameState} state */
  #save({ game }) {
    if (this.#options.saveAs) write(this.#options.saveAs, game);
  }
}

/**
 * @param {Action} action
 * @returns {Step}
 */
function stepOf(action) {
  if (action === "undo" || action === "redo" || action === "restart") return action;
  return typeof action === "object" && "choose" in action ? "move" : "open";
}
