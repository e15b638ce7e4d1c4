// The notices that the licences of the page's parts ask for.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** The name of a notice, or of a folder of them. */
const NOTICE = /licen[cs]e|copying|copyright|notice|attribution|^authors|^credits|^patents/i;
/** What holds no notice, or only those of other packages. */
const CODE = /\.(rs|js|ts|json|toml|sh|py|ya?ml|map)$|node_modules|^target\b/;

const STANDARD_LIBRARY = `Rust's standard library, with the crates that it is built from (compiler-builtins,
dlmalloc, hashbrown and others), is copyright The Rust Project Developers and those crates' authors.
It is used under the Apache License, Version 2.0, which is given below.`;

/**
 * A package's licence files, at any depth, or, if it has none, the notices at the head of its sources.
 * @param {string} folder
 */
function noticesIn(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), "utf8");
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const isNotice = (/** @type {string} */ file) =>
    !CODE.test(file) &&
    file.split(sep).some((name) => NOTICE.test(name)) &&
    statSync(join(folder, file)).isFile();
  const files = sources.filter(isNotice);
  if (files.length > 0) return files.map(read);
  const heads = sources
    .filter((file) => file.endsWith(".rs"))
    .flatMap((file) => /^\/\*.*\n([^*]*Copyright[^*]*)/.exec(read(file))?.[1] ?? []);
  if (heads.length === 0) throw new Error(`${folder} has no licence notice`);
  return heads;
}

/**
 * @param {string} messages What cargo printed as it built the engine. They name just the crates that this
 *   target and its features need.
 */
export function notices(messages) {
  const folders = new Map([
    ["These puzzles", ".."],
    ["Preact", "node_modules/preact"],
  ]);
  const built = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((it) => it.reason === "compiler-artifact" && !it.package_id.startsWith("path+"))
    .filter((it) => it.filenames.some((/** @type {string} */ name) => name.includes("wasm32")))
    .map((it) => [it.package_id.split("#")[1].replace("@", " "), dirname(it.manifest_path)]);
  for (const [name, folder] of built.sort()) folders.set(name, folder);

  /** Each text once, however it is laid out. @type {Map<string, {text: string, users: Set<string>}>} */
  const texts = new Map();
  for (const [name, folder] of folders) {
    for (const notice of noticesIn(folder)) {
      const text = notice.replaceAll("\r", "").trim();
      const words = text.split(/\s+/).join(" ");
      texts.set(words, { text, users: new Set(texts.get(words)?.users).add(name) });
    }
  }
  const sections = [...texts.values()].map(
    ({ text, users }) => `${[...users].join(", ")}:\n\n${text}`,
  );
  return [STANDARD_LIBRARY, ...sections].join(`\n\n${"=".repeat(40)}\n\n`);
}
