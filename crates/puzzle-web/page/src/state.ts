// Everything that the page shows.

import type { Session, View } from "./desk";
import type { Advice, Answer, Hint, Row, Shown } from "./protocol";
import type { Reading } from "./reading";
import type { Safety } from "./storage";
import type { Job } from "./tasks";

/** What has been worked out for the present game and view. */
export interface Findings {
  hint?: Hint;
  answer?: Answer;
  advice?: Advice;
  count?: string;
  /** Whether the advice, the count or a file was stopped. */
  isRestStopped?: boolean;
  /** Those of a table that is under way. */
  rows?: Row[];
}

export interface State extends Session {
  shown?: Shown;
  findings: Findings;
  job?: Job;
  problem?: string;
  /** The ways to read a text that several puzzles can read, and the view that was asked for. */
  choices?: { readings: Reading[]; view: View };
  link?: { address: string; isCopied: boolean };
  safety: Safety;
}
