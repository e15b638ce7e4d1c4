// The frame of every board: one stop for Tab, the arrow keys within it, and a cue if it is cut off.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const ARROWS: Record<string, { right: number; down: number }> = {
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
};
/** A button off to the side counts as this many times as far as one straight ahead. */
const COST_OF_A_DETOUR = 4;

interface Props {
  label: string;
  kind: string;
  /** Whether it has buttons to move between. */
  isLive: boolean;
  style?: Record<string, number>;
  children: ComponentChildren;
}

export function Board({ label, kind, isLive, style, children }: Props): VNode {
  const board = useRef<HTMLFieldSetElement>(null);
  const latest = useRef<EventTarget | null>(null);
  const [isCutOff, setCutOff] = useState(false);
  const buttons = (): HTMLButtonElement[] => [...(board.current?.querySelectorAll("button") ?? [])];
  const keepOneStop = (): void => {
    const all = isLive ? buttons() : [];
    const stop = all.find((button) => button === latest.current) ?? all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  };
  useLayoutEffect(keepOneStop);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    const measure = (): void => setCutOff(element.scrollWidth > element.clientWidth + 1);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const from = event.target.getBoundingClientRect();
    const distances = buttons().map((button) => {
      const { x, y } = button.getBoundingClientRect();
      const ahead = (x - from.x) * way.right + (y - from.y) * way.down;
      const aside = Math.abs((x - from.x) * way.down + (y - from.y) * way.right);
      return { button, ahead, distance: ahead + COST_OF_A_DETOUR * aside };
    });
    const ahead = distances.filter((it) => it.ahead > Math.min(from.width, from.height) / 2);
    ahead.sort((one, other) => one.distance - other.distance)[0]?.button.focus();
  };
  return (
    <div class="framed">
      {isCutOff && <small class="cue">⟷ Scroll sideways to see the rest.</small>}
      <fieldset
        key="board"
        ref={board}
        class={`board ${kind}`}
        style={style}
        aria-label={isLive ? `${label}. Use the arrow keys to move.` : label}
        onKeyDown={onKeyDown}
        onFocusIn={(event) => {
          latest.current = event.target;
          keepOneStop();
        }}
      >
        {children}
      </fieldset>
    </div>
  );
}
