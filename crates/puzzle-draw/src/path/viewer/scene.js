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

/** The labels over the tube. @returns {{point: Point, text: string, drop: number}[]} */
function labels(/** @type {number} */ shown) {
  const above = (/** @type {number} */ place, /** @type {string} */ text) => ({ point: data.path[place], text, drop: -1 });
  const named = data.slices.filter((/** @type {any} */ slice) => slice.name).map((/** @type {any} */ { name, low, high }) =>
    ({ point: [(low[0] + high[0]) / 2, low[1], high[2]], text: name, drop: 1.8 }));
  const landings = jumps.filter((place) => place + 1 < shown || shown === count).slice(-MOST_JUMPS_NUMBERED);
  const numbered = new Set(landings.flatMap((place) => [place, (place + 1) % count]));
  // The newest cell is numbered too, so that it can be found behind others.
  if (shown > 1 && shown < count) numbered.add(shown - 1);
  const ends = data.closed || shown === 0 ? [] : [above(0, "start")];
  if (!data.closed && data.legal && shown === count && count > 1) ends.push(above(count - 1, "end"));
  return [...named, ...[...numbered].map((place) => ({ point: data.path[place], text: String(place + 1), drop: 0 })), ...ends];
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
    drawCubes(camera, shown, stops[step.valueAsNumber - 2]?.shown ?? 0);
  } else {
    drawTube(camera, shown);
    for (const { point, text, drop } of labels(shown)) {
      const [[x, y], size] = [camera.project(point), (drop ? 14 : 12) * camera.density];
      write([x, y + drop * (size + 0.12 * camera.scale)], text, size);
    }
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
    [jumps.length > 0, "numbers mark the jumps between slices", "display: none"],
  ];
  byId("key").replaceChildren(...entries.filter(([isShown]) => isShown).map(([, name, style]) => {
    const [item, swatch] = ["li", "span"].map((tag) => document.createElement(tag));
    swatch.style.cssText = style;
    item.append(swatch, name);
    return item;
  }));
}
