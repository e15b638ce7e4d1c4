// What the page itself reads of the data for the viewer.

export interface Scene {
  flat: boolean;
  /** Which end of a toy to start from. */
  start: string | null;
}
