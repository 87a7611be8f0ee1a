// Chromium, the real server, and a plain web host for the static site. scripts/test-page sets the variables.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const { CHROMIUM, SEESAW, SITE } = process.env;
const FOLDER = "/school/year%207/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Hosts the site in a deep folder, and knows no media type for WebAssembly. */
export async function hostSite() {
  const host = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || "index.html";
    const body = request.url.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    host.close();
    host.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${host.address().port}${FOLDER}`, stop };
}

export async function serve() {
  const server = spawn(SEESAW, ["serve", "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  return { address: String(await once(server.stdout, "data")).trim(), stop: () => server.kill() };
}

const server = await serve();
const site = await hostSite();
const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
export const ADDRESSES = { server: server.address, site: site.address };

after(async () => {
  await browser.close();
  server.stop();
  site.stop();
});

/** Opens an address in a fresh profile. The test fails on a script error or a request to anywhere else. */
export async function visit(test, address, { prepare, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security")) faults.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(new URL(address).origin)) faults.push(url);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await prepare?.(page);
  await page.goto(address);
  await page.locator("h1").first().waitFor();
  return new Player(page);
}

/** What a player does and sees, by the names that a screen reader gives. */
class Player {
  constructor(page) {
    this.page = page;
  }

  async newTab(address) {
    const page = await this.page.context().newPage();
    await page.goto(address);
    return new Player(page);
  }

  card(card) {
    return this.page.getByRole("button", { name: new RegExp(`^Card ${card},`) });
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).click();
  }

  reads(text) {
    return this.page.getByText(text).first().waitFor();
  }

  hears(text) {
    return this.page.getByRole("status").filter({ hasText: text }).first().waitFor();
  }

  /** Waits for this row of cards. */
  async sees(hand) {
    for (const [at, card] of hand.split(" ").entries()) {
      await this.page.locator(`main [aria-label^="Card ${card}, place ${at + 1}"]`).waitFor();
    }
  }

  /** Makes a legal move by two taps. */
  async swap(first, second) {
    const place = (await this.card(second).getAttribute("aria-label")).match(/place \d+/)[0];
    await this.card(first).click();
    await this.card(second).click();
    await this.page.getByRole("button", { name: new RegExp(`^Card ${first}, ${place}\\b`) }).waitFor();
  }

  async drag(first, second) {
    await this.card(first).hover();
    await this.page.mouse.down();
    const { x, y, width, height } = await this.card(second).boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Wins a see-saw game by doing what the hints say. */
  async followHints() {
    while (!(await this.page.getByText("Sorted in").count())) {
      await this.page.keyboard.type("hh");
      await this.page.locator(".tag", { hasText: "pivot" }).waitFor();
      const [, first, second] = (await this.page.locator(".talk").textContent()).match(
        /Swap (\d+) and (\d+)/,
      );
      await this.swap(first, second);
      await this.hears(/best move|Sorted in/);
    }
  }
}
