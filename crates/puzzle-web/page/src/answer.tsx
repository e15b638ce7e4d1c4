// The answer: what it is, why, how to reach it, and files to keep.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "./download";
import { partOf } from "./parts";
import type { Answer, Known } from "./protocol";
import { cellsShown } from "./scene";
import type { Store } from "./store";
import { Viewer } from "./viewer";
import { Button, Result } from "./widgets";
import { capitalised, plain } from "./words";

export function AnswerView({ store }: { store: Store }): VNode {
  const { answer } = store.state.findings;
  const { solve: { stoppedAt, until } = {}, mend, table } = store.desk.game;
  return (
    <>
      {table && (
        <div class="row">
          <Button onClick={() => store.chooseView("table")}>
            <span aria-hidden="true">← </span>Back to the table
          </Button>
        </div>
      )}
      <div role="status">
        {answer && (
          <Result key={answer.headline}>
            <h2>{answer.headline}</h2>
            {!hasReasonBeside(answer) && (
              <p class={answer.isProved ? "reason" : "reason unproved"}>{plain(answer.reason)}</p>
            )}
          </Result>
        )}
        {stoppedAt && until === undefined && <Stopped store={store} />}
      </div>
      {mend && <p class="mended">This is after one change: {mend.label}. Undo takes it back.</p>}
      {answer ? (
        <Details store={store} answer={answer} />
      ) : (
        <p class="summary">{store.state.shown?.summary}</p>
      )}
    </>
  );
}

/** A long proof should not push the viewer out of sight. A lack of proof always comes first. */
function hasReasonBeside({ scene, isProved, reason }: Answer): boolean {
  return scene !== null && isProved && reason !== "";
}

function knownIn({ state, desk }: Store): Known | undefined {
  return state.shown && desk.known?.[state.shown.key];
}

function Stopped({ store }: { store: Store }): VNode {
  const standing = knownIn(store)?.standing;
  return (
    <Result kind="view">
      <h2>Stopped</h2>
      <p class="reason unproved">
        {standing
          ? `${standing.best === standing.bound ? "Proved earlier" : "Not proved"}. The best so far was ${standing.best}, and the answer is at most ${standing.bound}.`
          : "Not proved: the search was stopped before it had an answer."}
      </p>
      <div class="row">
        {standing && <Button onClick={() => store.solve(standing)}>Show the best so far</Button>}
        <Button onClick={() => store.solve()}>Start again, and wait</Button>
      </div>
    </Result>
  );
}

function Details({ store, answer }: { store: Store; answer: Answer }): VNode {
  const { puzzle, findings, job } = store.state;
  const { advice, isRestStopped } = findings;
  const count = knownIn(store)?.count?.words;
  const [isAsked, setAsked] = useState(false);
  const { solve, mend } = store.desk.game;
  const { Solution, beforeFixes } = partOf(puzzle);
  const solution = answer.board != null && (
    <Solution
      board={answer.board}
      advice={advice}
      shown={answer.scene ? cellsShown(answer.scene, solve?.step) : undefined}
      mended={mend?.item}
      mend={(fix) => store.mend(fix)}
    />
  );
  const fixes = advice?.fixes ?? [];
  const canSearchLonger = advice?.canSearchLonger ?? isRestStopped;
  const steps = answer.steps.trim();
  return (
    <>
      <div role="status">{advice?.text && <p class="advice">{plain(advice.text)}</p>}</div>
      {fixes.length > 0 && beforeFixes && <p>{beforeFixes}</p>}
      {(fixes.length > 0 || canSearchLonger) && (
        <div class="row">
          {fixes.map((fix) => (
            <Button key={fix.input} onClick={() => store.mend(fix)}>
              {capitalised(fix.label)}
            </Button>
          ))}
          {canSearchLonger && <Button onClick={() => store.searchLonger()}>Search longer</Button>}
        </div>
      )}
      {answer.scene?.start && <p class="start">{answer.scene.start}</p>}
      {answer.scene ? (
        <div class="halves">
          <Viewer
            scene={answer.scene}
            step={solve?.step}
            onStep={(step) => store.keepStep(puzzle, step)}
          />
          <div class="view">
            {hasReasonBeside(answer) && <p class="reason">{plain(answer.reason)}</p>}
            {solution}
          </div>
        </div>
      ) : (
        solution
      )}
      {steps && (
        <details open={answer.board === null}>
          <summary>The steps as text</summary>
          <pre>{steps}</pre>
        </details>
      )}
      <div class="row">
        {answer.hasCount && (
          <Button
            isOff={job !== undefined}
            onClick={() => {
              setAsked(true);
              store.count();
            }}
          >
            Count the solutions
          </Button>
        )}
        {answer.files.map((offer) => (
          <Button
            key={offer.kind}
            isOff={job !== undefined}
            onClick={() => store.makeFile(offer, (bytes) => download(offer.name, bytes))}
          >
            <span aria-hidden="true">↓ </span>
            {offer.label}
          </Button>
        ))}
      </div>
      <div role="status">
        {count && (
          <Result kind="count" isStill={!isAsked}>
            {count}
          </Result>
        )}
        {!count && isRestStopped && <Result>The rest was stopped before it had finished.</Result>}
      </div>
    </>
  );
}
