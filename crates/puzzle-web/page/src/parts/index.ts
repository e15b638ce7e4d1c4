// The list of puzzles, by the engine's names for them.

import { cardFlip } from "./card-flip";
import { cubeStack } from "./cube-stack";
import { instantInsanity } from "./instant-insanity";
import type { Part } from "./part";
import { snake } from "./snake";
import { snakeCube } from "./snake-cube";

export const FIRST_PUZZLE = "snake";

export const PARTS: Record<string, { title: string }> = {
  snake,
  "snake-cube": snakeCube,
  "instant-insanity": instantInsanity,
  "cube-stack": cubeStack,
  "card-flip": cardFlip,
};

/** The part for a puzzle that the engine has shown. Only the part itself knows its types. */
export function partOf(puzzle: string): Part<unknown, object, unknown> {
  return PARTS[puzzle] as Part<unknown, object, unknown>;
}
