// The viewer of `puzzle draw`, in a shadow tree that keeps its styles and names to itself.

import { markup, start } from "built:viewer";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Scene } from "./protocol";

const FITTED = `<style>
  canvas { display: block; height: var(--height); touch-action: pan-y; }
  footer { padding: 0; overflow-wrap: normal; }
  button { border: 1px solid var(--line); border-radius: 0.5rem; background: var(--panel); color: inherit; cursor: pointer; }
  button:disabled { border-style: dashed; opacity: 0.55; }
  :host(.bare) footer { display: none; }
</style><span id="title" hidden>The path as a solid. Drag or use the arrow keys to turn it.</span>`;

/** Here the page keeps the wheel, and one finger that goes up or down. */
const GESTURES = {
  touch: "Drag sideways to start turning it. Use two fingers to zoom and to move.",
  mouse:
    "Drag to turn it, and hold Shift to move it. Once you have clicked on it, the wheel zooms, the arrow keys turn, [ and ] spread, comma and full stop step, space plays, and 0 resets the view.",
};

interface Props {
  scene: Scene;
  step?: number;
  /** Without this, it has no controls and shows the whole path. */
  onStep?(step: number): void;
}

export function Viewer({ scene, step = 0, onStep }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  // The angles outlast each move, so that the solid stays as it was turned.
  const view = useMemo(() => ({}), [scene.flat]);
  // Drawing is slow, so the board is painted first. The viewer has its own step from then on.
  useEffect(() => {
    if (!holder.current) return;
    const root = holder.current.shadowRoot ?? holder.current.attachShadow({ mode: "open" });
    const frame = document.createElement("div");
    frame.innerHTML = markup + FITTED;
    // The wheel scrolls the page, until the drawing is chosen.
    const leaveToPage = (event: WheelEvent): void => {
      if (root.activeElement !== event.target) event.stopPropagation();
    };
    frame.addEventListener("wheel", leaveToPage, { capture: true, passive: true });
    // One finger may scroll the page, but two belong to the model.
    const keepFromPage = (event: TouchEvent): void => {
      if (event.touches.length > 1 && event.cancelable) event.preventDefault();
    };
    for (const type of ["touchstart", "touchmove"] as const) {
      frame.querySelector("canvas")?.addEventListener(type, keepFromPage, { passive: false });
    }
    for (const [kind, words] of Object.entries(GESTURES)) {
      frame.querySelector(`p.${kind}`)?.replaceChildren(words);
    }
    root.replaceChildren(frame);
    const first = onStep ? step : Number.POSITIVE_INFINITY;
    start({ root, keyboard: frame, data: scene, view, step: first, onStep: onStep ?? (() => {}) });
  }, [scene]);
  return <div ref={holder} class={onStep ? "viewer" : "viewer bare"} />;
}
