// What the engine takes and gives. The Rust side of each type has the comments.

export type FileKind = "picture" | "model" | "handout" | "result";

export interface Commands {
  play: { takes: { position?: unknown; action?: object }; gives: Played };
  new: { takes: { seed: number }; gives: Shown };
  hint: { takes: { position: unknown }; gives: Hint };
  solve: { takes: { until?: number }; gives: Answer };
  advise: { takes: { until?: number; isPatient: boolean }; gives: Advice };
  file: { takes: { until?: number; kind: FileKind }; gives: Uint8Array<ArrayBuffer> };
  count: { takes: object; gives: string };
  open: {
    takes: { name: string; case?: number };
    gives: { input: string | null; hasTable: boolean; notes: string[] };
  };
  table: {
    takes: { name: string; skipped: number[] };
    gives: { summary: string; notes: string[] };
  };
}

export interface Request {
  puzzle: string;
  command: { type: keyof Commands };
}

/** A paste or a file. */
export interface Text {
  name: string;
  text: string;
}

export interface Scene {
  flat: boolean;
  /** Which end of a toy to start from. */
  start: string | null;
}

export interface Shown<Board = unknown, Settings = unknown> {
  input: string;
  position: unknown;
  goal: string;
  summary: string;
  settings: Settings;
  board: Board | null;
  status: { text: string; isWon: boolean };
  scene: Scene | null;
  hasHints: boolean;
  notes: string[];
}

/** It has an input unless that is the one that was sent. */
export type Played = Omit<Shown, "input"> & { input?: string };

export interface Hint {
  text: string;
  next: string | null;
  backTo: unknown;
}

export interface Answer<Board = unknown> {
  headline: string;
  reason: string;
  steps: string;
  isProved: boolean;
  board: Board | null;
  scene: Scene | null;
  files: Offer[];
  hasCount: boolean;
}

export interface Offer {
  kind: FileKind;
  label: string;
  name: string;
}

export interface Fix {
  label: string;
  input: string;
  item: number | null;
}

export interface Advice {
  text: string;
  obstacle: number[] | null;
  fixes: Fix[];
  canSearchLonger: boolean;
}

export interface Row {
  index: number;
  title: string;
  answer: string | null;
  isProved: boolean;
  verdict: "passed" | "failed" | "unproved" | null;
  failure: string | null;
}

export interface Report {
  best?: number | null;
  bound?: number | null;
  done?: number;
  all?: number;
  row?: Row;
  panic?: string;
}

/** A request with the text that it is about, or a file to decode. */
export type Question = { request: Request; text?: string } | { name: string; bytes: ArrayBuffer };

export type ToWorker =
  | { module: WebAssembly.Module }
  | { hold: string | undefined }
  | { request: Request }
  | { name: string; bytes: ArrayBuffer };

export type FromWorker =
  { report: Report } | { reply: unknown } | { refusal: string } | { crash: string };
