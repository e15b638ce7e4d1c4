// The answer: what it is, why, how to reach it, and files to keep.

import type { VNode } from "preact";
import { partOf } from "./parts";
import type { Answer, Report } from "./protocol";
import type { Store } from "./store";
import { Viewer } from "./viewer";
import { Button } from "./widgets";

export function AnswerView({ store }: { store: Store }): VNode {
  const { answer, stoppedAt } = store.state.findings;
  return (
    <>
      <div role="status">
        {answer && (
          <>
            <h2>{answer.headline}</h2>
            {!hasReasonBeside(answer) && (
              <p class={answer.isProved ? "reason" : "reason unproved"}>{answer.reason}</p>
            )}
          </>
        )}
        {!answer && stoppedAt && <Stopped store={store} progress={stoppedAt} />}
      </div>
      {answer ? <Details store={store} /> : <p class="summary">{store.state.shown?.summary}</p>}
    </>
  );
}

/** A long proof should not push the viewer out of sight. A lack of proof always comes first. */
function hasReasonBeside({ scene, isProved, reason }: Answer): boolean {
  return scene !== null && isProved && reason !== "";
}

function Stopped({ store, progress }: { store: Store; progress: Report }): VNode {
  const { best, bound } = progress;
  return (
    <>
      <h2>Stopped</h2>
      <p class="reason unproved">
        {best != null
          ? `Not proved. The best so far was ${best}, and the answer is at most ${bound}.`
          : "Not proved: the search was stopped before it had an answer."}
      </p>
      {best != null && (
        <Button onClick={() => store.chooseView("answer", best)}>Show the best so far</Button>
      )}
    </>
  );
}

function Details({ store }: { store: Store }): VNode | null {
  const { place, findings, job } = store.state;
  const { answer, advice, count, stoppedAt } = findings;
  if (!answer) return null;
  const { Solution } = partOf(place.puzzle);
  const apply = (input: string): void => store.load(input, "answer");
  const solution = answer.board != null && (
    <Solution board={answer.board} advice={advice} apply={apply} />
  );
  const fixes = advice?.fixes ?? [];
  const canSearchLonger = advice?.canSearchLonger ?? stoppedAt !== undefined;
  const steps = answer.steps.trim();
  return (
    <>
      <div role="status">{advice?.text && <p class="advice">{advice.text}</p>}</div>
      {(fixes.length > 0 || canSearchLonger) && (
        <div class="row">
          {fixes.map((fix) => (
            <Button key={fix.input} onClick={() => apply(fix.input)}>
              {fix.label}
            </Button>
          ))}
          {canSearchLonger && <Button onClick={() => store.searchLonger()}>Search longer</Button>}
        </div>
      )}
      {answer.scene?.start && <p>{answer.scene.start}</p>}
      {answer.scene ? (
        <div class="halves">
          <Viewer scene={answer.scene} step={place.step} onStep={(step) => store.keepStep(step)} />
          <div class="view">
            {hasReasonBeside(answer) && <p class="reason">{answer.reason}</p>}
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
          <Button isOff={job !== undefined} onClick={() => store.count()}>
            Count the solutions
          </Button>
        )}
        {answer.files.map((offer) => (
          <Button key={offer.kind} isOff={job !== undefined} onClick={() => store.download(offer)}>
            <span aria-hidden="true">↓ </span>
            {offer.label}
          </Button>
        ))}
      </div>
      <div role="status">
        {count ? (
          <p class="count">{count}</p>
        ) : (
          stoppedAt && <p>The rest was stopped before it had finished.</p>
        )}
      </div>
    </>
  );
}
