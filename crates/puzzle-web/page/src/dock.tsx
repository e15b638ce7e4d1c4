// The bar that stays in sight below the view: how it is going, what went wrong, and Stop.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "./desk";
import { Ways } from "./question";
import type { Store } from "./store";
import { COUNTING, type Job, MILLISECONDS_OF_QUICK_WORK } from "./tasks";
import { Button } from "./widgets";
import { capitalised, plain } from "./words";

export function Dock({ store }: { store: Store }): VNode {
  const { shown, findings, problem, link, wantsHints, job, question, safety } = store.state;
  const { view, game, draftProblem } = store.desk;
  const status = view === "play" && !shown?.unfinished ? shown?.status : undefined;
  const refusal = refusalOf(store.desk);
  const ofText = question && "message" in question.own ? question.own.message : undefined;
  const complaint = problem ?? ofText ?? refusal ?? (view === "edit" ? draftProblem : undefined);
  const { hint } = findings;
  return (
    <div class="dock">
      <div role="alert">
        {safety === "denied" && (
          <p class="unkept">
            This browser does not let the page store your work, so a reload may lose it.
          </p>
        )}
        {complaint && <Problem text={complaint} />}
        {refusal && (
          <div class="row">
            Mend the marked field to go on, or:
            <Button onClick={() => store.travel("past")}>Put it back</Button>
          </div>
        )}
        {question && <Ways store={store} question={question} />}
      </div>
      <div role="status" class="said">
        {status && (
          <p class={status.isWon ? "status won" : "status"}>
            {status.isWon && <span aria-hidden="true">★ </span>}
            {plain(status.text)}
          </p>
        )}
        {hint && <p class="hint">{plain(hint.text)}</p>}
        {link && (
          <p>
            {link.isCopied ? "The link is copied." : "Copy this link."}
            {location.protocol === "file:" && " Anyone who has this page can paste it there."}
          </p>
        )}
      </div>
      {link && (
        <input
          type="text"
          class="link"
          readOnly
          aria-label="Link to this state"
          value={link.address}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {job && <Progress key={job.startedAt} job={job} onStop={() => store.stop()} />}
      {status && shown?.board != null && (
        <div class="row">
          {hint?.backTo != null && (
            <Button onClick={() => store.moveTo(hint.backTo)}>Take back</Button>
          )}
          {shown.hasHints && (
            <Button key="hints" onClick={() => store.toggleHints()}>
              {wantsHints ? "Hide hints" : "Hints"}
            </Button>
          )}
          <Button key="restart" isOff={game.position === undefined} onClick={() => store.moveTo()}>
            Restart
          </Button>
        </div>
      )}
    </div>
  );
}

/** A message's first line is its words. Any others point at the place. */
function Problem({ text }: { text: string }): VNode {
  const [words = "", ...pointer] = text.split("\n");
  return (
    <div class="problem">
      <p>
        <span aria-hidden="true">✕ </span>
        {capitalised(plain(words))}
      </p>
      {pointer.length > 0 && <pre>{pointer.join("\n")}</pre>}
    </div>
  );
}

function Progress({ job, onStop }: { job: Job; onStop(): void }): VNode | null {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const tick = (): void => setElapsed(performance.now() - job.startedAt);
    const timer = setInterval(tick, MILLISECONDS_OF_QUICK_WORK);
    return () => clearInterval(timer);
  }, []);
  if (elapsed === 0) return null;
  const { known, done, all } = job.progress;
  const { standing, count } = known ?? {};
  return (
    <div class="job">
      <progress aria-label={job.label} />
      <span role="alert" class="unseen">
        {job.label}. Escape stops it.
      </span>
      <p>
        {job.label}
        {done !== undefined && ` case ${done + 1} of ${all}`}… {Math.floor(elapsed / 1000)} s.
        {job.label === COUNTING
          ? count && ` ${count.words}`
          : standing && ` Best so far ${standing.best}, bound ${standing.bound}.`}
      </p>
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}
