// Many cases, each with its answer and how its checks fared.

import type { VNode } from "preact";
import { download } from "./download";
import type { Report, Row } from "./protocol";
import type { Store } from "./store";
import { Button, Result } from "./widgets";
import { plain } from "./words";

const VERDICTS = { passed: "✓ passed", failed: "✕ failed", unproved: "? not proved" };
/** In a longer table, a failure could be missed. */
const MOST_ROWS_AT_A_GLANCE = 20;

export function Table({ store }: { store: Store }): VNode | null {
  const { table } = store.desk.game;
  if (!table) return null;
  const { cases, outcome } = table;
  const { finished, stoppedAt, rows = store.state.findings.rows ?? [] } = outcome ?? {};
  const hasChecks = rows.some((row) => row.verdict);
  const hasExpected = rows.some((row) => row.expected !== null);
  const stopped =
    stoppedAt && `Stopped, with ${stoppedAt.done ?? 0} of ${stoppedAt.all ?? "its"} cases done.`;
  return (
    <>
      <Result key={cases.text.length} isStill={table.row !== undefined}>
        <h2>{cases.name}</h2>
        <p role="status" class="tally">
          {finished?.summary ?? stopped}
        </p>
      </Result>
      {stoppedAt && <WaysOn store={store} stoppedAt={stoppedAt} rows={rows} />}
      {finished && (
        <div class="row">
          <Button onClick={() => download(`${store.state.puzzle}-answers.tsv`, finished.file)}>
            <span aria-hidden="true">↓ </span>Table (TSV)
          </Button>
          <small>Tap a case to see its answer.</small>
        </div>
      )}
      <table class="cases">
        <thead>
          <tr>
            <th>Case</th>
            <th>Answer</th>
            {hasExpected && <th>Expected</th>}
            {hasChecks && <th>Check</th>}
          </tr>
        </thead>
        <tbody>
          {inOrder(rows).map((row) => (
            <tr key={row.index} class={row.verdict ?? undefined}>
              <th scope="row">
                <button
                  type="button"
                  onClick={() => store.opening.row(cases, row.index)}
                  aria-current={row.index === table.row ? "true" : undefined}
                >
                  {row.index + 1}. {row.title}
                </button>
              </th>
              <td>{answerText(row)}</td>
              {hasExpected && <td>{row.expected}</td>}
              {hasChecks && (
                <td>
                  {row.verdict && VERDICTS[row.verdict]}
                  {row.failure && <small>{plain(row.failure)}</small>}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function WaysOn(props: { store: Store; stoppedAt: Report; rows: Row[] }): VNode {
  const { store, stoppedAt, rows } = props;
  const { done, best, bound, isSlow } = stoppedAt;
  // Far down a table, the engine names a case only once it has proved slow.
  const canSkip = done !== undefined && (isSlow || done === rows.length);
  return (
    <div class="row">
      {canSkip && best != null && `Case ${done + 1} had a best of ${best} and a bound of ${bound}.`}
      {canSkip && (
        <Button onClick={() => store.resumeTable(true)}>
          Go on without waiting for case {done + 1}
        </Button>
      )}
      <Button onClick={() => store.resumeTable(false)}>Start again, and wait</Button>
    </div>
  );
}

function inOrder(rows: Row[]): Row[] {
  const isFailure = (row: Row): number => Number(row.verdict === "failed");
  if (rows.length <= MOST_ROWS_AT_A_GLANCE) return rows;
  return [...rows].sort((one, other) => isFailure(other) - isFailure(one));
}

function answerText({ answer, isProved, bound }: Row): string {
  if (answer === null) return "refused";
  return isProved ? `${answer}, proved` : `${answer}, not proved (bound ${bound})`;
}
