// What Reload and Back keep, beyond what a link does. It is written at every change, so it stays small.

import type { Game, Place } from "./link";
import type { Report } from "./protocol";
import type { Session, State, Timeline } from "./state";

/** Browsers keep about five million characters for a tab. */
const MOST_LETTERS_IN_A_PLACE = 2_000_000;
const MOST_LETTERS_IN_A_LIST = 50_000;
const MOST_LARGE_PLACES = 3;

export interface Memory extends Partial<Session> {
  /** How far a solve had got when it was stopped. It should not start again by itself. */
  stoppedAt?: Report;
  /** In place of a place that is too large. */
  large?: { key: number; puzzle: string };
}

/** The latest places that are too large to write. Back finds them here, until a reload. */
const largePlaces = new Map<number, Place>();

export function writeMemory({
  place,
  timeline,
  shelf,
  drafts,
  wantsHints,
  findings,
}: State): string {
  const shelved = Object.entries(shelf)
    .filter(([, { game }]) => lettersIn(game) <= MOST_LETTERS_IN_A_LIST)
    .map(([name, { game, timeline }]) => [name, { game, timeline: shortened(timeline) }]);
  const memory: Memory = {
    ...(lettersIn(place) <= MOST_LETTERS_IN_A_PLACE
      ? { place }
      : { large: { key: keyOf(place), puzzle: place.puzzle } }),
    timeline: shortened(timeline),
    shelf: Object.fromEntries(shelved),
    drafts,
    wantsHints,
    stoppedAt: place.view === "answer" && !findings.answer ? findings.stoppedAt : undefined,
  };
  return JSON.stringify(memory);
}

export function readMemory(text = "{}"): Memory {
  const memory: Memory = JSON.parse(text);
  return { place: largePlaces.get(memory.large?.key ?? -1), ...memory };
}

function keyOf(place: Place): number {
  const key = [...largePlaces].find(([, known]) => known === place)?.[0] ?? Math.random();
  largePlaces.set(key, place);
  for (const old of [...largePlaces.keys()].slice(0, -MOST_LARGE_PLACES)) largePlaces.delete(old);
  return key;
}

function shortened({ past, future }: Timeline): Timeline {
  return { past: nearest(past), future: nearest(future) };
}

/** As many of the last games as fit. */
function nearest(games: Game[]): Game[] {
  let letters = 0;
  const tooFar = games.findLastIndex((game) => {
    letters += lettersIn(game);
    return letters > MOST_LETTERS_IN_A_LIST;
  });
  return games.slice(tooFar + 1);
}

/** About how long a value is as JSON, without writing it out. */
function lettersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 2;
  return Object.values(value).reduce((sum: number, part) => sum + lettersIn(part), 2);
}
