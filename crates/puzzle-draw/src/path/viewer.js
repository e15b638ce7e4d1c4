// Draws the path into a depth buffer by hand, so it needs no graphics card. The view has no
// perspective, so every step along one axis looks the same: each frame shades three rods and a few
// balls once, and stamps them wherever they are needed.
"use strict";

/** @typedef {number[]} Point */
/** @typedef {{left: number, top: number, width: number, height: number,
 *             depth: Float32Array, light: Float32Array}} Stamp */

const RADIUS = 0.15;
const byId = (/** @type {string} */ id) => /** @type {any} */ (document.getElementById(id));
const data = JSON.parse(byId("data").textContent);
const [canvas, step, spread, zoom, play] = ["view", "step", "spread", "zoom", "play"].map(byId);
const context = canvas.getContext("2d");
const count = data.path.length;
const points = [...data.path, ...data.unused, ...data.blocked, ...data.bad];
const [low, high] = [Math.min, Math.max].map((pick) =>
  [0, 1, 2].map((axis) => points.reduce((end, point) => pick(end, point[axis]), points[0][axis])));
let [yaw, pitch] = data.flat ? [0, 0] : [0.42, 0.33];
let [isDirty, lastTime, playhead] = [true, 0, -1];
let [image, depths] = [new ImageData(1, 1), new Float32Array(1)];

/** The colour of the path's cell number `place`. @returns {Point} */
function colourAt(/** @type {number} */ place) {
  const at = (place / Math.max(count - 1, 1)) * (data.ramp.length - 1);
  const [from, to] = [data.ramp[Math.floor(at)], data.ramp[Math.ceil(at)]];
  return [16, 8, 0].map((bits) => ((from >> bits) & 255) * (1 - (at % 1)) + ((to >> bits) & 255) * (at % 1));
}
const colours = data.path.map((_, place) => colourAt(place));

/** Shades a rod with round ends, from the origin to `end`, in pixels. @returns {Stamp} */
function rod(/** @type {Point} */ [ex, ey, ez], /** @type {number} */ radius) {
  const [left, top] = [ex, ey].map((end) => Math.floor(Math.min(end, 0) - radius));
  const [width, height] = [ex, ey].map((end) => Math.ceil(Math.abs(end) + 2 * radius) + 2);
  const depth = new Float32Array(width * height).fill(-Infinity);
  const light = new Float32Array(width * height);
  const flat = ex * ex + ey * ey + 1e-9;
  for (let index = 0; index < depth.length; index++) {
    const [x, y] = [left + (index % width), top + Math.floor(index / width)];
    const aside = radius * radius - (x * ey - y * ex) ** 2 / flat;
    if (aside < 0) continue;
    // Of all the balls that make up the rod, the one that comes nearest to the eye at this pixel.
    const lean = (ez * Math.sqrt(aside * flat / (flat + ez * ez))) / flat;
    const along = Math.min(Math.max((x * ex + y * ey) / flat + lean, 0), 1);
    const [dx, dy] = [x - along * ex, y - along * ey];
    const dz = Math.sqrt(radius * radius - dx * dx - dy * dy);
    if (!(dz >= 0)) continue;
    const facing = Math.max((-0.35 * dx - 0.48 * dy + 0.8 * dz) / radius, 0);
    depth[index] = along * ez + dz;
    light[index] = 0.36 + 0.7 * facing + 0.45 * facing ** 24;
  }
  return { left, top, width, height, depth, light };
}

function stamp(/** @type {Stamp} */ shape, /** @type {Point} */ at, /** @type {Point} */ [red, green, blue]) {
  const [left, top, near] = [Math.round(at[0]) + shape.left, Math.round(at[1]) + shape.top, at[2]];
  const [pixels, width, buffer, { depth, light }] = [image.data, image.width, depths, shape];
  const [first, last] = [Math.max(0, -left), Math.min(shape.width, width - left)];
  for (let y = Math.max(0, -top); y < Math.min(shape.height, image.height - top); y++) {
    let [from, to] = [y * shape.width + first, (top + y) * width + left + first];
    for (let x = first; x < last; x++, from++, to++) {
      if (depth[from] + near > buffer[to]) {
        const shine = Math.max(light[from] - 1, 0) * 160;
        const lit = Math.min(light[from], 1.05);
        buffer[to] = depth[from] + near;
        pixels[4 * to] = red * lit + shine;
        pixels[4 * to + 1] = green * lit + shine;
        pixels[4 * to + 2] = blue * lit + shine;
        pixels[4 * to + 3] = 255;
      }
    }
  }
}

function draw() {
  // Small paths can afford extra pixels, which smooth the edges.
  const [cssWidth, cssHeight] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
  const density = Math.min(2, Math.sqrt((count > 1500 ? 7e5 : 1.8e6) / (cssWidth * cssHeight)));
  const [width, height] = [cssWidth, cssHeight].map((side) => Math.ceil(side * density));
  if (image.width !== width || image.height !== height) {
    [canvas.width, canvas.height] = [width, height];
    [image, depths] = [new ImageData(width, height), new Float32Array(width * height)];
  }
  image.data.fill(0);
  depths.fill(-Infinity);

  const stretch = [1, 1 + spread.valueAsNumber, 1];
  const size = stretch.map((factor, axis) => (high[axis] - low[axis]) * factor);
  const fit = Math.min(width / (Math.hypot(size[0], size[2]) + 1), height / (size[1] + 0.4 * Math.hypot(size[2], data.flat ? 0 : size[0]) + 1));
  const scale = Math.min(fit * 2 ** zoom.valueAsNumber, height / 2);
  const [sy, cy, sp, cp] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  const axes = [[cy, sy * sp, sy * cp], [0, -cp, sp], [-sy, cy * sp, cy * cp]].map((seen, axis) =>
    seen.map((part) => part * scale * stretch[axis]));
  const origin = [width / 2, height / 2, 0].map((middle, k) =>
    axes.reduce((sum, seen, axis) => sum - (seen[k] * (low[axis] + high[axis])) / 2, middle));
  const project = (/** @type {Point} */ [x, y, z]) =>
    origin.map((start, k) => start + x * axes[0][k] + y * axes[1][k] + z * axes[2][k]);

  const radius = Math.max((data.flat ? 0.24 : RADIUS) * scale, 1);
  const rods = axes.map((seen) => rod(seen, radius));
  const [dot, joint, ball] = [0.4, 1.2, 1.6].map((share) => rod([0, 0, 0], share * radius));
  const shown = Math.min(step.valueAsNumber, count);
  data.path.forEach((/** @type {Point} */ point, /** @type {number} */ place) => {
    if (place >= shown) return stamp(dot, project(point), [170, 170, 170]);
    const next = place + 1 < shown ? data.path[place + 1] : data.closed && shown === count ? data.path[0] : point;
    const axis = next.findIndex((/** @type {number} */ at, /** @type {number} */ k) => at !== point[k]);
    if (place === 0 || place === shown - 1) stamp(ball, project(point), colours[place]);
    if (axis < 0) return;
    // A step to another slice shows as a knob at both of its ends.
    if (Math.abs(next[axis] - point[axis]) > 1) [point, next].forEach((end) => stamp(joint, project(end), colours[place]));
    else stamp(rods[axis], project(next[axis] < point[axis] ? next : point), colours[place]);
  });
  for (const point of data.unused) stamp(dot, project(point), [170, 170, 170]);
  for (const point of data.blocked) stamp(ball, project(point), [93, 100, 112]);
  for (const point of data.bad) stamp(rod([0, 0, 0], 1.9 * radius), project(point), [213, 94, 0]);
  context.putImageData(image, 0, 0);
  byId("status").value = count ? `Cell ${shown} of ${count}: (${data.cells[shown - 1].join(", ")})` : "No cells";
}

function nudge(/** @type {HTMLInputElement} */ slider, /** @type {number} */ by) {
  slider.valueAsNumber += by;
  isDirty = true;
}

function turn(/** @type {number} */ right, /** @type {number} */ down) {
  [yaw, pitch, isDirty] = [yaw - right, Math.min(Math.max(pitch + down, -1.57), 1.57), true];
}

function setPlaying(/** @type {boolean} */ plays) {
  playhead = plays ? step.valueAsNumber % count : -1;
  play.textContent = plays ? "Pause" : "Play";
}

function stepBy(/** @type {number} */ cells) {
  setPlaying(false);
  nudge(step, cells);
}

function frame(/** @type {number} */ time) {
  if (playhead >= 0) {
    playhead += (Math.min(time - lastTime, 100) / 1000) * Math.max(3, count / 30);
    if (Math.ceil(playhead) !== step.valueAsNumber) nudge(step, Math.ceil(playhead) - step.valueAsNumber);
    if (playhead >= count) setPlaying(false);
  }
  if (isDirty) draw();
  [isDirty, lastTime] = [false, time];
  requestAnimationFrame(frame);
}

/** @type {Map<number, PointerEvent>} */
const fingers = new Map();
canvas.onpointerdown = (/** @type {PointerEvent} */ event) => {
  fingers.set(event.pointerId, event);
  if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
};
canvas.onpointerup = canvas.onpointercancel = (/** @type {PointerEvent} */ event) => fingers.delete(event.pointerId);
canvas.onpointermove = (/** @type {PointerEvent} */ event) => {
  const before = fingers.get(event.pointerId);
  if (!before) return;
  const other = [...fingers.values()].find((finger) => finger !== before);
  const gap = (/** @type {PointerEvent} */ it) => Math.hypot(it.x - other.x, it.y - other.y) + 1;
  if (other) nudge(zoom, Math.log2(gap(event) / gap(before)));
  else turn((event.x - before.x) / 150, (event.y - before.y) / 150);
  fingers.set(event.pointerId, event);
};
canvas.addEventListener("wheel", (/** @type {WheelEvent} */ event) => {
  event.preventDefault();
  nudge(zoom, -Math.sign(event.deltaY) / 10);
}, { passive: false });

const keys = {
  ArrowLeft: () => turn(-0.1, 0), ArrowRight: () => turn(0.1, 0),
  ArrowUp: () => turn(0, -0.1), ArrowDown: () => turn(0, 0.1),
  "+": () => nudge(zoom, 0.2), "=": () => nudge(zoom, 0.2), "-": () => nudge(zoom, -0.2),
  "]": () => nudge(spread, 0.25), "[": () => nudge(spread, -0.25),
  ".": () => stepBy(1), ",": () => stepBy(-1), Home: () => stepBy(-count), End: () => stepBy(count),
  " ": () => setPlaying(playhead < 0),
};
onkeydown = (event) => {
  // A slider keeps its arrow keys, and a button its space bar.
  const isTaken = event.target instanceof HTMLInputElement ? event.key.startsWith("Arrow")
    : event.target instanceof HTMLButtonElement && event.key === " ";
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
};
[play.onclick, byId("back").onclick, byId("forward").onclick] = [keys[" "], keys[","], keys["."]];
step.oninput = () => stepBy(0);
spread.oninput = zoom.oninput = onresize = () => { isDirty = true; };
step.value = step.max = Math.max(count, 1);
draw();
requestAnimationFrame(frame);
