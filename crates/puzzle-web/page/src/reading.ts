// Has the puzzles try to read a paste or some files.

import { Stopped } from "./engine";
import { PARTS } from "./parts";
import type { Opened, Refused, Text } from "./protocol";
import type { Tasks } from "./tasks";

const MOST_MEGABYTES = 100;

/** A text as one puzzle reads it. */
export type Reading = Opened & { puzzle: string };
export type Attempt = Reading | (Refused & { puzzle: string });

/** Several files become one text, in the order of their names. */
export async function textOf(given: File[], tasks: Tasks): Promise<Text> {
  const files = [...given].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const names = files.map((file) => file.name);
  const name = names.length === 1 ? String(names[0]) : `${names.length} files`;
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Error(`${name}: this page takes at most ${MOST_MEGABYTES} MB`);
  }
  const texts = [];
  for (const file of files) {
    // WebKit does not let a worker read the file, if the page itself is one.
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read; it may be a folder`);
    });
    texts.push(await tasks.decode(file.name, bytes));
  }
  return { name, text: texts.join("\0"), files: names.length > 1 ? names : undefined };
}

/** The text as `puzzle` reads it, or one case of it. */
export async function attempt(
  { text, ...manner }: Text,
  puzzle: string,
  tasks: Tasks,
  index?: number,
): Promise<Attempt> {
  return { puzzle, ...(await tasks.ask("open", { manner, case: index }, { puzzle, text })) };
}

export async function attemptsOfOthers(cases: Text, own: string, tasks: Tasks): Promise<Attempt[]> {
  const all = [];
  for (const puzzle of Object.keys(PARTS).filter((it) => it !== own)) {
    try {
      all.push(await attempt(cases, puzzle, tasks));
    } catch (error) {
      // That one puzzle's reader ran out of memory must not keep the text from the rest.
      if (error instanceof Stopped) throw error;
    }
  }
  return all;
}
