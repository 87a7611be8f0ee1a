// The best win of each hand, from which the records are added up.

import { handText } from "./engine.js";
import { keysAfter, read, readJson, record, write } from "./store.js";

/** @import { GameState, Grade, Hand } from "seesaw/protocol" */
/**
 * @typedef {object} Tally the wins with one number of cards under one rule
 * @property {string} rule
 * @property {number} cards
 * @property {number} won the number of different hands
 * @property {number[]} scores the score of each of them, where it is known
 * @property {number} atPar
 * @property {number | null} best the least score of a win without hints
 */

/** A win's score is its moves over par, or this if a hint was taken. */
export const WITH_HINTS = -1;

/**
 * @param {number} moves
 * @param {number} par
 * @param {number} hints
 */
export const scoreOf = (moves, par, hints) => (hints > 0 ? WITH_HINTS : moves - par);

/**
 * @param {number} score
 * @param {number} [before] that of an earlier win, if there was one
 */
export function betterScore(score, before = WITH_HINTS) {
  if (before === WITH_HINTS) return score;
  return score === WITH_HINTS ? before : Math.min(score, before);
}

/**
 * Records are kept for each number of cards under each rule. This names one such kind of game in storage.
 * @param {Hand} deal
 * @param {string} rule
 */
const kindOf = (deal, rule) => `${deal.length}.${rule}`;

/**
 * The best score of each hand that has been won.
 * @param {string} kind
 * @returns {Map<string, number>}
 */
function bestScores(kind) {
  const entries = Object.entries(readJson(`wins.${kind}`) ?? {});
  return new Map(entries.filter(([, score]) => Number.isInteger(score) && score >= WITH_HINTS));
}

/**
 * @param {GameState} state a game that has just been won
 * @param {Grade} grade
 */
export function recordWin({ rule, deal, moves, hints }, { par }) {
  const kind = kindOf(deal, rule);
  const scores = bestScores(kind);
  const score = scoreOf(moves, par ?? 0, hints);
  scores.set(handText(deal), betterScore(score, scores.get(handText(deal))));
  write(`wins.${kind}`, JSON.stringify(Object.fromEntries(scores)));
}

/**
 * The first release kept only totals, and named only the last hand.
 * @param {string} kind
 */
const releasedTotals = (kind) => record(`best.${kind}`, { won: 0, atPar: 0, over: WITH_HINTS, last: "" });

/**
 * The other hands that are known to be in those totals.
 * @param {string} kind
 */
const countedHands = (kind) => read(`counted.${kind}`)?.split(",") ?? [];

/**
 * Notes a hand that is won in the saved history. Unless this page recorded it, the first release did.
 * @param {Hand} deal
 * @param {string} rule
 */
export function noteReleasedWin(deal, rule) {
  const kind = kindOf(deal, rule);
  const hand = handText(deal);
  const counted = countedHands(kind);
  if (releasedTotals(kind).get().won === 0 || bestScores(kind).has(hand) || counted.includes(hand)) return;
  write(`counted.${kind}`, [...counted, hand].join(","));
}

/**
 * The first release's totals, with the hands that were won since.
 * @param {string} kind
 * @returns {Tally}
 */
function tally(kind) {
  const released = releasedTotals(kind).get();
  const counted = [released.last, ...countedHands(kind)];
  const newScores = [];
  const repeatedScores = [];
  for (const [hand, score] of bestScores(kind)) {
    if (counted.includes(hand)) repeatedScores.push(score);
    else newScores.push(score);
  }

  // That release could have a best of par and count no hand at par, so this is the least that is certain.
  const repeatedAtPar = repeatedScores.filter((score) => score === 0).length;
  const certainlyAtPar = Math.max(released.atPar, repeatedAtPar, released.over === 0 ? 1 : 0);
  const releasedScores = Array.from({ length: Math.min(certainlyAtPar, released.won) }, () => 0);

  const scores = [...newScores, ...releasedScores];
  const unaided = [...newScores, ...repeatedScores, released.over].filter((score) => score >= 0);
  const [cards, rule] = kind.split(".");
  return {
    rule,
    cards: Number(cards),
    won: released.won + newScores.length,
    scores,
    atPar: scores.filter((score) => score === 0).length,
    best: unaided.length > 0 ? Math.min(...unaided) : null,
  };
}

/** A tally for each rule and number of cards with which a hand has been won. */
export function tallies() {
  const kinds = new Set([...keysAfter("best."), ...keysAfter("wins.")]);
  return [...kinds].map(tally).filter(({ won }) => won > 0);
}
