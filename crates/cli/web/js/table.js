// A game to play: the board, the score, a line of talk, and undo, redo, restart and hints.

import { icon, smallHand } from "./art.js";
import { Board } from "./board.js";
import { button, count, enable, fill, h, notify, sentence } from "./dom.js";
import { Refusal, ask, handText, sameHand } from "./engine.js";
import { Hints } from "./hints.js";
import { read, settings, watch, write } from "./store.js";
import { animateDeal, animateRefusal, animateWin } from "./swing.js";
import { costLine, openingLine, partnersLine, ruleLine, verdict } from "./words.js";

/** @import { Action, GameState, Grade, Hand, IllegalTry, ShownMove } from "seesaw/protocol" */
/** @import { Marks } from "./marks.js" */
/**
 * @typedef {object} Options
 * @property {string} [saveAs] the storage key, for a game that survives a reload
 * @property {boolean} [hints] false to offer none
 * @property {(state: GameState) => boolean} [isSecret] whether to hide par, and whether the deal can be won
 * @property {(state: GameState) => unknown} [onFoundLost] called when a secret deal is rightly called lost
 * @property {(state: GameState, grade: Grade) => unknown} [onWin] called when a move has just won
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
  tags = {};
  board = new Board({
    tap: (place) => this.#enqueue(() => this.#tap(place)),
    lift: (place) => this.#pickUp(place),
    drop: (from, to) => this.#enqueue(() => this.#carry(from, to)),
  });
  score = h("dl", { class: "score" });
  #talk = h("p", { class: "talk", role: "status" });
  #choices = h("div", { class: "row centred" });
  /** Keeps the rule in view, unless it is the see-saw rule. */
  #reminder = h("p", { class: "aside" });
  #undo = button([icon("undo"), "Undo"], () => this.#act("undo"), "tool");
  #redo = button([icon("redo"), "Redo"], () => this.#act("redo"), "tool");
  #restart = button([icon("restart"), "Restart"], () => this.#act("restart"), "tool");
  #hints = new Hints(() => this.#enqueue(() => this.#nextHint()));
  #claim = button("I think it can’t be won", () => this.#enqueue(() => this.#answerClaim()), "quiet claim");
  tools = h("div", { class: "tools" }, this.#undo, this.#redo, this.#restart);
  /** Where a view puts what follows a win. */
  ending = h("div", { class: "row centred ending" });
  element = h(
    "div",
    { class: "table" },
    this.board.element,
    this.#talk,
    this.#choices,
    this.ending,
    this.tools,
    this.#claim,
    this.#reminder,
  );
  #options;
  /** @type {number | null} the place of the card that has been picked up */
  #held = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    if (options.hints !== false) this.tools.append(this.#hints.button);
    if (options.saveAs) watch(options.saveAs, () => this.#enqueue(() => this.#followOtherTab()));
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
    try {
      await this.#draw(await ask("play", { game, action: "look" }));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      write(`${saveAs}.unreadable`, game);
      write(saveAs, "");
      notify("Your saved game could not be read, so here is a fresh one.");
      return false;
    }
  }

  /**
   * Puts a hand on the table. Undo brings back the game before.
   * @param {{hand: Hand, rule?: string}} deal
   * @param {string} [daily] its date, if it is a daily deal
   */
  deal({ hand, rule }, daily) {
    return this.#act({ deal: { hand, daily } }, rule);
  }

  /**
   * Puts a hand on the table as it was left, or afresh if it was finished or has not been played.
   * @param {{hand: Hand, rule: string}} deal
   */
  takeUp({ hand, rule }) {
    return this.#act({ take_up: hand }, rule);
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

  /** @param {Marks} marks drawn with the tags that stay */
  mark(marks) {
    this.board.mark({ ...marks, tags: { ...this.tags, ...marks.tags } });
  }

  /**
   * Acts on a key pressed anywhere in the view.
   * @param {string} key in lower case
   */
  press(key) {
    // What any other key does is known only once the steps before it are done.
    if (key === "escape") this.#putDown();
    else this.#enqueue(() => this.#obeyKey(key));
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
  #enqueue(step) {
    this.#queue = this.#queue.then(step).catch((error) => notify(sentence(error)));
    return this.#queue;
  }

  /**
   * @param {Action} action
   * @param {string} [rule] the rule of a new deal
   */
  #act(action, rule) {
    return this.#enqueue(() => this.#send(action, rule));
  }

  /**
   * @param {Action} action
   * @param {string} [rule] the rule of a new deal
   */
  async #send(action, rule) {
    const state = await ask("play", { game: this.state?.game, action, rule });
    this.#save(state);
    const justMoved = typeof action === "object" && "choose" in action;
    await this.#draw(state, { justMoved });
  }

  /** @param {number} place */
  async #tap(place) {
    if (this.#held === null) this.#pickUp(place);
    else if (this.#held === place) this.#putDown();
    else await this.#carry(this.#held, place);
  }

  /** @param {number} place */
  #pickUp(place) {
    if (!this.state || this.state.won) return;
    const { hand, legal } = this.state;
    const card = hand[place - 1];
    this.#held = place;
    fill(this.#choices);
    if (!settings.get().partners) {
      this.mark({ held: place });
      this.say(`You hold the ${card}. Pick where it goes.`);
      return;
    }
    const targets = new Set(legal.map(({ after }) => after.indexOf(card) + 1));
    targets.delete(place);
    const partners = hand.filter((_, index) => targets.has(index + 1));
    const dimmed = hand.filter((other) => other !== card && !partners.includes(other));
    this.mark({ held: place, dimmed, arcs: [...targets].map((to) => ({ from: place, to, look: "faint" })) });
    this.say(partnersLine(card, partners));
  }

  #putDown() {
    if (!this.state || this.state.won) return;
    this.#held = null;
    fill(this.#choices);
    this.mark({});
    this.say("Pick a card.");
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
      this.#save(state);
      await this.#draw(state, { justMoved: true });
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
    this.mark({ tags, arcs: [{ from, to, look: "barred" }] });
    animateRefusal([this.board.cards[from - 1], this.board.cards[to - 1]]);
    this.say(`Not allowed: ${words}. ${this.#reminder.textContent}`.trim());
  }

  /**
   * @param {number} to the place that the card is to go to
   * @param {ShownMove[]} moves the moves that take it there
   */
  #offerChoices(to, moves) {
    const buttons = moves.map(({ after }) =>
      button(smallHand(after), () => {
        this.board.focus(to);
        this.#act({ choose: after });
      }),
    );
    fill(this.#choices, ...buttons);
    buttons[0].focus();
    this.say("More than one move does that. Which row do you want?");
  }

  /**
   * Makes this the game on the table.
   * @param {GameState} state
   * @param {{justMoved?: boolean}} [options] `justMoved` is for a new move, and not for an undo or a redo
   */
  async #draw(state, { justMoved = false } = {}) {
    const grade = await this.#gradeOf(state);
    const followsHint = justMoved && Boolean(this.#hints.given?.swing);
    this.state = state;
    this.grade = grade;
    this.#held = null;

    this.#drawBoard(state);
    this.#drawScore(state, grade);
    this.#drawTools(state);
    await this.#announce(state, grade, followsHint);
    if (justMoved && state.won) await this.#options.onWin?.(state, grade);
    await this.#options.onChange?.(state, grade);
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
    this.element.classList.toggle("won", won);
  }

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  #drawScore({ moves }, { par }) {
    fill(this.score, scoreEntry("Moves", moves), par !== null && !this.isSecret && scoreEntry("Par", par));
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

  /**
   * Says what has just happened.
   * @param {GameState} state
   * @param {Grade} grade
   * @param {boolean} followsHint whether a move was made after a hint, though perhaps not the one it named
   */
  async #announce({ game, rule, hand, moves, won, swing: move }, grade, followsHint) {
    const { line, isSeesaw } = await ruleLine(rule);
    fill(this.#reminder, !isSeesaw && line);
    const done = move ? sentence(move.words) : "";
    const row = `The row is ${handText(hand)}. ${count(moves, "move")} made.`;
    if (won) {
      this.say(verdict(moves, grade.par ?? 0), done);
    } else if (followsHint) {
      const { steps } = await ask("review", { game });
      this.say(`${done} ${costLine(steps[steps.length - 1].cost)}`, row);
    } else if (move) {
      this.say(done, row);
    } else {
      this.say(openingLine(isSeesaw ? line : "Pick a card.", grade.lost, this.isSecret), row);
    }
  }

  /** Answers a player who thinks that the deal cannot be won. */
  async #answerClaim() {
    const { state, grade } = this;
    if (!state || !grade || !this.isSecret) return;
    this.#putDown();
    if (!grade.lost) {
      this.say("It can be won. Keep looking!");
      return;
    }
    this.#options.onFoundLost?.(state);
    this.board.focus();
    this.#drawScore(state, grade);
    this.say(`You are right. ${grade.lost}`);
    await this.#options.onChange?.(state, grade);
  }

  async #nextHint() {
    if (!this.state || this.state.won) return;
    const isNewHint = this.#hints.given === null;
    const { words, marks } = await this.#hints.next(this.state);
    if (isNewHint) {
      this.state = await ask("play", { game: this.state.game, action: "count_hint" });
      this.#save(this.state);
    }
    this.#held = null;
    if (marks) this.mark(marks);
    this.say(words);
  }

  /** Opens the game as another tab has left it, so that the next move here does not overwrite that. */
  async #followOtherTab() {
    const { saveAs } = this.#options;
    if (!saveAs || !this.state) return;
    if (read(saveAs) !== this.state.game) await this.resume();
  }

  /** @param {GameState} state */
  #save({ game }) {
    if (this.#options.saveAs) write(this.#options.saveAs, game);
  }
}

/**
 * @param {string} name
 * @param {number} value
 */
function scoreEntry(name, value) {
  return h("div", {}, h("dt", {}, name), h("dd", {}, value));
}
