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

  Play: ({ board, scene, hint, act }) => (
    <div class="beside">
      <Layers layers={board} hinted={hint?.next} onTap={(cell) => act({ type: "tap", cell })} />
      {scene && !scene.flat && <Viewer scene={scene} />}
    </div>
  ),

  Edit: function Edit({ board, settings: { sides, isClosed }, act }) {
    const [chosen, choose] = useState<Mark>("blocked");
    const mark = isClosed ? "blocked" : chosen;
    return (
      <>
        <div class="row">
          <Sides sides={sides} onResize={(typed) => act({ type: "resize", sides: typed })} />
          <Button isPressed={isClosed} onClick={() => act({ type: "close", isClosed: !isClosed })}>
            Loop
          </Button>
        </div>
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

  Solution: ({ board }) => <Layers layers={board} />,
};
