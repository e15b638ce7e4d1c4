// Many cases, each with its answer and how its checks fared.

import type { VNode } from "preact";
import type { Row } from "./protocol";
import type { Store } from "./store";
import { Button } from "./widgets";

const VERDICTS = { passed: "✓ passed", failed: "✕ failed", unproved: "? not proved" };
/** In a longer table, a failure could be missed. */
const MOST_ROWS_AT_A_GLANCE = 20;

export function Table({ store }: { store: Store }): VNode | null {
  const { cases } = store.state.place;
  const { rows = [], tableSummary, stoppedAt } = store.state.findings;
  if (!cases) return null;
  const hasChecks = rows.some((row) => row.verdict);
  const stopped =
    stoppedAt && `Stopped, with ${stoppedAt.done ?? 0} of ${stoppedAt.all ?? "its"} cases done.`;
  return (
    <>
      <h2>{cases.name}</h2>
      <p role="status" class="tally">
        {tableSummary ?? stopped}
      </p>
      {stoppedAt?.done === rows.length && (
        <div class="row">
          {stoppedAt.best != null &&
            `Case ${rows.length + 1} had a best of ${stoppedAt.best} and a bound of ${stoppedAt.bound}.`}
          <Button onClick={() => store.skipCase(rows.length)}>
            Go on without waiting for case {rows.length + 1}
          </Button>
        </div>
      )}
      <table class="cases">
        <thead>
          <tr>
            <th>Case</th>
            <th>Answer</th>
            {hasChecks && <th>Check</th>}
          </tr>
        </thead>
        <tbody>
          {inOrder(rows).map((row) => (
            <tr key={row.index} class={row.verdict ?? undefined}>
              <th scope="row">
                <button type="button" onClick={() => store.openRow(cases, row.index)}>
                  {row.index + 1}. {row.title}
                </button>
              </th>
              <td>{answerText(row)}</td>
              {hasChecks && (
                <td>
                  {row.verdict && VERDICTS[row.verdict]}
                  {row.failure && <small>{row.failure}</small>}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function inOrder(rows: Row[]): Row[] {
  const isFailure = (row: Row): number => Number(row.verdict === "failed");
  if (rows.length <= MOST_ROWS_AT_A_GLANCE) return rows;
  return [...rows].sort((one, other) => isFailure(other) - isFailure(one));
}

function answerText({ answer, isProved }: Row): string {
  return answer === null ? "refused" : `${answer}, ${isProved ? "proved" : "not proved"}`;
}
