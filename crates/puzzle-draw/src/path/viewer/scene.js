// Draws a frame: the tube or the cubes, and the labels over them. Also writes the key.

/** With more jumps between slices than this, only the latest are numbered. */
const MOST_JUMPS_NUMBERED = 150;

/** The places of the cells from which the path jumps to another slice. @type {number[]} */
const jumps = [...data.path.keys()].filter((place) =>
  (place + 1 < count || data.closed) && isJump(data.path[place], data.path[(place + 1) % count]));

/** The camera for the canvas as it is now. Small paths can afford extra pixels, which smooth the edges. */
function currentCamera() {
  const [cssWidth, cssHeight] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
  const density = Math.min(2, Math.sqrt((count > 1500 ? 7e5 : 1.8e6) / (cssWidth * cssHeight)));
  return new Camera(Math.ceil(cssWidth * density), Math.ceil(cssHeight * density), density);
}

/** The labels over the tube, the most needed first. */
function labels(/** @type {Camera} */ camera, /** @type {number} */ shown) {
  const tag = (/** @type {number} */ place, /** @type {string} */ text) =>
    ({ at: camera.project(data.path[place]), text, drop: -1.3, points: true, mayMove: true });
  const tags = data.closed || shown === 0 ? [] : [tag(0, "start")];
  if (!data.closed && data.whole && shown === count && count > 1) tags.push(tag(count - 1, "end"));
  // The newest cell is numbered, so that it can be found behind others.
  else if (shown > 1 && (shown < count || !data.whole)) tags.push(tag(shown - 1, String(shown)));
  const named = data.slices.filter((/** @type {any} */ slice) => slice.name).map((/** @type {any} */ { name, low, high }) =>
    ({ at: camera.project([(low[0] + high[0]) / 2, low[1], high[2]]), text: name, drop: 1.3, mayMove: true }));
  const landings = jumps.filter((place) => place + 1 < shown || shown === count).slice(-MOST_JUMPS_NUMBERED).reverse();
  const numbered = [...new Set(landings.flatMap((place) => [(place + 1) % count, place]))].map((place) =>
    ({ at: camera.project(data.path[place]), text: String(place + 1), drop: 0, mayMove: false }));
  return [...tags, ...named, ...numbered];
}

function drawRejected(/** @type {Camera} */ camera) {
  const [[x, y], size] = [camera.project(data.bad), 12 * camera.density];
  trace([...data.path.slice(-1), data.bad].map((point) => camera.project(point)));
  for (const [colour, width, dashes] of [[WHITE, 0.7, []], [REJECTED, 0.4, [size / 2, size / 3]]]) {
    Object.assign(context, { strokeStyle: css(colour), lineWidth: width * size });
    context.setLineDash(dashes);
    context.stroke();
  }
  context.setLineDash([]);
  context.beginPath();
  context.arc(x, y, size, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: css(REJECTED), strokeStyle: css(WHITE), lineWidth: size / 5 });
  context.fill();
  for (const slope of [0.4, -0.4]) {
    trace([[x - 0.4 * size, y - slope * size], [x + 0.4 * size, y + slope * size]]);
    context.stroke();
  }
}

function draw() {
  const [camera, { shown, words, isRejected }] = [currentCamera(), currentStop()];
  if (canvas.width !== camera.width || canvas.height !== camera.height) [canvas.width, canvas.height] = [camera.width, camera.height];
  if (isToy) {
    // At a rejected step, all but the cube that it starts from are faint.
    drawCubes(camera, shown, isRejected ? shown - 1 : stops[step.valueAsNumber - 2]?.shown ?? 0, isRejected);
  } else {
    drawTube(camera, shown);
    writeLabels(camera, labels(camera, shown));
  }
  if (isRejected && data.bad) drawRejected(camera);
  byId("status").value = words;
}

function writeKey() {
  const ramp = `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map((share) => css(colourAt(share)))})`;
  const entries = [
    [isToy && count > 0, "this move", `border: 3px solid ${css(NEWEST_EDGE)}; border-radius: 0`],
    [isToy && count > 0, "faint: in the way", `background: ${css(channels(data.wood[1]))}; opacity: 0.3; border-radius: 0`],
    [!isToy && count > 1, `cell 1 to ${count}`, `background: ${ramp}; width: 4rem`],
    [!isToy, data.unused.length > 0 ? "unused, or still to come" : "still to come", `background: ${css(GREY)}; scale: 0.6`],
    [data.blocked.length > 0, "blocked", `background: ${css(BLOCKED)}`],
    [data.bad, "rejected step", `background: ${css(REJECTED)}`],
    [jumps.length > 0, "numbers mark the jumps between slices; zoom in for more", "display: none"],
    [isToy, "forward is towards the front, and a step leads from one cube to the next", "display: none"],
  ];
  byId("key").replaceChildren(...entries.filter(([isShown]) => isShown).map(([, name, style]) => {
    const [item, swatch] = ["li", "span"].map((tag) => document.createElement(tag));
    swatch.style.cssText = style;
    item.append(swatch, name);
    return item;
  }));
}
