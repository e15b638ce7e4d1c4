// What the user has made, as against what the engine works out from it. All of it outlasts a reload.
//
// Nothing here is ever changed in place, which is what lets `storage.ts` write each part only once.

import type { Finished, Fix, Known, Report, Row, Skipped, Text, Until } from "./protocol";

export const VIEWS = ["play", "edit", "answer", "table"] as const;
export type View = (typeof VIEWS)[number];

/** How far the user has got with the answer. */
export interface Solve {
  /** The step that the viewer is at. */
  step?: number;
  /** It is there if the solve was stopped. That does not start again by itself. */
  stoppedAt?: Report;
  /** Solve only until the best is this, to get back the witness of a stopped solve. */
  until?: number;
  /** And until the bound is this. */
  bound?: number;
}

export interface Table {
  cases: Text;
  skipped: Skipped[];
  /** What became of the editor's settings when it was read. */
  note?: string;
  /** The row that was opened last. */
  row?: number;
  /** Left out until the table has been finished or stopped. */
  outcome?: { rows: Row[]; finished?: Finished; stoppedAt?: Report };
}

/** One state that Undo leads back to. */
export interface Game {
  input?: string;
  position?: unknown;
  /** How a paste or a file was read. */
  notes?: string[];
  /** The suggestion that led to this input. */
  mend?: Omit<Fix, "input">;
  solve?: Solve;
  /** The latest table of this puzzle. */
  table?: Table;
}

/** A stack of games, the nearest first. */
export interface Steps {
  game: Game;
  rest?: Steps;
}

/** What is typed in some fields that belong together, and is not yet part of the input. */
export interface Entry {
  texts: string[];
  action: object;
  /** Why the engine has refused it. */
  problem?: string;
  /** Whether it was stopped or too much for the engine, and so is not tried again unasked. */
  isTooSlow?: boolean;
}

/** One puzzle, as it was left. */
export interface Desk {
  view: View;
  game: Game;
  past?: Steps;
  future?: Steps;
  /** By the label of their first field. */
  entries: Record<string, Entry>;
  /** What is in the box for pasting. */
  draft: string;
  /** Whether it has still to be read. Until then, nothing else is solved. */
  isDraftUnread: boolean;
  /** Why the draft, as it stands, has been refused. */
  draftProblem?: string;
  /** What has been worked out for each input, by its key. No step takes any of it back. */
  known?: Record<string, Known>;
}

export interface Session {
  puzzle: string;
  desks: Record<string, Desk>;
  wantsHints: boolean;
}

export const EMPTY_DESK: Desk = {
  view: "play",
  game: {},
  entries: {},
  draft: "",
  isDraftUnread: false,
};

export function deskIn(desks: Record<string, Desk>, puzzle: string): Desk {
  return Object.hasOwn(desks, puzzle) ? (desks[puzzle] as Desk) : EMPTY_DESK;
}

/** Goes on to another game, from which Undo leads back. */
export function advanced(desk: Desk, game: Game): Desk {
  const before = desk.game;
  const isSame =
    game.input === before.input &&
    isSameTable(game, before) &&
    JSON.stringify(game.position) === JSON.stringify(before.position);
  if (isSame || before.input === undefined) return { ...desk, game };
  return { ...withGame(desk, game), past: { game: before, rest: desk.past }, future: undefined };
}

/** Undo or Redo. */
export function travelled(desk: Desk, to: "past" | "future"): Desk {
  const steps = desk[to];
  if (!steps) return desk;
  const from = to === "past" ? "future" : "past";
  const left = { game: desk.game, rest: desk[from] };
  // The answers and skips of a table are no steps, so they stay as they are.
  const { table } = isSameTable(steps.game, desk.game) ? desk.game : steps.game;
  return { ...withGame(desk, { ...steps.game, table }), [to]: steps.rest, [from]: left };
}

export function isSameTable(one: Game, other: Game): boolean {
  return isSameText(one.table?.cases, other.table?.cases);
}

export function isSameText(one?: Text, other?: Text): boolean {
  const manner = (it?: Text): string => JSON.stringify([it?.meanings, it?.isPlain]);
  return one?.text === other?.text && manner(one) === manner(other);
}

/** `desk`, with all that the user has typed on the way from `before` to `now`. */
export function withTyping(desk: Desk, before: Desk, now: Desk): Desk {
  const typed = Object.entries(now.entries).filter(([name, it]) => it !== before.entries[name]);
  const { isDraftUnread, draftProblem } = now.draft === before.draft ? desk : now;
  const entries = { ...desk.entries, ...Object.fromEntries(typed) };
  return { ...desk, entries, draft: now.draft, isDraftUnread, draftProblem, known: now.known };
}

/** What was typed in the fields of one input means nothing for another. */
function withGame(desk: Desk, game: Game): Desk {
  if (game.input === desk.game.input) return { ...desk, game };
  return { ...desk, game, entries: {} };
}

/** After the user has given a whole input, which takes the place of all that was typed. */
export function withNothingTyped(desk: Desk): Desk {
  return { ...desk, entries: {}, isDraftUnread: false, draftProblem: undefined };
}

/** No answer is shown while something typed is not part of the input, and no table where there is none. */
export function inFitView(desk: Desk): Desk {
  const isRefused = Object.values(desk.entries).some((entry) => entry.problem);
  const solves = desk.view === "answer" || (desk.view === "table" && !desk.game.table?.outcome);
  if (solves && (desk.isDraftUnread || isRefused)) return { ...desk, view: "edit" };
  return desk.view === "table" && !desk.game.table ? { ...desk, view: "play" } : desk;
}

/** Keeps what the engine has reported. A finished table with an older figure for that input is made again. */
export function withKnown(desk: Desk, known: Known): Desk {
  const old = desk.known?.[known.key] ?? { key: known.key, standing: null, count: null };
  const isSame = (part: "standing" | "count"): boolean =>
    JSON.stringify(old[part]) === JSON.stringify(known[part]);
  if (isSame("standing") && isSame("count")) return desk;
  const { table } = desk.game;
  const isStale =
    table?.outcome?.finished &&
    !isSame("standing") &&
    table?.outcome?.rows.some((row) => row.key === known.key);
  const game =
    table && isStale ? { ...desk.game, table: { ...table, outcome: undefined } } : desk.game;
  return { ...desk, game, known: { ...desk.known, [known.key]: known } };
}

/** Where the solve of a game is to end, if it is only to get back the witness of one that was stopped. */
export function untilOf({ game: { solve }, known }: Desk, key = ""): Until | undefined {
  if (solve?.until === undefined) return undefined;
  const standing = known?.[key]?.standing;
  return standing && standing.best >= solve.until
    ? standing
    : { best: solve.until, bound: solve.bound };
}

/** `game` at another input or position. What belongs to its old input is left behind. */
export function changed(game: Game, to: { input: string; position: unknown }): Game {
  const kept = to.input === game.input ? game : { table: game.table };
  return { ...kept, input: to.input, position: to.position ?? undefined };
}

/** Why something that is typed in the editor has been refused, if it has. */
export function refusalOf({ view, entries }: Desk): string | undefined {
  return view === "edit" ? Object.values(entries).find((it) => it.problem)?.problem : undefined;
}
