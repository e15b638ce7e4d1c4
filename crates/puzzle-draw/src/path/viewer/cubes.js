// Draws a Snake Cube as numbered cubes on a cord, from back to front, over the floor of its box.

/** Half the side of a cube. The gaps between cubes let the cord show. */
const HALF = 0.36;
const NEWEST_EDGE = [0, 140, 220];
const FLOOR_NAMES = { front: [2, 1], back: [2, -1], right: [0, 1], left: [0, -1] };

/** The corners of a cube's face, as offsets from its middle. @returns {Point[]} */
function face(/** @type {number} */ axis, /** @type {number} */ side) {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([along, across]) => {
    const corner = [0, 0, 0];
    [corner[axis], corner[(axis + 1) % 3], corner[(axis + 2) % 3]] = [side * HALF, along * HALF, across * HALF];
    return corner;
  });
}

/** The point of the box where each axis is at -1 for its low wall, 0 for its middle or 1 for its high wall. */
function onBox(/** @type {Camera} */ camera, /** @type {Point} */ where, reach = [0.5, 0.5, 0.5], { low, high } = data.slices[0]) {
  const cell = where.map((side, axis) => low[axis] + ((high[axis] - low[axis]) * (side + 1)) / 2);
  return camera.project(cell, where.map((side, axis) => side * reach[axis]));
}

function drawBox(/** @type {Camera} */ camera, slice = data.slices[0]) {
  const ring = (/** @type {number} */ level) => [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(([x, z]) => onBox(camera, [x, level, z], undefined, slice));
  const [floor, lid] = [ring(-1), ring(1)];
  Object.assign(context, { fillStyle: `rgb(150 150 150 / ${isToy ? 0.25 : 0.12})`, strokeStyle: css(GREY), lineWidth: camera.density });
  trace(floor);
  context.fill();
  for (const line of [floor, lid, ...floor.map((corner, at) => [corner, lid[at]])]) {
    trace(line);
    context.stroke();
  }
  if (!isToy) return;
  Object.assign(context, { strokeStyle: "#21918c", lineWidth: 4 * camera.density });
  trace(floor.slice(2, 4));
  context.stroke();
}

/** Names the edges of the floor. The far ones are behind the cubes, so their names go up to the lid. */
function nameSides(/** @type {Camera} */ camera) {
  writeLabels(camera, Object.entries(FLOOR_NAMES).map(([text, [axis, side]]) => {
    const where = [0, camera.units[axis][2] * side > 0 ? -1 : 1, 0];
    where[axis] = side;
    return { at: onBox(camera, where, [0.95, 0.5, 0.95]), text, drop: 0, mayMove: true };
  }));
}

function drawCube(/** @type {Camera} */ camera, /** @type {number} */ place, /** @type {boolean} */ isNewest) {
  const [point, wood] = [data.path[place], channels(data.wood[place % 2])];
  for (const axis of [0, 1, 2]) {
    trace(face(axis, Math.sign(camera.units[axis][2]) || 1).map((corner) => camera.project(point, corner)));
    context.closePath();
    context.fillStyle = css(mix(wood, [0, 0, 0], [0.22, 0, 0.1][axis]));
    context.strokeStyle = css(isNewest ? NEWEST_EDGE : mix(wood, [0, 0, 0], 0.5));
    Object.assign(context, { lineWidth: (isNewest ? 3 : 1) * camera.density, lineJoin: "round" });
    context.fill();
    context.stroke();
  }
  // The number goes on the top, and on the side that is more nearly turned to the viewer.
  const depths = camera.units.map((unit) => unit[2] / camera.scale);
  Object.assign(context, { fillStyle: place % 2 ? "#fff" : "#1f2430", textAlign: "center", textBaseline: "middle" });
  for (const facing of [1, Math.abs(depths[0]) > Math.abs(depths[2]) ? 0 : 2]) {
    const [x, y] = camera.project(point, depths.map((depth, axis) => (axis === facing ? Math.sign(depth) * HALF : 0)));
    context.font = `600 ${Math.min(0.34, 0.6 * Math.abs(depths[facing])) * camera.scale}px system-ui, sans-serif`;
    context.fillText(String(place + 1), x, y);
  }
}

/** Draws the first `shown` cubes. Those after the first `older` are the newest. */
function drawCubes(/** @type {Camera} */ camera, /** @type {number} */ shown, /** @type {number} */ older, /** @type {boolean} */ fadesOlder) {
  context.clearRect(0, 0, camera.width, camera.height);
  drawBox(camera);
  const middles = data.path.slice(0, shown).map((/** @type {Point} */ point) => camera.project(point));
  const hidesNewest = (/** @type {Point} */ [x, y, near]) => middles.slice(older).some(
    (/** @type {Point} */ it) => near > it[2] && Math.hypot(x - it[0], y - it[1]) < 0.8 * camera.scale);
  const things = middles.map((/** @type {Point} */ middle, /** @type {number} */ place) => ({
    near: middle[2],
    isFaint: place < older && (fadesOlder || hidesNewest(middle)),
    draw: () => drawCube(camera, place, place >= older),
  }));
  for (let place = 1; place < shown; place++) {
    const way = data.path[place].map((/** @type {number} */ at, /** @type {number} */ axis) => at - data.path[place - 1][axis]);
    const ends = [1, -1].map((sign, at) => camera.project(data.path[place - 1 + at], way.map((/** @type {number} */ part) => sign * part * HALF)));
    const draw = () => {
      Object.assign(context, { strokeStyle: css(place >= older ? NEWEST_EDGE : GREY), lineWidth: 0.13 * camera.scale });
      trace(ends);
      context.stroke();
    };
    things.push({ near: (ends[0][2] + ends[1][2]) / 2, isFaint: things[place].isFaint && things[place - 1].isFaint, draw });
  }
  for (const { isFaint, draw } of things.sort((/** @type {any} */ a, /** @type {any} */ b) => a.near - b.near)) {
    context.globalAlpha = isFaint ? 0.16 : 1;
    draw();
  }
  context.globalAlpha = 1;
  nameSides(camera);
}
