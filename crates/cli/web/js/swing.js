// How cards move. The board is already drawn as it will be, so a move in flight never holds up the next.

import { h, still } from "./dom.js";

const FRAMES = 30;
const TIMING = { duration: 760, easing: "cubic-bezier(.45, 0, .3, 1)" };

/** @param {(angle: number) => Keyframe} at the frame for each angle of half a turn */
const halfTurn = (at) => Array.from({ length: FRAMES + 1 }, (_, frame) => at((Math.PI * frame) / FRAMES));

/**
 * Swings the cards that have changed places. Two cards with a pivot between them ride a plank that turns
 * about it, and the higher card, being heavier, goes down. Other cards hop.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} cards in their new places
 * @param {import("./engine.js").Swing} swing
 */
export function animateSwing(row, cards, { before, after, pivot }) {
  if (still()) return;
  const [step, lift] = [row.clientWidth / cards.length, row.clientHeight * 0.42];
  const moved = after
    .map((card, to) => ({ card, to, from: before.indexOf(card) }))
    .filter(({ from, to }) => from !== to);
  const plank = moved.length === 2 && pivot !== null && moved[0].to < pivot - 1 && pivot - 1 < moved[1].to;
  const hub = plank ? pivot - 1 : null;
  /** 1 when the plank turns clockwise, and -1 when it turns the other way. */
  const tilt = Math.sign(moved[0].card - moved[1].card);

  /** Where a card is, in pixels from the foot of the first place. Its arm slides from one length to the other. */
  const seat = (/** @type {typeof moved[0]} */ { card, from, to }, /** @type {number} */ angle) => {
    const centre = hub ?? (from + to) / 2;
    const [first, last] = [from - centre, centre - to];
    const arm = first + ((last - first) * angle) / Math.PI;
    const down = moved.every((other) => other.card <= card) ? 1 : -1;
    return {
      x: (centre + arm * Math.cos(angle)) * step,
      y: ((down * lift * 2 * arm) / (first + last)) * Math.sin(angle),
    };
  };

  for (const rider of moved) {
    const frames = halfTurn((angle) => {
      const { x, y } = seat(rider, angle);
      const lean = tilt * 12 * Math.sin(2 * angle);
      const size = 1 - 0.3 * Math.sin(angle);
      return {
        zIndex: 3,
        transform: `translate(${x - rider.to * step}px, ${y}px) rotate(${lean}deg) scale(${size})`,
      };
    });
    cards[rider.to].animate(frames, TIMING);
  }
  if (hub === null) return;

  const bystanders = cards.filter((_, at) => at > moved[0].to && at < moved[1].to && at !== hub);
  bystanders.forEach((card) => card.animate({ opacity: [1, 0.35, 0.35, 0.35, 1] }, TIMING));
  const beam = h("span", { class: "plank" });
  const fulcrum = h("span", { class: "fulcrum", style: `left: ${(hub + 0.5) * step}px` });
  row.append(beam, fulcrum);
  const frames = halfTurn((angle) => {
    const [a, b] = moved.map((rider) => seat(rider, angle));
    const length = Math.hypot(b.x - a.x, b.y - a.y) + step * 0.8 * Math.abs(Math.cos(angle));
    // The plank looks the same from either end, so its slope is counted on through the upright.
    const slope = Math.atan2(Math.abs(b.y - a.y), a.x - b.x) * tilt;
    return {
      width: `${length}px`,
      transform: `translate(${(a.x + b.x + step - length) / 2}px, ${(a.y + b.y) / 2}px) rotate(${slope}rad)`,
    };
  });
  beam.animate(frames, TIMING).onfinish = () => [beam, fulcrum].forEach((part) => part.remove());
}

/**
 * Plays the same frames on each card, one after another from the left.
 * @param {HTMLElement[]} cards
 * @param {Keyframe[]} frames
 * @param {number} wait milliseconds before the first
 * @param {FillMode} fill
 */
function ripple(cards, frames, wait, fill) {
  if (still()) return;
  cards.forEach((card, place) =>
    card.animate(frames, { duration: 340, delay: wait + 40 * place, easing: "ease-out", fill }),
  );
}

/** @param {HTMLElement[]} cards */
export const animateDeal = (cards) =>
  ripple(cards, [{ translate: "0 -18%", opacity: 0 }, {}], 0, "backwards");

/** @param {HTMLElement[]} cards */
export const animateWin = (cards) =>
  ripple(cards, [{}, { translate: "0 -16%" }, {}], TIMING.duration, "none");

/** @param {HTMLElement[]} cards */
export const animateRefusal = (cards) =>
  ripple(cards, [{}, { rotate: "-4deg" }, { rotate: "4deg" }, {}], 0, "none");
