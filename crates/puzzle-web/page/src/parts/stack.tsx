// A stack of cubes: a tower that can be turned, and beside each cube its sides unrolled.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board";
import type { Face, Held } from "../engine-types";
import { Button } from "../widgets";
import { painted, Solid } from "./tower";

export const FACE_NAMES = ["front", "right", "back", "left", "top", "bottom"];
const SIDES = 4;
const DEGREES_IN_A_SIDE = 90;
const DEGREES_FOR_A_PIXEL = 1.5;

interface Props {
  board: { shown: Face[][]; given: Face[][]; held: Held[] };
  /** What the bottom cube is called. */
  firstNumber: number;
  /** The cubes from this one up are not part of the stack. */
  height?: number;
  /** In play: the two moves, and the one that a hint points to. */
  moves?: { names: string[]; hinted?: string | null; onMove(move: number, cube: number): void };
  /** In an answer: what to say of a cube, if not how to hold it. */
  remark?(cube: number): ComponentChildren;
}

export function Stack({ board, firstNumber, height, moves, remark }: Props): VNode {
  /** How far the tower has been walked round, in degrees to the right. */
  const [angle, setAngle] = useState(0);
  const [draggedFrom, setDraggedFrom] = useState<number>();
  const turns = Math.round(angle / DEGREES_IN_A_SIDE);
  const facing = ((turns % SIDES) + SIDES) % SIDES;
  const walk = (sides: number): void => setAngle((turns + sides) * DEGREES_IN_A_SIDE);
  const release = (): void => {
    setDraggedFrom(undefined);
    walk(0);
  };
  const rows = board.shown.map((faces, cube) => {
    const held = board.held[cube];
    const after = moves?.names.map((name, move) => (
      <Button
        key={name}
        label={`${name} cube ${firstNumber + cube}`}
        isHinted={moves.hinted === `${name} ${cube}`}
        onClick={() => moves.onMove(move, cube)}
      >
        {name}
      </Button>
    ));
    return (
      <tr
        key={cube}
        class={cube === height ? "fallen lowest" : cube > (height ?? cube) ? "fallen" : ""}
      >
        <th scope="row">{firstNumber + cube}</th>
        <td
          class="tower"
          style={{ zIndex: cube }}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            setDraggedFrom(event.x + angle / DEGREES_FOR_A_PIXEL);
          }}
          onPointerMove={(event) => {
            if (draggedFrom !== undefined) setAngle((draggedFrom - event.x) * DEGREES_FOR_A_PIXEL);
          }}
          onLostPointerCapture={release}
        >
          {held && <Solid faces={board.given[cube] ?? []} hold={held.hold} />}
        </td>
        {faces.map((face, side) => (
          <td key={side} class={side < SIDES ? undefined : "hidden-face"}>
            <div class="face" style={painted(face)} title={face.colour}>
              <span>{face.colour}</span>
              {moves && face.clashes && (
                <b class="clash" role="img" aria-label="clashes">
                  !
                </b>
              )}
            </div>
          </td>
        ))}
        <td class={moves ? "after" : "remark"}>
          {after ?? (remark?.(cube) || <small>{held?.moves}</small>)}
          {moves && (
            <span class="unseen" aria-live="polite">
              {faces.map((face, side) => `${FACE_NAMES[side]} ${face.colour}`).join(", ")}
            </span>
          )}
        </td>
      </tr>
    );
  });
  return (
    <>
      <Board kind="stacked" label="The cubes" isLive={moves !== undefined}>
        <table
          class={draggedFrom === undefined ? "stack" : "stack dragged"}
          style={{ "--angle": `${angle}deg` }}
        >
          <thead>
            <tr>
              <th colSpan={2}>cube</th>
              {FACE_NAMES.slice(0, board.shown[0]?.length).map((name, side) => (
                <th key={name} class={side === facing ? "facing" : undefined}>
                  {name}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>{rows.reverse()}</tbody>
        </table>
      </Board>
      <div class="row">
        <Button label="Look at the side to the left" onClick={() => walk(-1)}>
          ◀
        </Button>
        <Button label="Look at the side to the right" onClick={() => walk(1)}>
          ▶
        </Button>
        <small role="status">The tower, from the {FACE_NAMES[facing]}</small>
      </div>
    </>
  );
}

/** Says so if a cube is part of an obstacle. */
export function inObstacle(obstacle: number[] | null | undefined, cube: number): VNode | null {
  return obstacle?.includes(cube) ? <b class="obstacle">◀ obstacle</b> : null;
}
