// Everything that the page shows.

import type { Game, Place } from "./link";
import type { Advice, Answer, Hint, Report, Row, Shown } from "./protocol";

/** A game, with what Undo and Redo lead to. */
export interface Timeline {
  past: Game[];
  future: Game[];
}

/** What the user has made, as against what the engine works out from it. */
export interface Session {
  place: Place;
  timeline: Timeline;
  /** The other puzzles, as they were left. */
  shelf: Record<string, { game: Game; timeline: Timeline }>;
  /** What is in each puzzle's box for pasting. */
  drafts: Record<string, string>;
  wantsHints: boolean;
}

/** What has been worked out for the present place. */
export interface Findings {
  hint?: Hint;
  answer?: Answer;
  advice?: Advice;
  count?: string;
  rows?: Row[];
  tableSummary?: string;
  /** The cases of the table that the user would not wait for. */
  skipped?: number[];
  /** How far the work had got when Stop was pressed. */
  stoppedAt?: Report;
}

export interface State extends Session {
  shown?: Shown;
  findings: Findings;
  /** The work under way. */
  job?: { label: string; progress: Report };
  problem?: string;
  /** How a paste or a file was read. */
  notes: string[];
  link?: { address: string; isCopied: boolean };
}

export const NO_TIMELINE: Timeline = { past: [], future: [] };
