// A teacher makes worksheets, and prints them.

import assert from "node:assert/strict";
import { it } from "node:test";
import { ADDRESSES, visit } from "./harness.js";
import { qrCodeOf, textOf } from "./paper.js";

const TEACH = `${ADDRESSES.site}#teach`;

it("the browser prints the whole sheet, with a QR code that reads as the link", async (test) => {
  const teacher = await visit(test, TEACH, { colorScheme: "dark" });
  const { page } = teacher;
  await page.getByLabel(/^Title/).fill("<b>7B</b> & co");
  await page.getByLabel("address, for a QR code").fill("https://example.org/seesaw/");
  await page.getByLabel("Seed").fill("2012");
  await page.frameLocator("iframe").getByText("Seed 2012").first().waitFor();
  const link = await page.getByLabel("A link that opens").inputValue();
  assert.match(
    link,
    /^https:\/\/example\.org\/seesaw\/#hands=163452\..*&title=%3Cb%3E7B%3C%2Fb%3E\+%26\+co&v=2$/,
  );
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    const pages = textOf(pdf).split("\f").slice(0, -1);
    const numbers = pages.map((text) => text.match(/(Key, p|P)age \d of \d/)?.[0]);
    assert.deepEqual(numbers, ["Page 1 of 2", "Page 2 of 2", "Key, page 1 of 1"]);
    for (const text of pages) assert.match(text, /<b>7B<\/b> & co/);
    assert.equal(qrCodeOf(pdf), link);
  }

  await page.getByLabel("Include the answer key").uncheck();
  await page.frameLocator("iframe").getByText("Answer key").waitFor({ state: "detached" });
  assert.doesNotMatch(textOf(await page.pdf()), /Answer key|swap \d and \d over \d\n|For teachers/);
});

it("the sheet and its link follow the typing, and a fault goes when it is mended", async (test) => {
  const teacher = await visit(test, TEACH);
  const { page } = teacher;
  const link = page.getByLabel("A link that opens");
  for (const [typed, fault] of [
    ["2.5", "There cannot be 2.5 hands."],
    ["60", "A set has 1 to 48 hands, not 60."],
    ["", "Type the number of hands."],
  ]) {
    await page.getByLabel("Hands", { exact: true }).fill(typed);
    await teacher.hears(fault);
    assert.equal(await link.isVisible(), false);
  }
  await page.getByLabel("Or your own hands").fill("#1 14325\n#2 21345");
  await teacher.hears("Hand 2 cannot be won.");
  assert.match(await link.inputValue(), /#hands=14325\.21345&hints=off&v=1$/);
  assert.equal(await page.locator(".problem:visible").count(), 0);
  await page.frameLocator("iframe").getByText("swap 4 and 2 over 3").waitFor();
});

it("Copy writes during the click itself, as Safari asks", async (test) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.clipboard.write = async ([item]) => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        window.copied = await (await item.getType("text/plain")).text();
      };
    });
  const teacher = await visit(test, TEACH, { prepare });
  await teacher.page.getByLabel("Or your own hands").fill("321\n4231");
  await teacher.press("Copy");
  await teacher.hears("Copied.");
  assert.match(await teacher.page.evaluate("copied"), /#hands=321\.4231&/);
  await teacher.page.reload();
  assert.equal(await teacher.page.getByLabel("Or your own hands").inputValue(), "321\n4231");
});

it("a teacher comes back to the sheet that was printed", async (test) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const teacher = await visit(test, `${ADDRESSES.site}#teach`, { permissions });
  const { page } = teacher;
  const link = () => page.getByLabel("A link that opens").inputValue();
  await page.getByRole("combobox").selectOption({ label: "Tangle" });
  await page.getByLabel("Cards", { exact: true }).fill("7");
  await page.getByLabel("Allow hints").check();
  await teacher.press("Copy");
  await teacher.hears("Copied.");
  const printed = await link();
  assert.match(printed, /#hands=\d{7}\..*rule=/);
  await page.reload();
  assert.equal(await link(), printed);

  await teacher.press("Copy");
  await teacher.hears("Copied.");
  await teacher.press("Deal other hands");
  await page.getByText("Copied.").waitFor({ state: "hidden" });
  assert.notEqual(await link(), printed);
});

it("a teacher's sheet that version 1 stored still opens", async (test) => {
  const stored = {
    draft:
      '{"kind":"worksheet","rule":"12=21 adjacent","cards":7,"count":6,"seed":"2012","hands":"321\\n213","hints":true}',
  };
  const { page } = await visit(test, `${ADDRESSES.site}#teach`, { stored });
  assert.match(
    await page.getByLabel("A link that opens").inputValue(),
    /#hands=321\.213&rule=12%3D21\+adjacent&v=1$/,
  );
  const values = ["Cards", "Hands", "Seed"].map((label) =>
    page.getByLabel(label, { exact: true }).inputValue(),
  );
  assert.deepEqual(await Promise.all(values), ["7", "6", "2012"]);
});
