// Small pieces that several views use.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { capitalised, plain } from "./words";

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  label?: string;
  isPressed?: boolean;
  isOff?: boolean;
  /** Whether a hint points to it. */
  isHinted?: boolean;
}

/** One that is off can still hold the focus, so the keyboard does not lose its place. */
export function Button(props: ButtonProps): VNode {
  const { onClick, children, label, isPressed, isOff, isHinted } = props;
  return (
    <button
      type="button"
      class={isHinted ? "button hinted" : "button"}
      aria-label={isHinted ? `${label}, hint` : label}
      aria-pressed={isPressed}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      {children}
    </button>
  );
}

export function Notes({ notes }: { notes: (string | null | undefined)[] }): VNode {
  return (
    <div class="notes" aria-live="polite">
      {notes
        .filter((note) => note != null)
        .map((note) => (
          <p key={note}>{capitalised(plain(note))}</p>
        ))}
    </div>
  );
}

interface ResultProps {
  kind?: string;
  /** Whether it was there before, and so should not draw the eye. */
  isStill?: boolean;
  children: ComponentChildren;
}

/** A result, which scrolls into view when it appears. */
export function Result({ kind, isStill, children }: ResultProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isStill) holder.current?.scrollIntoView({ block: "nearest" });
  }, [isStill]);
  return (
    <div ref={holder} class={kind}>
      {children}
    </div>
  );
}

const PIECES_OF_CONFETTI = 48;
/** Steps by this share of a whole spread things evenly, with no pattern that the eye sees. */
const GOLDEN_SHARE = 0.618;

export function Confetti(): VNode {
  const piece = (index: number): VNode => (
    <i
      key={index}
      style={{ "--along": index / PIECES_OF_CONFETTI, "--luck": (index * GOLDEN_SHARE) % 1 }}
    />
  );
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES_OF_CONFETTI }, (_, index) => piece(index))}
    </div>
  );
}
