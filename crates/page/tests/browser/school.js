// What pupils and teachers do with sets, slips and backups.

import { readFileSync } from "node:fs";
import { ADDRESSES } from "./harness.js";

export async function start(pupil, name) {
  await pupil.page.getByLabel(/Your name|The new pupil’s name/).fill(name);
  await pupil.page.keyboard.press("Enter");
  await pupil.page.getByRole("heading", { name: /^Hand \d/ }).waitFor();
}

export async function claim(pupil) {
  await pupil.press("I think it can’t be won");
  await pupil.press("It can’t be won");
}

export async function openHand(pupil, number) {
  await pupil.press(new RegExp(`^Hand ${number}\\b`));
  await pupil.page.getByRole("heading", { name: `Hand ${number}` }).waitFor();
}

export async function handIn(pupil) {
  await pupil.press("Hand in");
  const slip = await pupil.page.getByLabel("Send all of this").inputValue();
  await pupil.page.keyboard.press("Escape");
  return slip;
}

export const handLabels = ({ page }) =>
  page.getByRole("group", { name: "The hands" }).getByRole("button").allTextContents();

/** Pastes by the keyboard, as a teacher does. */
export async function paste({ page }, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByLabel("Paste slips here").click();
  await page.keyboard.press("ControlOrMeta+V");
}

export async function openClass(teacher, name) {
  await teacher.page.getByRole("group", { name: "The classes" }).getByRole("button", { name }).click();
  await teacher.page.getByRole("heading", { level: 2, name }).waitFor();
  await teacher.page.locator(".class-list :focus").waitFor();
}

/** The pupils' rows of the table that is shown, each as one line. */
export const rows = ({ page }) =>
  page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" | ")));

export async function downloadBy(player, label) {
  const waiting = player.page.waitForEvent("download");
  await player.press(label);
  const download = await waiting;
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function loadBackup(player, { name, buffer }) {
  const choosing = player.page.waitForEvent("filechooser");
  await player.press("Load a backup");
  await (await choosing).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  await player.hears(`“${name}”`);
}

export const storage = ({ page }) => page.evaluate(() => ({ ...localStorage }));

/** Leaves no room for another character, as another site on the same host might. */
export function fillStorage({ page }) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // The next try is half as long.
      }
    }
  });
}

export const freeStorage = ({ page }) => page.evaluate(() => localStorage.removeItem("filler"));

/** The slip of a pupil at home. Each game is its hands, as in "321 123", with a last "!" for a claim. */
export async function slipOf(name, title, time, games) {
  const hands = games.map((text) => {
    const path = text.match(/\d+/g).map((hand) => [...hand].map(Number));
    const round = { rule: "123=321 anywhere", hands: path, hints: 0 };
    const game = JSON.stringify({ version: 1, rounds: [round], round: 0, moves: path.length - 1 });
    return { deal: path[0], game, best: "", claimed: text.endsWith("!"), told: false };
  });
  const made = Date.parse(time) / 1000;
  const body = JSON.stringify({ ask: "hand_in", name, title, made, handed_in: true, had_help: false, hands });
  const headers = { Origin: new URL(ADDRESSES.server).origin };
  const response = await fetch(new URL("request", ADDRESSES.server), { method: "POST", body, headers });
  return (await response.json()).ok.text;
}
