// The long work that a view calls for: a hint, an answer or a table. What is already known is not redone.

import type { Desk, Game, Table } from "./desk";
import type { Report, Row } from "./protocol";
import type { Findings, State } from "./state";
import type { Tasks } from "./tasks";

interface Context extends State {
  desk: Desk;
  tasks: Tasks;
  /** Shows a result. */
  find(findings: Findings): void;
  /** Keeps one that would be slow to find again. */
  keep(changes: Partial<Game>): void;
}

export async function followUp(context: Context): Promise<void> {
  const { puzzle, desk, shown, findings, wantsHints, tasks, find } = context;
  const { input: text, position = null, table } = desk.game;
  if (desk.view === "table" && table && !table.outcome) return makeTable(context, table);
  if (!shown || shown.unfinished) return;
  if (desk.view === "answer") return solve(context);
  const canHint = desk.view === "play" && shown.hasHints && !shown.status.isWon;
  if (canHint && wantsHints && !findings.hint) {
    find({ hint: await tasks.ask("hint", { position }, { puzzle, text }) });
  }
}

async function solve({ puzzle, desk, findings, tasks, find, keep }: Context): Promise<void> {
  const { input: text, solve: { step, until, stoppedAt } = {} } = desk.game;
  if (!findings.answer) {
    if (stoppedAt && until === undefined) return;
    // On the way back to an earlier best, that best is still the one to keep.
    const onStop = (progress: Report): void =>
      keep({ solve: { step, stoppedAt: stoppedAt ?? progress } });
    find({ answer: await tasks.ask("solve", { until }, { puzzle, text, onStop }) });
  }
  if (findings.advice || findings.isRestStopped) return;
  const about = { puzzle, text, onStop: () => find({ isRestStopped: true }) };
  find({ advice: await tasks.ask("advise", { until, isPatient: false }, about) });
}

async function makeTable({ puzzle, tasks, find, keep }: Context, table: Table): Promise<void> {
  const { cases, skipped } = table;
  let rows: Row[] = [];
  const onRow = (row: Row): void => {
    rows = [...rows, row];
    find({ rows });
  };
  const onStop = (stoppedAt: Report): void =>
    keep({ table: { ...table, outcome: { rows, stoppedAt } } });
  const about = { puzzle, text: cases.text, onRow, onStop };
  const finished = await tasks.ask("table", { name: cases.name, skipped }, about);
  keep({ table: { ...table, outcome: { rows, finished } } });
}
