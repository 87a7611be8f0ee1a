// Days as buttons that open their deals: the last seven, and a calendar of all that have been.

import { icon } from "../art.js";
import { dialog } from "../dialog.js";
import { button, enable, fill, h } from "../dom.js";
import { goTo } from "../navigation.js";
import { addDays, dateOf, dayName, inWords, noonOn, today } from "./dates.js";
import { day } from "./results.js";

const WEEK = 7;
/** The calendar goes back to the month of the talk that introduced the game. */
const FIRST_MONTH = "2012-03-01";

/** @param {string} date */
export const openDay = (date) => goTo(`day/${date}`);

/**
 * How a day went: a class for its look, and the same in words.
 * @param {string} date
 */
function standing(date) {
  const { won, late, flawless, begun } = day(date).get();
  if (!won) return begun ? { look: "begun", words: "begun" } : { look: "", words: "not played" };
  const look = `won ${flawless ? "flawless" : ""} ${late ? "late" : ""}`;
  return { look, words: `${flawless ? "flawless" : "won"}${late ? ", on a later day" : ""}` };
}

/** @param {string} date */
function dayButton(date) {
  const { won, flawless } = day(date).get();
  const { look, words } = standing(date);
  const badge = won && icon(flawless ? "star" : "tick");
  const element = button([noonOn(date).getDate(), badge], () => openDay(date), `day ${look}`);
  element.ariaLabel = `${dayName(date)}, ${words}`;
  element.disabled = date > today() && !won;
  if (date === today()) element.ariaCurrent = "date";
  return element;
}

/** @param {string} firstDate of the seven days whose initials are given */
function weekdayInitials(firstDate) {
  return Array.from({ length: WEEK }, (_, index) => {
    const initial = inWords(addDays(firstDate, index), { weekday: "narrow" });
    return h("small", { "aria-hidden": "true" }, initial);
  });
}

export function lastSevenDays() {
  // A friend's link may have brought tomorrow's deal.
  const tomorrow = addDays(today(), 1);
  const last = day(tomorrow).get().won ? tomorrow : today();
  const first = addDays(last, 1 - WEEK);
  const buttons = Array.from({ length: WEEK }, (_, index) => dayButton(addDays(first, index)));
  const attributes = { class: "days", role: "group", "aria-label": "The last seven days" };
  return h("div", attributes, ...weekdayInitials(first), ...buttons);
}

/**
 * The first day of a month.
 * @param {string} date
 * @param {number} monthsLater counted from the month of that date
 */
function monthStart(date, monthsLater = 0) {
  const noon = noonOn(date);
  noon.setMonth(noon.getMonth() + monthsLater, 1);
  return dateOf(noon);
}

/**
 * The cells of a month, in weeks from Monday.
 * @param {string} first its first day
 */
function monthCells(first) {
  const daysSinceMonday = (noonOn(first).getDay() + WEEK - 1) % WEEK;
  const monday = addDays(first, -daysSinceMonday);
  const cells = weekdayInitials(monday);
  for (let date = monday; date < monthStart(first, 1); date = addDays(date, 1)) {
    cells.push(date < first ? h("span") : dayButton(date));
  }
  return cells;
}

/** @param {string} date a day of the month that is shown first */
export function showCalendar(date) {
  let first = monthStart(date);
  const name = h("h3", { "aria-live": "polite" });
  const grid = h("div", { class: "days month" });
  const earlier = button(icon("left"), () => turnBy(-1), "quiet");
  const later = button(icon("right"), () => turnBy(1), "quiet");
  earlier.ariaLabel = "Earlier month";
  later.ariaLabel = "Later month";

  /** @param {number} months */
  function turnBy(months) {
    first = monthStart(first, months);
    fill(name, inWords(first, { month: "long", year: "numeric" }));
    fill(grid, ...monthCells(first));
    enable(earlier, first > FIRST_MONTH);
    enable(later, first < monthStart(today()));
  }

  turnBy(0);
  const note =
    "Play any day’s deal. Only a win on the day itself counts towards your streak. A later win is shown in outline.";
  const shown = dialog(
    "Past days",
    h("div", { class: "bar months" }, earlier, name, later),
    grid,
    h("p", { class: "aside" }, note),
  );
  shown.classList.add("narrow");
}
