// What the page itself reads of the data for the viewer.

export interface Scene {
  flat: boolean;
  /** Which end of a toy to start from. */
  start: string | null;
  /** A toy's moves, each with the number of cubes that are laid after it. */
  moves: { shown: number }[] | null;
}

/** How many cells of the path the viewer shows at a step, or else at the one that it opens with. */
export function cellsShown({ moves }: Scene, step?: number): number | undefined {
  return moves ? moves[(step || 1) - 1]?.shown : step || undefined;
}
