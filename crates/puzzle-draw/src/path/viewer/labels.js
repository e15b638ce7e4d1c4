// Finds room for labels, so that none covers another or runs off the canvas.

/**
 * @typedef {object} Box A rectangle, by its middle.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */

/** Where a label may go if its own place is taken, in its own widths and heights. */
const DETOURS = [1, 2, 3].flatMap((far) => [
  { right: 0, down: -far },
  { right: 0, down: far },
  { right: far, down: 0 },
  { right: -far, down: 0 },
]);

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  2 * Math.abs(one.x - other.x) < one.width + other.width - 1 &&
  2 * Math.abs(one.y - other.y) < one.height + other.height - 1;

/** @param {number} middle @param {number} size @param {number} room */
const keptInside = (middle, size, room) => Math.min(Math.max(middle, size / 2), room - size / 2);

/**
 * Places the labels in turn. One that finds no room is left out.
 *
 * @template {Box & { mayMove: boolean }} Label
 * @param {Label[]} labels
 * @param {{ width: number, height: number }} canvas
 * @returns {Label[]}
 */
export function placeLabels(labels, canvas) {
  /** @type {Label[]} */
  const placed = [];
  for (const label of labels) {
    const shifts = [{ right: 0, down: 0 }, ...(label.mayMove ? DETOURS : [])];
    const places = shifts.map(({ right, down }) => ({
      ...label,
      x: keptInside(label.x + right * label.width, label.width, canvas.width),
      y: keptInside(label.y + down * label.height, label.height, canvas.height),
    }));
    const free = places.find((place) => !placed.some((other) => overlap(place, other)));
    if (free) placed.push(free);
  }
  return placed;
}
