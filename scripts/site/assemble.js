// Puts the static site and the one-file page together, from the page's source and a compiled engine.
// scripts/build-site runs it, as `node assemble.js ENGINE.wasm FOLDER`.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { HtmlPage } from "./html.js";

const PAGE = fileURLToPath(new URL("../../crates/cli/web", import.meta.url));
const WORKERS = fileURLToPath(new URL("../../crates/wasm/site", import.meta.url));
const ICON = "icon.svg";

function readIndex() {
  return new HtmlPage(readFileSync(join(PAGE, "index.html"), "utf8"));
}

/**
 * Writes the page with an engine of its own, and the means to work offline.
 * @param {string} engine the path of the compiled engine
 * @param {string} folder
 */
async function writeSite(engine, folder) {
  const index = readIndex();
  const root = index.find("html");
  root.set("data-worker", "worker.js");
  root.set("data-engine", "engine.wasm");
  root.set("data-offline", "offline.js");

  /** @type {Map<string, string | Buffer>} */
  const files = new Map();
  files.set("index.html", index.toString());
  files.set(ICON, readFileSync(join(PAGE, ICON)));
  files.set("worker.js", readFileSync(join(WORKERS, "worker.js")));
  files.set("engine.wasm", readFileSync(engine));
  const stylesheets = index.findAll("link", { rel: "stylesheet" }).map((link) => link.get("href"));
  for (const name of [...stylesheets, index.find("script").get("src")]) files.set(name, await bundle(name));
  files.set("offline.js", await serviceWorker(files));

  for (const [name, content] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/**
 * The script that keeps these files for use offline. It holds their hash, because a browser takes up a new
 * build only when this script has changed.
 * @param {Map<string, string | Buffer>} files their contents, by name
 */
async function serviceWorker(files) {
  const hash = createHash("sha256");
  for (const content of files.values()) hash.update(content);
  const define = {
    SITE_BUILD: JSON.stringify(hash.digest("hex")),
    SITE_FILES: JSON.stringify(["./", ...files.keys()]),
  };
  const source = readFileSync(join(WORKERS, "offline.js"), "utf8");
  const { code } = await transform(source, { define, format: "iife" });
  return code;
}

/**
 * The page with every file that it needs inside it.
 * @param {string} engine the path of the compiled engine
 */
async function oneFilePage(engine) {
  const page = readIndex();
  const root = page.find("html");
  root.set("data-worker", dataAddress("text/javascript", join(WORKERS, "worker.js")));
  root.set("data-engine", dataAddress("application/wasm", engine));

  const icon = dataAddress("image/svg+xml", join(PAGE, ICON));
  page.find("link", { href: ICON }).set("href", icon);
  page.find("img", { src: ICON }).set("src", icon);

  for (const link of page.findAll("link", { rel: "stylesheet" })) {
    link.replaceWith("style", {}, await bundle(link.get("href")));
  }

  const script = page.find("script");
  const code = await bundle(script.get("src"));
  script.replaceWith("script", { type: "module" }, code);

  // The policy allows this one script, by its hash, in place of those of the page's own host.
  const policy = page.find("meta", { "http-equiv": "Content-Security-Policy" });
  const hash = createHash("sha256").update(code).digest("base64");
  policy.set("content", policy.get("content").replace("script-src 'self'", `script-src 'sha256-${hash}'`));
  return page.toString();
}

/**
 * A script or a stylesheet with all that it imports, minified. esbuild escapes any text that would end the element
 * that it is put in.
 * @param {string} file its path within the page's folder
 */
async function bundle(file) {
  const { outputFiles } = await build({
    absWorkingDir: PAGE,
    entryPoints: [file],
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} mediaType
 * @param {string} path
 */
function dataAddress(mediaType, path) {
  return `data:${mediaType};base64,${readFileSync(path, "base64")}`;
}

const [engine, folder] = process.argv.slice(2);
await writeSite(engine, folder);
writeFileSync(join(folder, "seesaw.html"), await oneFilePage(engine));
