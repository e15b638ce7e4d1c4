// All that the user can do to the present puzzle.

import type { Desk, Entry, View } from "./desk";
import * as Desks from "./desk";
import type { Engine } from "./engine";
import { History } from "./history";
import { Opening } from "./opening";
import type { Fix, Offer, Standing } from "./protocol";
import { copyLink } from "./sharing";
import type { State } from "./state";
import { Work } from "./work";

export class Store {
  readonly opening: Opening;
  private readonly work: Work;

  constructor(engine: Engine, firstPuzzle: string, onChange: (store: Store) => void) {
    this.work = new Work(engine, firstPuzzle, {
      onChange: () => onChange(this),
      onKeep: (isStepForBack) => history.record(isStepForBack),
    });
    this.opening = new Opening(this.work);
    const history = new History(this.work);
    history.start();
  }

  get state(): State {
    return this.work.state;
  }

  get desk(): Desk {
    return this.work.desk;
  }

  stop(): void {
    this.work.tasks.stop();
  }

  choosePuzzle(puzzle: string): void {
    this.run((work) => work.visitAnyhow(puzzle));
  }

  chooseView(view: View): void {
    this.run(async (work) => {
      const { desk } = this;
      if (Desks.refusalOf(desk)) return;
      const readsDraft = view === "answer" || (view === "play" && desk.view === "edit");
      if (desk.isDraftUnread && readsDraft) return this.opening.readDraft(view);
      if (view === "answer" && desk.view === view) this.forgetStop();
      await work.visit(this.state.puzzle, { ...this.desk, view });
    });
  }

  /** Solves again: to the end, or until it has got as far as `before`. */
  solve(before?: Standing): void {
    this.run((work) => {
      work.set({ findings: {} });
      if (!before) return this.forgetStop();
      const { best: until, bound } = before;
      work.changeGame({ solve: { ...this.desk.game.solve, until, bound } });
    });
  }

  /** A move, or a change to the puzzle. */
  act(puzzle: string, action: object): void {
    this.run(async (work) => {
      // The board that was tapped may have been on its way out.
      if (puzzle !== this.state.puzzle || Desks.refusalOf(this.desk)) return;
      work.advance(await work.show(puzzle, this.desk.game, action));
    });
  }

  type(puzzle: string, name: string, entry: Entry): void {
    this.work.type(puzzle, name, entry);
  }

  /** Enters what is typed and drops any question, by way of a task with nothing else to do. */
  enter(): void {
    this.run(() => {});
  }

  /** Goes to a position of the same puzzle, or else to its start. */
  moveTo(position?: unknown): void {
    this.run(async (work) =>
      work.advance(await work.show(this.state.puzzle, { ...this.desk.game, position })),
    );
  }

  load(input: string): void {
    this.run(async (work) => work.advance(await work.show(this.state.puzzle, { input })));
  }

  /** Takes a suggestion, and solves what it leads to. */
  mend({ input, ...mend }: Fix): void {
    this.run(async (work) =>
      work.advance(await work.show(this.state.puzzle, { input }), "answer", { mend }),
    );
  }

  newPuzzle(): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.run(async (work) => work.advance(await work.tasks.ask("new", { seed }, work.about)));
  }

  travel(to: "past" | "future"): void {
    this.run(async (work) => {
      const { desk } = this;
      if (to === "past" && Desks.refusalOf(desk)) return work.changeDesk({ entries: {} });
      const next = Desks.travelled(desk, to);
      if (next === desk) return;
      const isOtherTable = next.game.table && !Desks.isSameTable(next.game, desk.game);
      const view = isOtherTable ? "table" : work.boardView;
      await work.visit(this.state.puzzle, { ...next, view });
    });
  }

  toggleHints(): void {
    this.run((work) => work.keep({ wantsHints: !this.state.wantsHints, findings: {} }));
  }

  /** Makes a stopped table again, with or without the case at which it was stopped. */
  resumeTable(skips: boolean): void {
    this.run((work) => {
      const { table } = this.desk.game;
      if (!table) return;
      const { done: index, best, bound } = table.outcome?.stoppedAt ?? {};
      const skipped = { index: index ?? 0, best: best ?? undefined, bound: bound ?? undefined };
      const more = skips && index !== undefined ? [skipped] : [];
      work.changeGame({ table: { cases: table.cases, skipped: [...table.skipped, ...more] } });
    });
  }

  searchLonger(): void {
    this.run(async (work) => {
      const fields = { until: Desks.untilOf(this.desk, this.state.shown?.key), isPatient: true };
      work.find({ advice: await work.tasks.ask("advise", fields, work.about) });
    });
  }

  count(): void {
    this.run(async (work) => void (await work.tasks.ask("count", {}, work.about)));
  }

  /** Makes a file of the answer, and hands it on. */
  makeFile({ kind }: Offer, onMade: (bytes: BlobPart) => void): void {
    this.run(async (work) => {
      const until = Desks.untilOf(this.desk, this.state.shown?.key);
      onMade(await work.tasks.ask("file", { kind, until }, work.about));
    });
  }

  copyLink(): Promise<void> {
    return copyLink(this.work);
  }

  keepStep(puzzle: string, step: number): void {
    const { solve } = this.desk.game;
    if (puzzle !== this.state.puzzle || step === solve?.step) return;
    this.work.set({ link: undefined });
    this.work.changeGame({ solve: { ...solve, step } });
  }

  private forgetStop(): void {
    const { solve } = this.desk.game;
    if (solve?.stoppedAt || solve?.until !== undefined) this.work.changeGame({ solve: undefined });
  }

  private run(task: (work: Work) => Promise<void> | void): void {
    this.work.run(() => task(this.work));
  }
}
