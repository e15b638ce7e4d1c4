// A stack of cubes with its sides unrolled, and the bottom cube last.

import type { ComponentChildren, VNode } from "preact";
import type { Face } from "../engine-types";

export const FACE_NAMES = ["front", "right", "back", "left", "top", "bottom"];
const SIDES = 4;

export const painted = ({ fill, ink }: Face): Record<string, string> => ({
  "--fill": fill,
  "--on-fill": ink,
});

interface Props {
  cubes: Face[][];
  /** What the bottom cube is called. */
  firstNumber: number;
  marksClashes?: boolean;
  /** The cubes from this one up are not part of the stack. */
  height?: number;
  /** What goes after a cube's faces. */
  after(cube: number): ComponentChildren;
}

export function Stack({ cubes, firstNumber, marksClashes, height, after }: Props): VNode {
  const rows = cubes.map((faces, cube) => (
    <tr
      key={cube}
      class={cube === height ? "fallen lowest" : cube > (height ?? cube) ? "fallen" : ""}
    >
      <th scope="row">{firstNumber + cube}</th>
      {faces.map((face, side) => (
        <td key={side} class={side < SIDES ? undefined : "hidden-face"}>
          <div class="face" style={painted(face)} title={face.colour}>
            <span>{face.colour}</span>
            {marksClashes && face.clashes && (
              <b class="clash" role="img" aria-label="clashes">
                !
              </b>
            )}
          </div>
        </td>
      ))}
      <td class="after">
        {after(cube)}
        {marksClashes && (
          <span class="unseen" aria-live="polite">
            {faces.map((face, side) => `${FACE_NAMES[side]} ${face.colour}`).join(", ")}
          </span>
        )}
      </td>
    </tr>
  ));
  return (
    <table class="stack">
      <thead>
        <tr>
          <th>cube</th>
          {FACE_NAMES.slice(0, cubes[0]?.length).map((name, side) => (
            <th key={name} class={side < SIDES ? undefined : "hidden-face"}>
              {name}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>{rows.reverse()}</tbody>
    </table>
  );
}

/** Says so if a cube is part of an obstacle. */
export function inObstacle(obstacle: number[] | null | undefined, cube: number): VNode | null {
  return obstacle?.includes(cube) ? <b class="obstacle">◀ obstacle</b> : null;
}
