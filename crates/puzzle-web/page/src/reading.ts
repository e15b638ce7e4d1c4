// Finds the puzzles that can read a paste or a file.

import { Refusal, Stopped } from "./engine";
import { PARTS, partOf } from "./parts";
import type { Opened, Text } from "./protocol";
import type { Tasks } from "./tasks";

const MOST_MEGABYTES = 100;

/** A text as one puzzle reads it. */
export interface Reading extends Opened {
  puzzle: string;
  cases: Text;
}

export async function textOf(file: File, tasks: Tasks): Promise<Text> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`${name} is too large: this page takes ${MOST_MEGABYTES} MB`);
  }
  // WebKit does not let a worker read the file, if the page itself is one.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} cannot be read; it may be a folder`);
  });
  return { name, text: await tasks.decode(name, bytes) };
}

/** The text as `puzzle` reads it, or one case of it. */
export async function read(
  cases: Text,
  puzzle: string,
  tasks: Tasks,
  index?: number,
): Promise<Reading> {
  const about = { puzzle, text: cases.text };
  return { puzzle, cases, ...(await tasks.ask("open", { name: cases.name, case: index }, about)) };
}

/**
 * Every reading of a text. If there is none, it rejects with the reason of the `present` puzzle.
 *
 * A text that was entered in that puzzle's own editor is meant for it, if it can read it.
 */
export async function readings(
  cases: Text,
  present: string,
  isFromEditor: boolean,
  tasks: Tasks,
): Promise<Reading[]> {
  const attempt = (puzzle: string): Promise<Reading | Refusal> =>
    read(cases, puzzle, tasks).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      if (puzzle === present || error instanceof Stopped) throw error;
      // That another puzzle's reader ran out of memory must not keep the text from the rest.
      return new Refusal(String(error));
    });
  const own = await attempt(present);
  const all = [own];
  if (own instanceof Refusal || !isFromEditor) {
    for (const puzzle of Object.keys(PARTS))
      if (puzzle !== present) all.push(await attempt(puzzle));
  }
  const found = all.filter((it): it is Reading => !(it instanceof Refusal));
  if (found.length === 0) throw own;
  if (!(own instanceof Refusal && isFromEditor)) return found;
  // It may be a slip in a text for the present puzzle, so its reason is not lost.
  const note = `${partOf(present).title} cannot read this. ${own.message.split("\n")[0]}`;
  return found.map((it) => ({ ...it, notes: [note, ...it.notes] }));
}
