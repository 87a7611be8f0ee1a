// The lesson on the islands of four cards, step by step.
//
// No title, question or address may answer a later step.

/** @import { Hand } from "seesaw/protocol" */
/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} question
 * @property {"cards" | "island" | "map" | "finished map" | "counts"} scene what the class works with
 * @property {Hand} [hand] the hand that it begins with
 * @property {string} [answer] shown only when it is asked for
 * @property {number} minutes
 */

const CAN_IT_BE_SORTED = "Can you sort this row?";

/** @type {Step[]} */
export const STEPS = [
  {
    title: "The rule",
    question: "Two cards may swap if a card between them is also between them in size. Which two may swap?",
    scene: "cards",
    hand: [1, 4, 3, 2],
    answer: "The 4 and the 2. The 3 is their pivot: between them in place, and in size.",
    minutes: 4,
  },
  {
    title: "Allowed or not?",
    question: "May the 4 and the 2 swap? May the 1 and the 3?",
    scene: "cards",
    hand: [4, 1, 2, 3],
    answer: "Not the 4 and the 2, since the 1 is too low. The 1 and the 3 may, over the 2.",
    minutes: 3,
  },
  { title: "The first row", question: CAN_IT_BE_SORTED, scene: "cards", hand: [3, 2, 1, 4], minutes: 1 },
  { title: "The second row", question: CAN_IT_BE_SORTED, scene: "cards", hand: [4, 2, 3, 1], minutes: 2 },
  { title: "The third row", question: CAN_IT_BE_SORTED, scene: "cards", hand: [1, 2, 4, 3], minutes: 4 },
  {
    title: "How can we be sure?",
    question: "Is 1 2 4 3 hard, or impossible? Find every hand that it can reach.",
    scene: "island",
    hand: [1, 2, 4, 3],
    answer: "Impossible. It lies on an island of three hands, and 1 2 3 4 is not one of them.",
    minutes: 4,
  },
  {
    title: "The map",
    question: "Pick a hand and find its moves. What islands form?",
    scene: "map",
    minutes: 15,
  },
  {
    title: "Read the map",
    question: "How many islands are there? Which hands can be won?",
    scene: "finished map",
    answer: "There are ten islands. Only the four hands on the island of 1 2 3 4 can be won.",
    minutes: 3,
  },
  {
    title: "Is the map right?",
    question: "How many swaps must we try on each hand? Can we always cross a bridge back?",
    scene: "cards",
    hand: [4, 3, 2, 1],
    answer: "Three: only three pairs have a card between them. And yes: the same pivot lets you swap back.",
    minutes: 4,
  },
  {
    title: "More cards",
    question: "How many islands do five cards make? And six?",
    scene: "counts",
    answer: "Five cards make three islands. Six make just one, so every hand can be won.",
    minutes: 5,
  },
];
