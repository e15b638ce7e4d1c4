import { useState } from "preact/hooks";
import { Board } from "../board";
import type { CubesAction, CubesBoard } from "../engine-types";
import { Button, Notes } from "../widgets";
import type { Part } from "./part";
import { FACE_NAMES, inObstacle, Stack } from "./stack";
import { painted } from "./tower";

const MOVES = "Turn brings the right face to the front. Tip brings the top to the front.";

export const instantInsanity: Part<CubesBoard, CubesAction> = {
  title: "Instant Insanity",
  example: "GW BR RR / RG BB WG / WR WB GR / BR GW BW",
  beforeFixes: "If this is a toy, check these faces. Any one of these changes gives it a solution:",

  Play: ({ board, hint, act }) => (
    <>
      <Stack
        board={board}
        firstNumber={1}
        moves={{
          names: ["Turn", "Tip"],
          hinted: hint?.next,
          onMove: (move, cube) => act({ type: move === 0 ? "turn" : "tip", cube }),
        }}
      />
      <small>{MOVES} A ! marks a colour that its side shows twice.</small>
    </>
  ),

  Edit: function Edit({ board, warning, act, load }) {
    const [chosen, choose] = useState<string>();
    if (!board) return null;
    const brush = Math.max(
      board.palette.findIndex(({ colour }) => colour === chosen),
      0,
    );
    return (
      <>
        <div class="row">
          <Button onClick={() => act({ type: "clear" })}>Start from blank faces</Button>
          <Button onClick={() => load("1967")}>The 1967 set</Button>
        </div>
        <p>Pick a colour, and tap the faces that have it.</p>
        <Board kind="palette" label="Colours" isLive>
          {board.palette.map((face, index) => (
            <button
              key={index}
              type="button"
              class="face"
              style={painted(face)}
              aria-pressed={index === brush}
              onClick={() => choose(face.colour)}
            >
              <span>{face.colour}</span>
            </button>
          ))}
        </Board>
        <div class="nets">
          {board.given.map((faces, cube) => (
            <div key={cube}>
              <Board kind="net" label={`Cube ${cube + 1}`} isLive>
                <b>Cube {cube + 1}</b>
                {faces.map((it, face) => (
                  <button
                    key={face}
                    type="button"
                    class="face"
                    style={{ ...painted(it), gridArea: FACE_NAMES[face] }}
                    aria-label={`Cube ${cube + 1}, ${FACE_NAMES[face]}: ${it.colour || "blank"}`}
                    onClick={() => act({ type: "paint", cube, face, colour: brush })}
                  >
                    <span>{it.colour}</span>
                    <small>{FACE_NAMES[face]}</small>
                  </button>
                ))}
              </Board>
            </div>
          ))}
        </div>
        <Notes notes={[warning]} />
        <div class="row">
          <Button onClick={() => act({ type: "add" })}>Add a cube</Button>
          <Button onClick={() => act({ type: "shorten" })}>One fewer</Button>
        </div>
      </>
    );
  },

  Solution: ({ board, advice }) => {
    const isSolved = !board.shown.flat().some((face) => face.clashes);
    return (
      <>
        <Stack
          board={board}
          firstNumber={1}
          remark={(cube) => inObstacle(advice?.obstacle, cube) ?? (!isSolved && " ")}
        />
        {isSolved && (
          <small>Hold each cube as it was entered, and make the moves beside it. {MOVES}</small>
        )}
      </>
    );
  },
};
