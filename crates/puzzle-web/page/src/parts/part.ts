// What a puzzle brings to the page. Its boards come from the engine, and its actions go there.

import type { FunctionComponent } from "preact";
import type { Advice, Hint, Scene } from "../protocol";

export interface Part<Board, Action, Settings = null> {
  title: string;
  /** A case as someone might paste it. */
  example: string;
  Play: FunctionComponent<{
    board: Board;
    scene: Scene | null;
    hint?: Hint;
    act(action: Action): void;
  }>;
  Edit: FunctionComponent<{
    board: Board | null;
    settings: Settings;
    /** What the program would remark on reading this instance. */
    notes: string[];
    act(action: Action): void;
    load(input: string): void;
  }>;
  Solution: FunctionComponent<{ board: Board; advice?: Advice; apply(input: string): void }>;
}
