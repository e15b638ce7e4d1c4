// One cube of a tower, as a solid. Its faces stay where they were given, and the whole of it is moved.

import type { VNode } from "preact";
import type { Face } from "../engine-types";

/** Right, down and towards the viewer, as in CSS. */
type Vector = [number, number, number];

const [FRONT, RIGHT, BACK, , TOP, BOTTOM] = [0, 1, 2, 3, 4, 5];
const [X, Y, Z]: [Vector, Vector, Vector] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const against = ([x, y, z]: Vector): Vector => [-x, -y, -z];
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** How each face gets to its place, and then which ways its outside, its right and its top point. */
const FACES: { move: string; out: Vector; right: Vector; up: Vector }[] = [
  { move: "rotateY(0deg)", out: Z, right: X, up: against(Y) },
  { move: "rotateY(90deg)", out: X, right: against(Z), up: against(Y) },
  { move: "rotateY(180deg)", out: against(Z), right: against(X), up: against(Y) },
  { move: "rotateY(-90deg)", out: against(X), right: Z, up: against(Y) },
  { move: "rotateX(90deg)", out: against(Y), right: X, up: against(Z) },
  { move: "rotateX(-90deg)", out: Y, right: X, up: Z },
];

export const painted = ({ fill, ink }: Face): Record<string, string> => ({
  "--fill": fill,
  "--on-fill": ink,
});

interface Props {
  /** As they were given. A cube with only four has a plain top and bottom. */
  faces: Face[];
  /** Which of them is now at the front, right, back, left, top and bottom. */
  hold: number[];
}

export function Solid({ faces, hold }: Props): VNode {
  const towards = (side: number): Vector => {
    const face = FACES[hold[side] ?? -1];
    if (!face) throw new Error("a hold has six faces");
    return face.out;
  };
  const rows = [RIGHT, BOTTOM, FRONT].map(towards);
  const columns = [X, Y, Z].map((axis) => [...rows.map((row) => dot(row, axis)), 0]);
  const sides = FACES.map(({ move, right, up }, index) => {
    const face = faces[index];
    // A label is turned to stand upright, or a 6 would become a 9.
    const upright = towards(hold.indexOf(index) < TOP ? TOP : BACK);
    const angle = Math.atan2(dot(upright, right), dot(upright, up));
    return (
      <div key={index} style={{ ...(face && painted(face)), "--move": move }}>
        <span style={{ rotate: `${angle}rad` }}>{face?.colour}</span>
      </div>
    );
  });
  return (
    <div class="solid" aria-hidden="true">
      <div style={{ transform: `matrix3d(${[...columns.flat(), 0, 0, 0, 1]})` }}>{sides}</div>
    </div>
  );
}
