// Making a link to the present state, and opening one.

import * as Desks from "./desk";
import { Refusal, Stopped } from "./engine";
import { addressOf, type Place, placeOf, readLink, TOO_LARGE, writeLink } from "./link";
import type { Shown } from "./protocol";
import type { Work } from "./work";

export async function copyLink(work: Work): Promise<void> {
  // A field that was just left may not have reached the engine yet.
  while (!work.tasks.isSettled) await new Promise(requestAnimationFrame);
  if (Desks.refusalOf(work.desk)) return;
  const link = writeLink(placeOf(work.state.puzzle, work.desk));
  if (link === TOO_LARGE) {
    work.set({ problem: "This is too large for a link. Pass on its file instead." });
    return;
  }
  const address = addressOf(link);
  work.set({ link: { address, isCopied: false }, problem: undefined });
  // Where the clipboard is closed to the page, the link is still shown.
  await navigator.clipboard?.writeText(address).then(
    () => work.set({ link: { address, isCopied: true } }),
    () => {},
  );
}

/** A link is a step for Undo, like any other change. */
export async function openLink(work: Work, link: string, mayPush: boolean): Promise<void> {
  let place: Place;
  let shown: Shown;
  try {
    place = readLink(link);
    shown = await work.show(place.puzzle, place);
  } catch (error) {
    const cause = error instanceof Stopped ? "it was stopped" : (error as Error).message;
    throw new Refusal(`This link cannot be opened: ${cause}`);
  }
  const { puzzle, view, step, until, bound, cases } = place;
  const desk = work.deskOf(puzzle);
  const game = Desks.changed(desk.game, shown);
  if (view === "answer") game.solve = { ...game.solve, step, until, bound };
  if (cases && !Desks.isSameText(cases, game.table?.cases)) game.table = { cases, skipped: [] };
  work.arrive(
    puzzle,
    { ...Desks.withNothingTyped(Desks.advanced(desk, game)), view },
    shown,
    mayPush,
  );
}
