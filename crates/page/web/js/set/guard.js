// Leaving a set: the way back to it, and a warning before a view that could give its answers away.
//
// Nothing is forbidden. Work that is done after such a view was open is marked as helped on the slip.

import { isSameName } from "../book/records.js";
import { button, h, heading, linkButton } from "../dom.js";
import { sameHand } from "../engine.js";
import { goTo } from "../navigation.js";
import { removeBanner, showBanner } from "../notice.js";
import { mayBeAnotherPupil } from "./pupils.js";
import { SetWork, allWork } from "./work.js";

/** @import { Link } from "seesaw/protocol" */
/** @import { View } from "../dom.js" */

/** The milliseconds after which a set that was left unfinished counts as given up: a week. */
const PATIENCE = 7 * 24 * 60 * 60 * 1000;

/** The pupils of the sets that are still being worked on, from the one last touched. */
function unfinishedPupils() {
  const unfinished = allWork().filter((work) => {
    const { link, finished, handedIn, touched } = work.pupil.get();
    return work.hasWork() && link !== "" && !finished && !handedIn && Date.now() - touched < PATIENCE;
  });
  const pupils = unfinished.map(({ pupil }) => pupil);
  return pupils.sort((first, second) => second.get().touched - first.get().touched);
}

/**
 * The link without hints, if the present pupil has begun this very set by it, and is about to have them.
 * @param {Link} link
 */
export function linkWithoutHints(link) {
  const work = new SetWork(link);
  const { begun, finished, sawHelp } = work.pupil.get();
  const wouldSpoil = link.hints && begun && !finished && !sawHelp && !mayBeAnotherPupil(work);
  return wouldSpoil ? work.pupil.get().link : undefined;
}

/**
 * Notes that a pupil has had a hint on a hand, or has learnt whether it is lost. That is help with any other
 * set in which the same pupil has yet to settle that hand.
 * @param {SetWork} work
 * @param {number} index
 */
export function noteHandGivenAway(work, index) {
  for (const other of allWork()) {
    if (other.key === work.key || other.rule !== work.rule) continue;
    const isOpenThere = other.hands.some(
      (hand, at) => sameHand(hand, work.hands[index]) && !other.isSettled(at),
    );
    if (isOpenThere && isSameName(other.pupil.get().name, work.pupil.get().name))
      other.pupil.set({ sawHelp: true });
  }
}

/** The link to an unfinished set that has had no help so far, if there is one. */
export function unhelpedSet() {
  const pupil = unfinishedPupils().find((pupil) => !pupil.get().sawHelp);
  return pupil?.get().link;
}

export function noteHelpSeen() {
  for (const { pupil } of allWork()) pupil.set({ sawHelp: true });
}

/**
 * What is shown in place of a view that gives answers, until the pupil chooses to go on.
 * @param {string} setLink
 * @param {() => void} noteHelp marks the sets that the view could help with
 * @returns {View}
 */
export function warningView(setLink, noteHelp) {
  function goOn() {
    noteHelp();
    goTo(location.hash.slice(1));
  }

  const element = h(
    "section",
    { class: "stack" },
    heading("A set is open", "This could give answers away"),
    h(
      "p",
      { class: "lede" },
      "You have a set to finish without hints. If you go on here and then do more of it, your slip will say that help was open.",
    ),
    h(
      "div",
      { class: "row" },
      linkButton("Back to the set", setLink, "primary"),
      button("Go on anyway", goOn),
    ),
  );
  return { element };
}

/** @param {boolean} isAway whether the present view has nothing to do with a set */
export function offerWayBack(isAway) {
  const pupil = unfinishedPupils().at(0);
  if (!isAway || !pupil || pupil.get().dismissed) {
    removeBanner("set");
    return;
  }
  const wayBack = linkButton("Back to the set", pupil.get().link);
  showBanner("set", "You have a set to finish.", wayBack, () => pupil.set({ dismissed: true }));
}
