// What a puzzle brings to the page. Its boards come from the engine, and its actions go there.

import type { FunctionComponent } from "preact";
import type { Advice, Fix, Hint, Scene } from "../protocol";

export interface Part<Board, Action, Settings = null> {
  title: string;
  /** A case as someone might paste it. */
  example: string;
  /** What to say of the changes that are suggested after a "no", if the advice does not. */
  beforeFixes?: string;
  /**
   * What to do and say when a text from the editor has other settings than the editor showed. `typed`
   * is the text, if it is one case from the box.
   */
  afterReading?(
    before: Settings,
    now: Settings,
    typed?: string,
  ): { note: string; action?: Action } | undefined;
  Play: FunctionComponent<{
    board: Board;
    scene: Scene | null;
    /** What the scene is of, if it is not the position. */
    example: string | null;
    hint?: Hint;
    act(action: Action): void;
  }>;
  Edit: FunctionComponent<{
    board: Board | null;
    settings: Settings;
    /** What is missing from the instance, or looks like a slip. */
    warning: string | null;
    mended?: number | null;
    act(action: Action): void;
    load(input: string): void;
  }>;
  Solution: FunctionComponent<{
    board: Board;
    advice?: Advice;
    /** How many cells of a path the viewer shows. */
    shown?: number;
    /** The item that a suggestion has changed. */
    mended?: number | null;
    mend(fix: Fix): void;
  }>;
}
