// Opens pastes, files and the text in the editor's box. Only a link, or the user, changes the puzzle.

import type { View } from "./desk";
import * as Desks from "./desk";
import { linkIn } from "./link";
import { partOf } from "./parts";
import type { Text } from "./protocol";
import { type Attempt, attempt, attemptsOfOthers, type Reading, textOf } from "./reading";
import { openLink } from "./sharing";
import type { Work } from "./work";

/** A longer text would make a text box slow, so it is opened at once and never put there. */
export const MOST_LETTERS_IN_A_BOX = 200_000;

/** Where a text comes from: the editor's box, elsewhere in the editor, or anywhere else. */
export type Origin = "box" | "editor" | "page";

/** A text on its way in. */
export interface Incoming {
  cases: Text;
  origin: Origin;
  /** The view to show it in. */
  view: View;
}

/** What the user is asked when a text is refused, or could be for several puzzles. */
export interface Question extends Incoming {
  own: Attempt;
  others: Attempt[];
}

const pasted = (text: string): Text => ({ name: "Pasted cases", text });

export class Opening {
  constructor(private readonly work: Work) {}

  files(files: File[], origin: Origin): void {
    const { work } = this;
    work.run(async () =>
      this.route({ cases: await textOf(files, work.tasks), origin, view: "play" }),
    );
  }

  paste(text: string, origin: Origin): void {
    this.work.run(() => this.route({ cases: pasted(text), origin, view: "play" }));
  }

  keepDraft(puzzle: string, draft: string): void {
    if (puzzle !== this.work.state.puzzle) return;
    this.work.set({ problem: undefined, question: undefined });
    this.work.changeDesk({ draft, isDraftUnread: draft.trim() !== "", draftProblem: undefined });
  }

  openDraft(): void {
    this.work.run(() => this.readDraft("play"));
  }

  /** Part of a task. */
  readDraft(view: View): Promise<void> {
    return this.route({ cases: pasted(this.work.desk.draft), origin: "box", view });
  }

  /** Reads the text of a question again, with more said of how. */
  retry({ cases, origin, view }: Question, manner: Partial<Text>): void {
    this.work.run(() => this.route({ cases: { ...cases, ...manner }, origin, view }));
  }

  /** Takes a text to the puzzle that the user has chosen, which may only nearly read it. */
  choose({ cases, view }: Question, chosen: Attempt): void {
    const { work } = this;
    work.run(async () => {
      if ("input" in chosen) return this.open(chosen, { cases, origin: "page", view });
      const desk = work.deskOf(chosen.puzzle);
      const fitsBox =
        !desk.isDraftUnread && !cases.files && cases.text.length <= MOST_LETTERS_IN_A_BOX;
      await work.visit(chosen.puzzle, { ...desk, view: "edit" });
      if (fitsBox) this.keepDraft(chosen.puzzle, cases.text);
      await this.route({ cases, origin: fitsBox ? "box" : "editor", view });
    });
  }

  row(cases: Text, index: number): void {
    const { work } = this;
    work.run(async () => {
      if (work.desk.isDraftUnread)
        return work.visit(work.state.puzzle, { ...work.desk, view: "edit" });
      const reading = await attempt(cases, work.state.puzzle, work.tasks, index);
      if (!("input" in reading)) throw new Error(reading.message);
      const { input, notes } = reading;
      const { table } = work.desk.game;
      const shown = await work.show(reading.puzzle, { input: input ?? undefined });
      work.advance(shown, "answer", { notes, table: table && { ...table, row: index } });
    });
  }

  private async route(incoming: Incoming): Promise<void> {
    const { work } = this;
    const { cases, origin } = incoming;
    const { puzzle } = work.state;
    const link = linkIn(cases.text);
    if (link && !cases.text.trim().includes("\n")) return this.follow(link, origin);
    const own = await attempt(cases, puzzle, work.tasks);
    if (link && "message" in own) return this.follow(link, origin);
    const all = origin === "page" ? await attemptsOfOthers(cases, own.puzzle, work.tasks) : [];
    const others = all.filter((it) => "input" in it || (it.isNear && !("input" in own)));
    if ("input" in own && others.length === 0) return this.open(own, incoming);
    if (origin === "box" && "message" in own) await this.refuseDraft(own.message);
    work.set({ question: { ...incoming, own, others } });
  }

  private async follow(link: string, origin: Origin): Promise<void> {
    const { work } = this;
    const { puzzle } = work.state;
    if (origin !== "box") return openLink(work, link, true);
    try {
      await openLink(work, link, true);
    } catch (error) {
      return this.refuseDraft((error as Error).message);
    }
    const read = { ...work.deskOf(puzzle), isDraftUnread: false };
    work.keep({ desks: { ...work.state.desks, [puzzle]: read } });
  }

  private async refuseDraft(draftProblem: string): Promise<void> {
    const { work } = this;
    await work.visit(work.state.puzzle, { ...work.desk, view: "edit" });
    work.changeDesk({ draftProblem });
  }

  /** Makes a case the present game, and shows the table if there is one. */
  private async open(reading: Reading, { cases, origin, view: wanted }: Incoming): Promise<void> {
    const { work } = this;
    const { puzzle, input, hasTable } = reading;
    let shown = await work.show(puzzle, input === null ? work.deskOf(puzzle).game : { input });
    const before = origin === "page" ? undefined : work.state.shown;
    const text = hasTable || origin !== "box" ? undefined : cases.text;
    const kept = before && partOf(puzzle).afterReading?.(before.settings, shown.settings, text);
    if (kept?.action) shown = await work.show(puzzle, shown, kept.action);
    const desk = work.deskOf(puzzle);
    const notes = kept ? [kept.note, ...reading.notes] : reading.notes;
    const game = { ...Desks.changed(desk.game, shown), notes };
    if (hasTable) game.table = { cases, skipped: [], note: kept?.note };
    const view = hasTable ? "table" : shown.board ? wanted : "answer";
    work.arrive(puzzle, { ...Desks.withNothingTyped(Desks.advanced(desk, game)), view }, shown);
  }
}
