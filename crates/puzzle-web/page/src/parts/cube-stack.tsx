import type { StackAction, StackBoard } from "../engine-types";
import { Fields } from "../fields";
import { Button } from "../widgets";
import type { Part } from "./part";
import { FACE_NAMES, inObstacle, Stack } from "./stack";
import { painted } from "./tower";

const MOVES = "Turn brings the right face to the front, and Flip stands a cube on its head.";

export const cubeStack: Part<StackBoard, StackAction> = {
  title: "Cube stack",
  example: "front = [1,1,3], right = [2,3,2], back = [3,2,1], left = [1,2,3]",

  Play: ({ board, hint, act }) => (
    <>
      <Stack
        board={board}
        firstNumber={0}
        height={board.height}
        moves={{
          names: ["Turn", "Flip"],
          hinted: hint?.next,
          onMove: (move, cube) => act({ type: move === 0 ? "turn" : "flip", cube }),
        }}
      />
      <small>
        {MOVES} A ! marks a colour that its side shows twice. The stack ends at the dashed line.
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
                    <Fields<StackAction>
                      fields={[{ label: `Cube ${cube}, ${FACE_NAMES[face]}`, value: it.colour }]}
                      action={([colour = ""]) => ({ type: "paint", cube, face, colour })}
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
    <>
      <Stack
        board={board}
        firstNumber={0}
        height={board.height}
        remark={(cube) =>
          cube >= board.height
            ? (inObstacle(advice?.obstacle, cube) ?? <small>left over</small>)
            : advice?.obstacle?.includes(cube) && (
                <>
                  <small>{board.held[cube]?.moves}</small> {inObstacle(advice.obstacle, cube)}
                </>
              )
        }
      />
      <small>
        Each cube must show the four colours of its row. The moves beside it lead there from the way
        it was entered. {MOVES}
      </small>
    </>
  ),
};
