// Small controls that several views use.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  label?: string;
  isPressed?: boolean;
  isOff?: boolean;
}

/** One that is off can still hold the focus, so the keyboard does not lose its place. */
export function Button({ onClick, children, label, isPressed, isOff }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      {children}
    </button>
  );
}

export function Notes({ notes }: { notes: string[] }): VNode {
  return (
    <div class="notes" aria-live="polite">
      {notes.map((note) => (
        <p key={note}>Note: {note}</p>
      ))}
    </div>
  );
}

interface FieldProps {
  label: string;
  isLabelShown?: boolean;
  /** Whether it takes a list, which needs a phone's full keyboard. */
  isWide?: boolean;
  value: string;
  /** Left out where the row around it listens. */
  onCommit?(typed: string): void;
}

/** A text field. What is typed stays, even if it is refused, until `value` changes. */
export function Field({ label, isLabelShown, isWide, value, onCommit }: FieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return (
    <label class={isWide ? "field wide" : "field"}>
      <span class={isLabelShown ? undefined : "unseen"}>{label}</span>
      <input
        ref={input}
        type="text"
        inputMode={isWide ? "text" : "numeric"}
        autocomplete="off"
        onFocus={(event) => isWide || event.currentTarget.select()}
        onChange={(event) => onCommit?.(event.currentTarget.value)}
      />
    </label>
  );
}

const ARROWS: Record<string, { right: number; down: number }> = {
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
};
/** A button off to the side counts as this many times as far as one straight ahead. */
const COST_OF_A_DETOUR = 4;

/** A board of buttons that is one stop for Tab, and within which the arrow keys move. */
export function Board(props: { label: string; kind: string; children: ComponentChildren }): VNode {
  const board = useRef<HTMLFieldSetElement>(null);
  const latest = useRef<EventTarget | null>(null);
  const buttons = (): HTMLButtonElement[] => [...(board.current?.querySelectorAll("button") ?? [])];
  const keepOneStop = (): void => {
    const all = buttons();
    const stop = all.find((button) => button === latest.current) ?? all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  };
  useLayoutEffect(keepOneStop);
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const from = event.target.getBoundingClientRect();
    const distances = buttons().map((button) => {
      const { x, y } = button.getBoundingClientRect();
      const ahead = (x - from.x) * way.right + (y - from.y) * way.down;
      const aside = Math.abs((x - from.x) * way.down + (y - from.y) * way.right);
      return { button, ahead, distance: ahead + COST_OF_A_DETOUR * aside };
    });
    const ahead = distances.filter((it) => it.ahead > from.width / 2);
    ahead.sort((one, other) => one.distance - other.distance)[0]?.button.focus();
  };
  return (
    <fieldset
      ref={board}
      class={`board ${props.kind}`}
      aria-label={`${props.label}. Use the arrow keys to move.`}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => {
        latest.current = event.target;
        keepOneStop();
      }}
    >
      {props.children}
    </fieldset>
  );
}
