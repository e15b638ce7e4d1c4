// The buttons, sliders, keys and gestures.

/** Pixels of dragging that turn the view by a radian. */
const DRAG_FOR_A_RADIAN = 150;

let [isDirty, lastTime] = [true, 0];
/** Where playing has got to, in stops, or -1 when it is paused. */
let playhead = -1;

function nudge(/** @type {HTMLInputElement} */ slider, /** @type {number} */ by) {
  slider.valueAsNumber += by;
  isDirty = true;
  if (slider !== step) return;
  showTip();
  host.onStep(step.valueAsNumber);
}

function turn(/** @type {number} */ right, /** @type {number} */ down) {
  [view.yaw, view.pitch, isDirty] = [view.yaw - right, Math.min(Math.max(view.pitch + down, -1.57), 1.57), true];
}

/** Moves the drawing by so many of the page's pixels. */
function pan(/** @type {number} */ right, /** @type {number} */ down) {
  const { density, scale } = currentCamera();
  [view.panX, view.panY, isDirty] = [view.panX + (right * density) / scale, view.panY + (down * density) / scale, true];
}

/** Pans just enough to keep the newest cell on the screen. */
function showTip() {
  const [camera, { shown, isRejected }] = [currentCamera(), currentStop()];
  const tip = (isRejected && data.bad) || data.path[shown - 1];
  const overshoot = (/** @type {number} */ at, /** @type {number} */ side) => {
    const margin = Math.min(0.6 * camera.scale, side / 3);
    return (at - Math.min(Math.max(at, margin), side - margin)) / camera.density;
  };
  const [x, y] = tip ? camera.project(tip) : [camera.width / 2, camera.height / 2];
  pan(-overshoot(x, camera.width), -overshoot(y, camera.height));
}

function resetView() {
  Object.assign(view, FIRST_VIEW);
  [spread.value, zoom.value, isDirty] = [0, 0, true];
}

function setPlaying(/** @type {boolean} */ plays) {
  playhead = plays && !play.disabled ? step.valueAsNumber % stops.length : -1;
  play.textContent = playhead < 0 ? "Watch" : "Pause";
}

function stepBy(/** @type {number} */ places) {
  nudge(step, places);
  setPlaying(false);
}

function frame(/** @type {number} */ time) {
  if (!canvas.isConnected) return void (darkMode.onchange = null);
  if (playhead >= 0) {
    const stopsInASecond = isToy ? 1 : Math.max(3, stops.length / 30);
    playhead += (Math.min(time - lastTime, 100) / 1000) * stopsInASecond;
    if (Math.ceil(playhead) !== step.valueAsNumber) nudge(step, Math.ceil(playhead) - step.valueAsNumber);
    if (playhead >= stops.length) setPlaying(false);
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
  const [right, down] = [event.x - before.x, event.y - before.y];
  const other = [...fingers.values()].find((finger) => finger !== before);
  if (other) {
    const gap = (/** @type {PointerEvent} */ it) => Math.hypot(it.x - other.x, it.y - other.y) + 1;
    zoom.valueAsNumber += Math.log2(gap(event) / gap(before));
    pan(right / 2, down / 2);
  } else if (event.shiftKey) pan(right, down);
  else turn(right / DRAG_FOR_A_RADIAN, down / DRAG_FOR_A_RADIAN);
  fingers.set(event.pointerId, event);
};
canvas.addEventListener("wheel", (/** @type {WheelEvent} */ event) => {
  event.preventDefault();
  nudge(zoom, -Math.sign(event.deltaY) / 10);
}, { passive: false });

const arrow = (/** @type {number} */ right, /** @type {number} */ down) => (/** @type {KeyboardEvent} */ event) =>
  event.shiftKey ? pan(30 * right, 30 * down) : turn(0.1 * right, 0.1 * down);
const keys = {
  ArrowLeft: arrow(-1, 0), ArrowRight: arrow(1, 0), ArrowUp: arrow(0, -1), ArrowDown: arrow(0, 1),
  "+": () => nudge(zoom, 0.2), "=": () => nudge(zoom, 0.2), "-": () => nudge(zoom, -0.2),
  "]": () => nudge(spread, 0.25), "[": () => nudge(spread, -0.25),
  ".": () => stepBy(1), ",": () => stepBy(-1), Home: () => stepBy(-stops.length), End: () => stepBy(stops.length),
  " ": () => setPlaying(playhead < 0), 0: resetView,
};
host.keyboard.onkeydown = (event) => {
  // A slider keeps the keys that move it, and a button its space bar.
  const isTaken = event.target instanceof HTMLInputElement ? /^(Arrow|Home|End)/.test(event.key)
    : event.target instanceof HTMLButtonElement && event.key === " ";
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key](event);
};
[play.onclick, byId("back").onclick, byId("forward").onclick, byId("reset").onclick] = [keys[" "], keys[","], keys["."], resetView];
step.oninput = () => stepBy(0);
spread.oninput = zoom.oninput = () => { isDirty = true; };
new ResizeObserver(() => { isDirty = true; }).observe(canvas);
darkMode.onchange = () => { writeKey(); [colours, isDirty] = [pathColours(), true]; };

step.max = stops.length;
const stepOrUsual = (/** @type {number} */ wanted) => Math.min(wanted || (isToy && data.whole ? 1 : stops.length), stops.length);
step.value = stepOrUsual(host.step);
host.goTo = (/** @type {number} */ wanted) => stepBy(stepOrUsual(wanted) - step.valueAsNumber);
for (const control of [play, step, byId("back"), byId("forward")]) control.disabled = stops.length < 2;
writeKey();
draw();
requestAnimationFrame(frame);
