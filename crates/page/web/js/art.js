// The page's drawings: cards, their numerals, and icons.

import { h, svg } from "./dom.js";

/** @import { Hand, Qr } from "seesaw/protocol" */

/** The digits, each one stroke in a box of 40 by 64. */
const DIGITS = [
  "M20 4C10 4 4 14 4 32s6 28 16 28 16-10 16-28S30 4 20 4z",
  "M9 15L23 4v56",
  "M5 18a15 14.5 0 1 1 26 10.5L5 60h31",
  "M6 4h27L17 26a17 17 0 1 1-12.5 26",
  "M28 60V4L3 45h35",
  "M33 4H10L7 29a17.5 17.5 0 1 1-3 24",
  "M25 4L6 35a16.5 16.5 0 1 0 28 17.5A16.5 16.5 0 0 0 6 35",
  "M4 4h32L14 60",
  "M20 29a12.5 12.5 0 1 1 0-25 12.5 12.5 0 1 1 0 25 15.5 15.5 0 1 0 0 31 15.5 15.5 0 1 0 0-31",
  "M15 60l19-31A16.5 16.5 0 1 0 6 11.5 16.5 16.5 0 0 0 34 29",
];

/** The first digit of the numbers from 10 to 19. */
const NARROW_ONE = "M-9 12L0 4v56";

const ICONS = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  hint: "M9 21h6M9 17c0-3-3.5-4-3.5-7.5a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17z",
  deal: "M12 5v14M5 12h14",
  tick: "M5 13l4.5 4.5L19 7",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  star: "M12 3l2.8 5.9 6.4.8-4.7 4.4 1.2 6.4L12 17.4l-5.7 3.1 1.2-6.4L2.8 9.7l6.4-.8z",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  exchange: "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
};

/** @param {keyof ICONS} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: `icon ${name}-icon`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );

/** @param {number} number up to 19 */
function numeral(number) {
  const drawing = svg("svg", { class: "numeral", viewBox: "-14 -6 68 76" });
  const units = DIGITS[number % 10];
  if (number < 10) {
    drawing.append(svg("path", { d: units }));
  } else {
    drawing.append(svg("path", { d: NARROW_ONE }));
    drawing.append(svg("path", { d: units, transform: "translate(13) scale(.9 1)" }));
  }
  return drawing;
}

/**
 * The style that gives a card or a bar its height and colour, from short and sea-blue to tall and coral.
 * @param {number} fraction how far up that scale it is, from 0 to 1
 */
export function scaleStyle(fraction) {
  const lightness = 0.77 + 0.1 * Math.sin(Math.PI * fraction ** 1.15);
  const chroma = 0.1 + 0.05 * fraction;
  const hue = 222 - 194 * fraction ** 0.8;
  return `--rank: ${fraction}; --paint: oklch(${lightness} ${chroma} ${hue})`;
}

/**
 * @param {number} card
 * @param {number} highest the highest card of its hand
 */
export const cardStyle = (card, highest) => scaleStyle((card - 1) / (highest - 1));

/**
 * @param {number} card
 * @param {number} highest the highest card of its hand
 */
export function cardFace(card, highest) {
  const pips = h("span", { class: "pips" }, ...Array.from({ length: card }, () => h("i")));
  const style = cardStyle(card, highest);
  return h("span", { class: "card", style, "aria-hidden": "true" }, numeral(card), pips);
}

/**
 * A small picture of a hand, for a list or a button.
 * @param {Hand} hand
 */
export function smallHand(hand) {
  const cards = hand.map((card) => h("b", { style: cardStyle(card, hand.length) }, card));
  return h("span", { class: "small-hand", role: "img", "aria-label": hand.join(" ") }, ...cards);
}

/** @param {Qr} qr */
export function qrCode({ size, path }) {
  const attributes = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "A QR code" };
  return svg("svg", attributes, svg("path", { d: path }));
}
