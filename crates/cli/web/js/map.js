// The map of the five-card game.

import { ranked } from "./art.js";
import { button, count, fill, h, svg, toggle } from "./dom.js";
import { ask, spelt } from "./engine.js";
import { handForm } from "./pickers.js";
import { playDeal } from "./play.js";

/** The land and water around an island's outermost hands. */
const SHORE = 18;
/** A map of small islands is not blown up past this width, in the units of the layout. */
const LEAST_ACROSS = 1100;

/**
 * What the colours mean.
 * @param {number} longest the most moves that a hand needs
 */
function key(longest) {
  const swatches = Array.from({ length: longest + 1 }, (_, moves) =>
    h("b", { style: ranked(moves / longest) }, moves || "★ 0"),
  );
  return h(
    "p",
    { class: "row aside map-key" },
    "Moves to the goal:",
    ...swatches,
    h("b", { class: "lost" }, "lost"),
  );
}

/**
 * @param {string} rule
 * @param {number[]} [deal] marked at first, if it is on the map
 */
export async function mapPanel(rule, deal = []) {
  const { nodes, edges, layout } = await ask("map", { rule });
  const { label, points, islands } = layout;
  const longest = Math.max(1, ...nodes.map(({ distance }) => distance ?? 0));
  const lines = (/** @type {number[][]} */ edges) =>
    edges.map(([a, b]) => `M${points[a]}L${points[b]}`).join("");
  const indexOf = (/** @type {number[]} */ hand) =>
    nodes.findIndex((node) => spelt(node.hand) === spelt(hand));
  const [ways, talk, action] = [svg("path", { class: "ways" }), h("p", { role: "status" }), h("span")];

  const tiles = nodes.map(({ hand, distance }, index) =>
    svg(
      "g",
      {
        class: distance !== null && "winnable",
        style: distance !== null && ranked(distance / longest),
        transform: `translate(${points[index]})`,
        onclick: () => visit(index),
      },
      svg("rect", { x: -label[0] / 2, y: -label[1] / 2, width: label[0], height: label[1], rx: 6 }),
      svg("text", { y: 4 }, hand.join("")),
      distance === 0 && svg("text", { class: "goal", y: -label[1] / 2 - 5 }, "★ goal"),
    ),
  );
  /** The left, top, width and height of an island. */
  const box = (/** @type {number} */ island) => {
    const [across, down] = [0, 1].map((axis) => islands[island].outline.map((point) => point[axis]));
    const [left, top] = [across, down].map((along) => Math.min(...along) - SHORE);
    return [left, top, Math.max(...across) + SHORE - left, Math.max(...down) + SHORE - top];
  };
  /** Each island is a picture of its own, so that they can flow to fit a phone. */
  const draw = (/** @type {number} */ island) => {
    const { size, outline } = islands[island];
    const caption = `${size} ${island ? "lost" : "winnable"}`;
    return h(
      "figure",
      { style: `--width: ${box(island)[2]}` },
      svg(
        "svg",
        { class: "map", viewBox: box(island).join(" ") },
        svg("polygon", { class: "land", points: outline.join(" ") }),
        svg("path", { class: "bridges", d: lines(edges.filter(([end]) => nodes[end].class === island)) }),
        ...tiles.filter((_, index) => nodes[index].class === island),
      ),
      size > 1 && h("figcaption", {}, caption),
    );
  };
  const largestFirst = [...islands.keys()].sort((a, b) => islands[b].size - islands[a].size);
  // The two largest islands fit side by side.
  const across = largestFirst.slice(0, 2).reduce((sum, island) => sum + box(island)[2], SHORE);
  const summary = `${count(nodes.length, "hand")} on ${count(islands.length, "island")}`;
  const sea = h(
    "div",
    {
      class: "sea",
      style: `--across: ${Math.max(across, LEAST_ACROSS)}`,
      tabindex: 0,
      role: "img",
      "aria-label": `A map of ${summary}`,
    },
    ...largestFirst.map(draw),
  );

  /** @param {number} index */
  function visit(index) {
    const { hand, distance, class: island } = nodes[index];
    const bridges = edges.filter((ends) => ends.includes(index));
    tiles.forEach((tile, other) => tile.classList.toggle("here", other === index));
    ways.setAttribute("d", lines(bridges));
    tiles[index].parentElement?.querySelector(".bridges")?.after(ways);
    const outlook =
      distance === null
        ? "The sorted hand is on another, so you cannot win."
        : distance > 0
          ? `The sorted hand is ${count(distance, "move")} away.`
          : "This is the sorted hand.";
    const here = `You are on this island of ${count(islands[island].size, "hand")}, with ${count(bridges.length, "bridge")} to choose from.`;
    fill(talk, h("b", {}, `${spelt(hand)}. `), `${here} ${outlook}`);
    fill(action, distance !== 0 && button("Play it", () => playDeal({ hand, rule })));
  }
  /** Scrolls the sea, and not the page, to the hand that is stood on. */
  const centre = () => {
    const [here, frame] = [sea.querySelector(".here") ?? sea, sea].map((part) =>
      part.getBoundingClientRect(),
    );
    sea.scrollBy(
      here.x - frame.x + (here.width - frame.width) / 2,
      here.y - frame.y + (here.height - frame.height) / 2,
    );
  };
  /** @param {string} text */
  const find = async (text) => {
    const index = indexOf((await ask("grade", { hand: text, rule })).hand);
    if (index < 0) throw new Error(`the map has the hands of ${nodes[0].hand.length} cards`);
    visit(index);
    centre();
    sea.querySelector(".here")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {boolean} zoomed */
  const zoom = (zoomed) => {
    sea.classList.toggle("zoomed", zoomed);
    centre();
  };

  visit(Math.max(0, indexOf(deal)));
  // A whole island is too small to read on a phone.
  const narrow = matchMedia("(width < 36rem)").matches;
  zoom(narrow);
  new ResizeObserver(centre).observe(sea);
  return h(
    "div",
    { class: "panel stack" },
    h("div", { class: "bar" }, h("h2", {}, summary), toggle("Zoom", narrow, zoom)),
    h(
      "p",
      { class: "aside" },
      "The five-card game. Each line is a move, a bridge between two hands. Tap a hand to stand on it.",
    ),
    key(longest),
    sea,
    h(
      "div",
      { class: "halves" },
      h("div", { class: "bar" }, talk, action),
      handForm("Find a hand", "2 1 3 4 5", "Find it", find),
    ),
  );
}
