// The long work that a view calls for: a hint, an answer or a table. What is already known is not redone.

import { type Table, untilOf } from "./desk";
import type { Report, Row } from "./protocol";
import type { Work } from "./work";

export async function followUp(work: Work): Promise<void> {
  const { puzzle, shown, findings, wantsHints } = work.state;
  const { view, game } = work.desk;
  const { input: text, position = null, table } = game;
  if (view === "table" && table && !table.outcome) return makeTable(work, table);
  if (!shown || shown.unfinished) return;
  if (view === "answer") return solve(work, shown.key);
  const canHint = view === "play" && shown.hasHints && !shown.status.isWon;
  if (canHint && wantsHints && !findings.hint) {
    work.find({ hint: await work.tasks.ask("hint", { position }, { puzzle, text }) });
  }
}

async function solve(work: Work, key: string): Promise<void> {
  const { findings } = work.state;
  const { step, stoppedAt } = work.desk.game.solve ?? {};

  // An earlier release kept the figures of a stopped solve here alone.
  const { best, bound } = stoppedAt ?? {};
  if (best != null && bound != null && !work.desk.known?.[key]) {
    work.remember([{ key, standing: { best, bound }, count: null }]);
  }
  const until = untilOf(work.desk, key);
  if (!findings.answer) {
    if (stoppedAt && !until) return;
    const onStop = (): void => work.changeGame({ solve: { step, stoppedAt: {} } });
    work.find({ answer: await work.tasks.ask("solve", { until }, { ...work.about, onStop }) });
  }
  if (findings.advice || findings.isRestStopped) return;
  work.find({ advice: await work.tasks.ask("advise", { until, isPatient: false }, work.about) });
}

async function makeTable(work: Work, table: Table): Promise<void> {
  const { text, ...manner } = table.cases;
  let rows: Row[] = [];
  const onRow = (row: Row): void => {
    rows = [...rows, row];
    work.find({ rows });
  };
  const onStop = ({ known, ...progress }: Report): void => {
    const stoppedAt = { ...progress, ...known?.standing };
    work.changeGame({ table: { ...table, outcome: { rows, stoppedAt } } });
  };
  const about = { puzzle: work.state.puzzle, text, onRow, onStop };
  const finished = await work.tasks.ask("table", { manner, skipped: table.skipped }, about);
  work.changeGame({ table: { ...table, outcome: { rows, finished } } });
}
