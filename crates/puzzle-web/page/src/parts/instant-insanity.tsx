import { useState } from "preact/hooks";
import type { CubesAction, CubesBoard } from "../engine-types";
import { Board, Button, Notes } from "../widgets";
import type { Part } from "./part";
import { FACE_NAMES, inObstacle, painted, Stack } from "./stack";

export const instantInsanity: Part<CubesBoard, CubesAction> = {
  title: "Instant Insanity",
  example: "GW BR RR / RG BB WG / WR WB GR / BR GW BW",

  Play: ({ board, act }) => (
    <>
      <Stack
        cubes={board.shown}
        firstNumber={1}
        marksClashes
        after={(cube) => (
          <>
            <Button label={`Turn cube ${cube + 1}`} onClick={() => act({ type: "turn", cube })}>
              Turn
            </Button>
            <Button label={`Tip cube ${cube + 1}`} onClick={() => act({ type: "tip", cube })}>
              Tip
            </Button>
          </>
        )}
      />
      <small>Turn brings the right face to the front. Tip brings the top to the front.</small>
    </>
  ),

  Edit: function Edit({ board, notes, act, load }) {
    const [chosen, choose] = useState<string>();
    if (!board) return null;
    const brush = Math.max(
      board.palette.findIndex(({ colour }) => colour === chosen),
      0,
    );
    return (
      <>
        <p>Pick a colour, and tap the faces that have it.</p>
        <Board kind="palette" label="Colours">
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
              <Board kind="net" label={`Cube ${cube + 1}`}>
                <b>Cube {cube + 1}</b>
                {faces.map((it, face) => (
                  <button
                    key={face}
                    type="button"
                    class="face"
                    style={{ ...painted(it), gridArea: FACE_NAMES[face] }}
                    aria-label={`Cube ${cube + 1}, ${FACE_NAMES[face]}: ${it.colour}`}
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
        <Notes notes={notes} />
        <div class="row">
          <Button onClick={() => act({ type: "add" })}>Add a cube</Button>
          <Button onClick={() => act({ type: "shorten" })}>One fewer</Button>
          <Button onClick={() => load("1967")}>The 1967 set</Button>
        </div>
      </>
    );
  },

  Solution: ({ board, advice }) => (
    <Stack
      cubes={board.shown}
      firstNumber={1}
      after={(cube) => inObstacle(advice?.obstacle, cube)}
    />
  ),
};
