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

  Edit: function Edit({ board, settings: { sides, isClosed, hasEnds }, act }) {
    const [isAsking, setAsking] = useState(false);
    const close = (): void => {
      setAsking(false);
      act({ type: "close", isClosed: !isClosed });
    };
    const [chosen, choose] = useState<Mark>("blocked");
    const mark = isClosed ? "blocked" : chosen;
    return (
      <>
        <div class="row">
          <Sides sides={sides} />
          <Button isPressed={isClosed} onClick={() => (hasEnds ? setAsking(true) : close())}>
            Loop
          </Button>
        </div>
        {isAsking && hasEnds && (
          <div class="row question" role="alert">
            A loop has no start or end, so those marks would go.
            <Button onClick={close}>Make it a loop</Button>
            <Button onClick={() => setAsking(false)}>Keep the ends</Button>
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
