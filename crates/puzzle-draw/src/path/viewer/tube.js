// Draws the path into a depth buffer by hand, so it needs no graphics card. The view has no
// perspective, so every step along one axis looks the same: each frame shades three rods and a few
// balls once, and stamps them wherever they are needed.

/** @typedef {{left: number, top: number, width: number, height: number,
 *             depth: Float32Array, light: Float32Array}} Stamp */

let [image, depths] = [new ImageData(1, 1), new Float32Array(1)];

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

function drawTube(/** @type {Camera} */ camera, /** @type {number} */ shown) {
  if (image.width !== camera.width || image.height !== camera.height) {
    [image, depths] = [new ImageData(camera.width, camera.height), new Float32Array(camera.width * camera.height)];
  }
  image.data.fill(0);
  depths.fill(-Infinity);
  const radius = Math.max((data.flat ? 0.24 : 0.15) * camera.scale, 1);
  const rods = camera.steps.map((seen) => rod(seen, radius));
  const [dot, joint, ball] = [0.4, 1.2, 1.6].map((share) => rod([0, 0, 0], share * radius));
  const isWholeLoop = data.closed && shown === count;
  data.path.forEach((/** @type {Point} */ point, /** @type {number} */ place) => {
    if (place >= shown) return stamp(dot, camera.project(point), GREY);
    const colour = colours[place];
    const next = place + 1 < shown ? data.path[place + 1] : isWholeLoop ? data.path[0] : point;
    const axis = next.findIndex((/** @type {number} */ at, /** @type {number} */ k) => at !== point[k]);
    if (!isWholeLoop && (place === 0 || place === shown - 1)) stamp(ball, camera.project(point), colour);
    if (axis < 0) return;
    if (isJump(point, next)) [point, next].forEach((end) => stamp(joint, camera.project(end), colour));
    else stamp(rods[axis], camera.project(next[axis] < point[axis] ? next : point), colour);
  });
  for (const point of data.unused) stamp(dot, camera.project(point), GREY);
  for (const point of data.blocked) stamp(ball, camera.project(point), BLOCKED);
  context.putImageData(image, 0, 0);
  if (!data.flat) drawFrames(camera);
}

/** Draws the floor and the edges of each slice's box, behind the tube. */
function drawFrames(/** @type {Camera} */ camera) {
  context.globalCompositeOperation = "destination-over";
  for (const slice of data.slices) drawBox(camera, slice);
  context.globalCompositeOperation = "source-over";
}
