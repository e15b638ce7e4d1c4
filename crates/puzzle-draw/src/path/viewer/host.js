// The viewer as a file of its own. The puzzles' page gives it another host.

import { keepInAddress } from "./address.js";

/**
 * @typedef {object} Host All that the viewer knows of the page around it.
 * @property {NonElementParentNode} root Holds the viewer's markup.
 * @property {GlobalEventHandlers} keyboard Where its keys are pressed.
 * @property {unknown} data What `page.rs` says about the path.
 * @property {object} view Where it keeps its angles, which may outlast it.
 * @property {number} step The step to open at, or 0 for the usual one.
 * @property {(step: number) => void} onStep
 * @property {(step: number) => void} [goTo] Set by the viewer.
 */

const address = keepInAddress(({ hash }) => host.goTo?.(Number(hash)));

/** @type {Host} */
export const host = {
  root: document,
  keyboard: window,
  data: JSON.parse(document.getElementById("data")?.textContent ?? ""),
  view: {},
  step: Number(address.first.hash),
  onStep: (step) => address.replace({ hash: String(step) }),
};
