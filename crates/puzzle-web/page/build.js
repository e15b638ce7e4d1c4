// Packs the scripts, the styles and the engine in `generated/` into the one file that is named.

import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.js";

const MOST_BYTES = 2_500_000;
const VIEWER = resolve("../../puzzle-draw/src/path/viewer");
/** The viewer's scripts, which share one scope, in the order of `page.rs`. */
const VIEWER_SCRIPTS = ["state.js", "tube.js", "cubes.js", "scene.js", "controls.js"];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/**
 * @param {string} entry
 * @param {Record<string, string>} modules The source of each module `built:NAME`; see `built.d.ts`.
 */
async function bundle(entry, modules = {}) {
  /** @type {import("esbuild").Plugin} */
  const built = {
    name: "built",
    setup(on) {
      on.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      on.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: modules[path],
        resolveDir: VIEWER,
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox121", "safari16.4"],
    plugins: [built],
  });
  return outputFiles.map((file) => file.text).join("");
}

const viewer = `
  import { placeLabels } from "./labels.js";
  export const markup = ${JSON.stringify(`<style>${read(`${VIEWER}/style.css`)}</style>${read(`${VIEWER}/markup.html`)}`)};
  export function start(host) {
    ${VIEWER_SCRIPTS.map((name) => read(`${VIEWER}/${name}`)).join("\n")}
  }`;
const worker = `export default ${JSON.stringify(await bundle("src/worker.ts"))};`;
const script = await bundle("src/main.tsx", { "built:viewer": viewer, "built:worker": worker });

/** @type {Record<string, string>} */
const parts = {
  script,
  scriptHash: createHash("sha256").update(script).digest("base64"),
  style: await bundle("style.css"),
  engine: gzipSync(readFileSync("generated/engine_bg.wasm"), { level: 9 }).toString("base64"),
  notices: notices(read("generated/build.jsonl")).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const page = read("page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => {
  if (parts[name] === undefined) throw new Error(`page.html asks for ${name}`);
  return parts[name];
});

const [output, bytes] = [process.argv[2], Buffer.byteLength(page)];
if (!output) throw new Error("name the file to write");
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes; the limit is ${MOST_BYTES}`);
writeFileSync(`${output}.new`, page);
renameSync(`${output}.new`, output);
console.log(`Wrote ${output}: ${bytes} bytes.`);
