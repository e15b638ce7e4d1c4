import type { ComponentChildren } from "preact";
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
    if (board.shown.flat().some((face) => face.clashes)) {
      const remark = (cube: number): ComponentChildren => inObstacle(advice?.obstacle, cube) ?? " ";
      return <Stack board={board} firstNumber={1} remark={remark} />;
    }
    const held = board.held.map((it) => ({ ...it, hold: FACE_NAMES.map((_, face) => face) }));
    return (
      <>
        <p>
          Each cube must show these four colours. Start with its front and back, and spin it for the
          others. The top and the bottom do not matter.
        </p>
        <Stack board={board} firstNumber={1} remark={() => " "} />
        <details>
          <summary>How to get there by moves</summary>
          <p>First hold each cube so, and then make the moves beside it. {MOVES}</p>
          <Stack board={{ ...board, shown: board.given, held }} firstNumber={1} />
          <p>
            If your cube has these four sides but its top and bottom the other way round, it is a
            mirror image. Tip that one the other way, so that its bottom comes to the front.
          </p>
        </details>
      </>
    );
  },
};
