// Days of the player's own calendar, written as 2012-03-29. Such dates compare as text.

const HOUR = 60 * 60 * 1000;
/** A game that was touched within this many milliseconds is still in progress after midnight. */
export const RECENT = HOUR;

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** @param {Date} moment */
export function dateOf(moment) {
  return [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()].map(twoDigits).join("-");
}

export const today = () => dateOf(new Date());

/** @param {number} hours ahead of UTC */
const dateInZone = (hours) => new Date(Date.now() + hours * HOUR).toISOString().split("T")[0];

/** The earliest date that it is anywhere on Earth. */
export const earliestDate = () => dateInZone(-12);

/** The latest date that it is anywhere on Earth. */
export const latestDate = () => dateInZone(14);

/**
 * A moment that is on this date even if the clocks change that night.
 * @param {string} date
 */
export const noonOn = (date) => new Date(`${date}T12:00`);

/**
 * Whether text from storage is a date.
 * @param {string} text
 */
export const isDate = (text) => /^\d{4}-/.test(text) && dateOf(noonOn(text)) === text;

/**
 * @param {string} date
 * @param {number} days less than 0 to go back
 */
export function addDays(date, days) {
  const noon = noonOn(date);
  noon.setDate(noon.getDate() + days);
  return dateOf(noon);
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const inWords = (date, parts) => noonOn(date).toLocaleDateString("en-GB", parts);

/**
 * A date as "29 March", with its year unless that is this one.
 * @param {string} date
 */
export function dayName(date) {
  const isThisYear = noonOn(date).getFullYear() === new Date().getFullYear();
  return inWords(date, { day: "numeric", month: "long", year: isThisYear ? undefined : "numeric" });
}

/** The time until midnight, as 07:05:09. */
export function timeLeftToday() {
  const midnight = new Date();
  midnight.setHours(24, 0, 0, 0);
  const seconds = Math.ceil((midnight.getTime() - Date.now()) / 1000);
  const minutes = Math.floor(seconds / 60);
  return [Math.floor(minutes / 60), minutes % 60, seconds % 60].map(twoDigits).join(":");
}
