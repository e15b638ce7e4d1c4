// What the page shows, and from where. The scripts that follow share this one's scope, in
// which `host` (see host.js) and `placeLabels` are given.

/** @typedef {number[]} Point Right, up and towards the viewer; or on the screen, right, down and nearer. */
/** @typedef {{shown: number, words: string, isRejected?: boolean}} Stop */

const byId = (/** @type {string} */ id) => /** @type {any} */ (host.root.getElementById(id));
const data = host.data;
const [canvas, step, spread, zoom, play] = ["view", "step", "spread", "zoom", "play"].map(byId);
const context = canvas.getContext("2d");
const darkMode = matchMedia("(prefers-color-scheme: dark)");
const count = data.path.length;
const isToy = data.moves !== null;

const WHITE = [255, 255, 255];
const GREY = [150, 150, 150];
const BLOCKED = [93, 100, 112];
const REJECTED = [213, 94, 0];

/** The places of the step slider: the toy's moves or the path's cells, and then any rejected step. @type {Stop[]} */
const stops = isToy && data.moves.length > 0
  ? data.moves.map((/** @type {Stop} */ { shown, words }, /** @type {number} */ index) =>
    ({ shown, words: `Move ${index + 1} of ${data.moves.length}: ${words}` }))
  : data.cells.map((/** @type {number[]} */ cell, /** @type {number} */ index) =>
    ({ shown: index + 1, words: `Cell ${index + 1} of ${count}: (${cell.join(", ")})` }));
if (isToy && data.whole && count > 0) stops.at(-1).words += ". Done: the box is full.";
if (!data.legal) stops.push({ shown: count, words: data.bad ? "The rejected step" : "Rejected here", isRejected: true });
if (stops.length === 0) stops.push({ shown: 0, words: "No cells" });
const currentStop = () => stops[step.valueAsNumber - 1];

const FIRST_VIEW = { yaw: data.flat ? 0 : 0.42, pitch: data.flat ? 0 : isToy ? 0.45 : 0.33, panX: 0, panY: 0 };
/** The angles are in radians, and the pan is in cells on the screen. */
const view = Object.assign(host.view, { ...FIRST_VIEW, ...host.view });

const channels = (/** @type {number} */ rgb) => [16, 8, 0].map((bits) => (rgb >> bits) & 255);
const mix = (/** @type {Point} */ from, /** @type {Point} */ to, /** @type {number} */ share) =>
  from.map((part, at) => part + (to[at] - part) * share);
const css = (/** @type {Point} */ colour) => `rgb(${colour.map(Math.round)})`;

/** The colour at `share` of the way along the path. On a dark page its dark start is lifted. @returns {Point} */
function colourAt(/** @type {number} */ share) {
  const at = share * (data.ramp.length - 1);
  const colour = mix(channels(data.ramp[Math.floor(at)]), channels(data.ramp[Math.ceil(at)]), at % 1);
  return darkMode.matches ? mix(colour, WHITE, 0.55 * (1 - share) ** 2) : colour;
}

const pathColours = () => data.path.map((/** @type {Point} */ _, /** @type {number} */ place) => colourAt(place / Math.max(count - 1, 1)));
/** Each cell's colour, which changes only with the page's. @type {Point[]} */
let colours = pathColours();

/** Whether a step leads to another slice. */
const isJump = (/** @type {Point} */ from, /** @type {Point} */ to) =>
  from.some((at, axis) => Math.abs(at - to[axis]) > 1);

/** How points fall on a canvas of `width` by `height` pixels, of which `density` make one of the page's. */
class Camera {
  constructor(/** @type {number} */ width, /** @type {number} */ height, /** @type {number} */ density) {
    const corners = [...data.slices.flatMap((/** @type {any} */ it) => [it.low, it.high]), ...(data.bad ? [data.bad] : [])];
    const [low, high] = [Math.min, Math.max].map((pick) =>
      [0, 1, 2].map((axis) => corners.reduce((end, point) => pick(end, point[axis]), corners[0][axis])));
    const stretch = [1, 1 + spread.valueAsNumber, 1];
    const [wide, tall, deep] = stretch.map((factor, axis) => (high[axis] - low[axis]) * factor);
    // The toy's cubes and the names round its floor reach beyond the middles of the cells.
    const margin = isToy ? 2.4 : data.flat ? 1.3 : 1.8;
    const lean = data.flat ? 0 : 0.4 * Math.hypot(deep, wide);
    const fit = Math.min(width / (Math.hypot(wide, deep) + margin), height / (tall + lean + margin));
    [this.width, this.height, this.density] = [width, height, density];
    /** Pixels from one cell to the next. */
    this.scale = Math.min(fit * 2 ** zoom.valueAsNumber, height / 2);
    const [sy, cy, sp, cp] = [Math.sin(view.yaw), Math.cos(view.yaw), Math.sin(view.pitch), Math.cos(view.pitch)];
    /** A length of one cell along each axis, on the screen. */
    this.units = [[cy, sy * sp, sy * cp], [0, -cp, sp], [-sy, cy * sp, cy * cp]].map((seen) => seen.map((part) => part * this.scale));
    /** A step along each axis, which is longer between layers that are spread. */
    this.steps = this.units.map((unit, axis) => unit.map((part) => part * stretch[axis]));
    this.origin = [width / 2 + view.panX * this.scale, height / 2 + view.panY * this.scale, 0].map((middle, k) =>
      this.steps.reduce((sum, seen, axis) => sum - (seen[k] * (low[axis] + high[axis])) / 2, middle));
  }

  /** Where a point lies, once it is moved by `offset`, which is not spread. @returns {Point} */
  project(/** @type {Point} */ [x, y, z], /** @type {Point} */ [dx, dy, dz] = [0, 0, 0]) {
    const { steps, units } = this;
    return this.origin.map((start, k) =>
      start + x * steps[0][k] + y * steps[1][k] + z * steps[2][k] + dx * units[0][k] + dy * units[1][k] + dz * units[2][k]);
  }
}

/** Starts a line through some points on the screen. */
function trace(/** @type {Point[]} */ points) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

/**
 * Writes the labels for which there is room, the first before the rest. Each has a point on the screen `at`,
 * and lies `drop` of its heights below that. One that `points` is a tag with a line to its point.
 */
function writeLabels(/** @type {Camera} */ camera, /** @type {{at: Point, text: string, drop: number, points?: boolean, mayMove: boolean}[]} */ labels) {
  const { color, backgroundColor } = getComputedStyle(document.body);
  const size = 13 * camera.density;
  Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  const height = 1.5 * size;
  const isNear = (/** @type {Point} */ [x, y]) => x > -height && y > -height && x < camera.width + height && y < camera.height + height;
  const boxes = labels.filter(({ at }) => isNear(at)).map((label) =>
    ({ ...label, x: label.at[0], y: label.at[1] + label.drop * height, width: context.measureText(label.text).width + 0.7 * size, height }));
  for (const { at, x, y, width, text, points } of placeLabels(boxes, camera).reverse()) {
    if (points) {
      trace([at, [x, y]]);
      Object.assign(context, { strokeStyle: color, lineWidth: 2 * camera.density });
      context.stroke();
    }
    context.beginPath();
    context.roundRect(x - width / 2 + 1, y - height / 2 + 1, width - 2, height - 2, height / 3);
    Object.assign(context, { fillStyle: points ? color : backgroundColor, globalAlpha: points ? 1 : 0.85 });
    context.fill();
    Object.assign(context, { fillStyle: points ? backgroundColor : color, globalAlpha: 1 });
    context.fillText(text, x, y);
  }
}
