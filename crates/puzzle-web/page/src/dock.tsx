// The bar that stays in sight below the view: how it is going, what went wrong, and Stop.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Report } from "./protocol";
import type { Store } from "./store";
import { Button } from "./widgets";

/** Quicker work shows no progress, which would only flicker. */
const MILLISECONDS_BEFORE_PROGRESS = 300;

export function Dock({ store }: { store: Store }): VNode {
  const { place, shown, findings, problem, link, wantsHints, job } = store.state;
  const status = place.view === "play" ? shown?.status : undefined;
  const { hint } = findings;
  return (
    <div class="dock">
      <div role="alert">{problem && <Problem text={problem} />}</div>
      <div role="status" class="said">
        {status && (
          <p class={status.isWon ? "status won" : "status"}>
            {status.isWon && <span aria-hidden="true">★ </span>}
            {status.text}
          </p>
        )}
        {hint && <p class="hint">{hint.text}</p>}
        {link && <p>{link.isCopied ? "The link is copied." : "Copy this link:"}</p>}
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
      {job && <Job key={job.label} {...job} onStop={() => store.stop()} />}
      {status && shown?.board != null && (
        <div class="row">
          {hint?.backTo != null && (
            <Button onClick={() => store.moveTo(hint.backTo)}>Take back</Button>
          )}
          {shown.hasHints && (
            <Button key="hints" isPressed={wantsHints} onClick={() => store.toggleHints()}>
              Hints
            </Button>
          )}
          <Button key="restart" isOff={place.position === undefined} onClick={() => store.moveTo()}>
            Restart
          </Button>
        </div>
      )}
    </div>
  );
}

/** A message's first line is its words. Any others point at the place. */
function Problem({ text }: { text: string }): VNode {
  const [words, ...pointer] = text.split("\n");
  return (
    <div class="problem">
      <p>
        <span aria-hidden="true">✕ </span>
        {words}
      </p>
      {pointer.length > 0 && <pre>{pointer.join("\n")}</pre>}
    </div>
  );
}

function Job(props: { label: string; progress: Report; onStop(): void }): VNode | null {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), MILLISECONDS_BEFORE_PROGRESS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  const { best, bound, done, all } = props.progress;
  return (
    <div class="job">
      <progress aria-label={props.label} />
      <span role="alert" class="unseen">
        {props.label}. Escape stops it.
      </span>
      <p>
        {props.label}
        {done !== undefined && ` case ${done + 1} of ${all}`}…
        {best != null && ` Best so far ${best}, bound ${bound}.`}
      </p>
      <Button onClick={props.onStop}>Stop</Button>
    </div>
  );
}
