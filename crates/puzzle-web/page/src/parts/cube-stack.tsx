import type { StackAction, StackBoard } from "../engine-types";
import { Button, Field } from "../widgets";
import type { Part } from "./part";
import { FACE_NAMES, inObstacle, painted, Stack } from "./stack";

export const cubeStack: Part<StackBoard, StackAction> = {
  title: "Cube stack",
  example: "front = [1,1,3], right = [2,3,2], back = [3,2,1], left = [1,2,3]",

  Play: ({ board, act }) => (
    <>
      <Stack
        cubes={board.shown}
        firstNumber={0}
        height={board.height}
        marksClashes
        after={(cube) => (
          <>
            <Button label={`Turn cube ${cube}`} onClick={() => act({ type: "turn", cube })}>
              Turn
            </Button>
            <Button label={`Flip cube ${cube}`} onClick={() => act({ type: "flip", cube })}>
              Flip
            </Button>
          </>
        )}
      />
      <small>
        Turn brings the right face to the front, and Flip stands a cube on its head. A ! marks a
        colour that its side shows twice. The stack ends at the dashed line.
      </small>
    </>
  ),

  Edit: ({ board, act }) =>
    board && (
      <>
        <p>
          Give each cube its four colours, as numbers, in order around it. Cube 0 is stacked first.
        </p>
        <table class="stack">
          <thead>
            <tr>
              <th>cube</th>
              {FACE_NAMES.slice(0, 4).map((name) => (
                <th key={name}>{name}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {board.given.map((faces, cube) => (
              <tr key={cube}>
                <th scope="row">{cube}</th>
                {faces.map((it, face) => (
                  <td key={face} class="painted" style={painted(it)}>
                    <Field
                      label={`Cube ${cube}, ${FACE_NAMES[face]}`}
                      value={it.colour}
                      onCommit={(colour) => act({ type: "paint", cube, face, colour })}
                    />
                  </td>
                ))}
                <td>
                  <Button
                    label={`Remove cube ${cube}`}
                    onClick={() => act({ type: "remove", cube })}
                  >
                    Remove
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="row">
          <Button onClick={() => act({ type: "add" })}>Add a cube</Button>
        </div>
      </>
    ),

  Solution: ({ board, advice }) => (
    <Stack
      cubes={board.shown}
      firstNumber={0}
      height={board.height}
      after={(cube) =>
        inObstacle(advice?.obstacle, cube) ?? (cube >= board.height && <small>left over</small>)
      }
    />
  ),
};
