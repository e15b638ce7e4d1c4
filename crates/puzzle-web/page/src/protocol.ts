// What passes between the page, its worker and the engine.

import type * as Engine from "./engine-types";

export type {
  Advised as Advice,
  Finished,
  Fix,
  Hinted as Hint,
  Known,
  Offer,
  Opened,
  Refused,
  Row,
  Skipped,
  Standing,
  Until,
} from "./engine-types";
export type { Scene } from "./scene";

/** It has an input unless that is the one that was sent. */
export type Played = Engine.Shown<unknown, unknown>;
export type Shown = Played & { input: string };
export type Answer = Engine.Answer<unknown>;

interface Replies {
  play: Played;
  new: Shown;
  hint: Engine.Hinted;
  solve: Answer;
  advise: Engine.Advised;
  file: Uint8Array<ArrayBuffer>;
  count: null;
  open: Engine.Opened | Engine.Refused;
  table: Engine.Finished;
}

export type Commands = {
  [Type in Engine.Command["type"]]: {
    takes: Omit<Extract<Engine.Command, { type: Type }>, "type">;
    gives: Replies[Type];
  };
};

export interface Request {
  puzzle: string;
  command: { type: keyof Commands };
  known?: Record<string, Engine.Known>;
}

/** A paste, or one or more files. */
export type Text = Engine.Manner & { text: string };

export interface Report {
  /** All that is known of the input in hand. */
  known?: Engine.Known | null;
  /** The page adds these two where it stores the report on a table that was stopped. */
  best?: number | null;
  bound?: number | null;
  done?: number;
  all?: number;
  /** Whether the case after those that are done has been under way for a while. */
  isSlow?: boolean;
  row?: Engine.Row;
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
