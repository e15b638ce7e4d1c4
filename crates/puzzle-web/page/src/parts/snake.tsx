import { useState } from "preact/hooks";
import type { LayersBoard, Mark, SnakeAction, SnakeSettings } from "../engine-types";
import { Viewer } from "../viewer";
import { Button } from "../widgets";
import { Layers, Sides } from "./layers";
import type { Part } from "./part";

const TOOLS: { mark: Mark; name: string }[] = [
  { mark: "blocked", name: "Block" },
  { mark: "start", name: "Start" },
  { mark: "end", name: "End" },
];

export const snake: Part<LayersBoard, SnakeAction, SnakeSettings> = {
  title: "Snake",
  example: "5x5x7 loop",

  afterReading(before, now, typed) {
    if (before.isClosed === now.isClosed) return undefined;
    if (now.isClosed) return { note: "Loop is now on, since the text asks for one." };
    if (typed === undefined || now.hasEnds || /loop|closed|cycle/i.test(typed)) {
      return {
        note: "Loop is now off: this is read as it is written. Add “loop” to a box for one.",
      };
    }
    const note = "Loop is still on, so this is a loop. Switch it off under Enter your own.";
    return { note, action: { type: "close", isClosed: true } };
  },

  Play: ({ board, scene, example, hint, act }) => (
    <div class="beside">
      <Layers layers={board} hinted={hint?.next} onTap={(cell) => act({ type: "tap", cell })} />
      {scene && board.names[0] && (
        <figure>
          <figcaption>{example ?? "Tap a numbered cell to go back to it."}</figcaption>
          <Viewer scene={scene} />
        </figure>
      )}
    </div>
  ),

  Edit: function Edit({ board, settings, act }) {
    const { sides, isClosed, hasEnds } = settings;
    // Any change to the puzzle brings other settings, and so ends the question.
    const [askedOf, ask] = useState<SnakeSettings>();
    const close = (): void => act({ type: "close", isClosed: !isClosed });
    const [chosen, choose] = useState<Mark>("blocked");
    const mark = isClosed ? "blocked" : chosen;
    return (
      <>
        <div class="row">
          <Sides sides={sides} />
          <Button isPressed={isClosed} onClick={() => (hasEnds ? ask(settings) : close())}>
            Loop
          </Button>
        </div>
        {askedOf === settings && (
          <div class="row question" role="alert">
            A loop has no start or end, so those marks would go.
            <Button onClick={close}>Make it a loop</Button>
            <Button onClick={() => ask(undefined)}>Keep the ends</Button>
          </div>
        )}
        {board && (
          <>
            <div class="row">
              Tap a cell to mark it:
              <div class="switch">
                {TOOLS.map((tool) => (
                  <Button
                    key={tool.mark}
                    isPressed={tool.mark === mark}
                    isOff={isClosed && tool.mark !== "blocked"}
                    onClick={() => choose(tool.mark)}
                  >
                    {tool.name}
                  </Button>
                ))}
              </div>
            </div>
            <Layers layers={board} isEmpty onTap={(cell) => act({ type: "mark", cell, mark })} />
          </>
        )}
      </>
    );
  },

  Solution: ({ board, shown }) => <Layers layers={board} shown={shown} />,
};
