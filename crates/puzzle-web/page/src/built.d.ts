// The modules that build.js makes.

declare module "built:worker" {
  /** The text of worker.ts, bundled. */
  const source: string;
  export default source;
}

declare module "built:viewer" {
  /** The viewer's style and elements. */
  export const markup: string;
  /** Runs the viewer, until its canvas leaves the document. */
  export function start(host: import("../../../puzzle-draw/src/path/viewer/host.js").Host): void;
}
