// A shortest game for some daily deals, as the pairs of cards to swap.

export const PAR_GAMES = {
  "2012-03-28": "51 14 46 37 63 72 31 53",
  "2012-03-29": "36 61 81 53 72 47 75 84",
  "2012-03-30": "26 31 73 41 15 61 52",
};

/** The same for the three hands of the first lesson. */
export const FIRST_GAMES = ["31", "53 31", "51 63 42"];

/** The code of a slip on three hands. */
export const SLIP = "seesaw1-42-0HD6ZGXB-040061B7-10102005-3010010N-0009WNJS-PW";
