// Everything that the page shows.

import type { Session } from "./desk";
import type { Question } from "./opening";
import type { Advice, Answer, Hint, Row, Shown } from "./protocol";

import type { Safety } from "./storage";
import type { Job } from "./tasks";

/** What has been worked out for the present game and view. */
export interface Findings {
  hint?: Hint;
  answer?: Answer;
  advice?: Advice;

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
  question?: Question;
  link?: { address: string; isCopied: boolean };
  safety: Safety;
}
