// The page's state, and all that can be done to it.
//
// Each puzzle has a desk, which holds the user's work. An entry of the browser's history holds only a
// puzzle and a view, so Back and Forward cannot lose any of it.

import * as Address from "../../../puzzle-draw/src/path/viewer/address.js";
import * as Desks from "./desk";
import { type Desk, EMPTY_DESK, type Entry, type Game, type View } from "./desk";
import { type Engine, Refusal, Stopped } from "./engine";
import { followUp } from "./follow-up";
import { addressOf, linkIn, type Place, placeOf, readLink, TOO_LARGE, writeLink } from "./link";
import { partOf } from "./parts";
import type { Fix, Offer, Shown, Text } from "./protocol";
import { type Reading, read, readings, textOf } from "./reading";
import type { Findings, State } from "./state";
import { Storage } from "./storage";
import { type About, Tasks } from "./tasks";

export class Store {
  state: State;
  readonly tasks: Tasks;
  private readonly address = Address.keepInAddress((entry) => this.navigate(entry));
  private readonly storage = new Storage((safety) => this.set({ safety }));
  /** While the page lags behind the browser's history, it must not write there. */
  private navigationsAhead = 0;
  /** As they were when the present task began. The user may go on typing while the engine works. */
  private desksBefore: State["desks"] = {};

  constructor(
    engine: Engine,
    firstPuzzle: string,
    private readonly onChange: (store: Store) => void,
  ) {
    this.state = {
      puzzle: firstPuzzle,
      desks: {},
      wantsHints: false,
      findings: {},
      safety: "kept",
    };
    this.tasks = new Tasks(engine, {
      onJob: (job) => this.set({ job }),
      onProblem: (problem) => this.set({ problem }),
      followUp: () =>
        followUp({
          ...this.state,
          desk: this.desk,
          tasks: this.tasks,
          find: (findings) => this.find(findings),
          keep: (changes) => this.changeGame(changes),
        }),
    });
    this.navigate(this.address.first, true);
  }

  get desk(): Desk {
    return this.deskOf(this.state.puzzle);
  }

  choosePuzzle(puzzle: string): void {
    this.run(() => this.visit(puzzle, this.deskOf(puzzle)));
  }

  chooseView(view: View): void {
    this.run(async () => {
      const { desk } = this;
      if (Desks.refusalOf(desk)) return;
      if (desk.view === "edit" && desk.isDraftUnread && (view === "play" || view === "answer")) {
        return this.readDraft(view);
      }
      if (view === "answer" && desk.view === view) this.forgetStop();
      await this.visit(this.state.puzzle, { ...this.desk, view });
    });
  }

  /** Solves again: to the end, or `until` the best is that. */
  solve(until?: number): void {
    this.run(() => {
      this.set({ findings: {} });
      if (until === undefined) this.forgetStop();
      else this.changeGame({ solve: { ...this.desk.game.solve, until } });
    });
  }

  /** A move, or a change to the puzzle. */
  act(puzzle: string, action: object): void {
    this.run(async () => {
      // The board that was tapped may have been on its way out.
      if (puzzle !== this.state.puzzle || Desks.refusalOf(this.desk)) return;
      this.advance(await this.show(puzzle, this.desk.game, action));
    });
  }

  /** Keeps what is being typed. The next task, whatever it is, enters it first. */
  type(puzzle: string, name: string, entry: Entry): void {
    // A field reports a change when it is taken off the screen, too.
    if (puzzle !== this.state.puzzle) return;
    this.changeDesk({ entries: { ...this.desk.entries, [name]: entry } });
  }

  /** Enters what is typed, by way of a task with nothing else to do. */
  enter(): void {
    this.run(() => {});
  }

  /** Goes to a position of the same puzzle, or else to its start. */
  moveTo(position?: unknown): void {
    this.run(async () =>
      this.advance(await this.show(this.state.puzzle, { ...this.desk.game, position })),
    );
  }

  load(input: string): void {
    this.run(async () => this.advance(await this.show(this.state.puzzle, { input })));
  }

  /** Takes a suggestion, and solves what it leads to. */
  mend({ input, ...mend }: Fix): void {
    this.run(async () =>
      this.advance(await this.show(this.state.puzzle, { input }), "answer", { mend }),
    );
  }

  newPuzzle(): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.run(async () => this.advance(await this.tasks.ask("new", { seed }, this.about)));
  }

  travel(to: "past" | "future"): void {
    this.run(async () => {
      const { desk } = this;
      if (to === "past" && Desks.refusalOf(desk)) return this.changeDesk({ entries: {} });
      const next = Desks.travelled(desk, to);
      if (next === desk) return;
      const isOtherTable = next.game.table && !Desks.isSameTable(next.game, desk.game);
      const view = isOtherTable ? "table" : this.boardView;
      await this.visit(this.state.puzzle, { ...next, view });
    });
  }

  toggleHints(): void {
    this.run(() => this.keep({ wantsHints: !this.state.wantsHints, findings: {} }));
  }

  openFile(file: File, isFromEditor: boolean): void {
    this.run(async () => this.route(await textOf(file, this.tasks), isFromEditor));
  }

  openPaste(text: string, isFromEditor: boolean): void {
    this.run(() => this.openText(text, isFromEditor));
  }

  keepDraft(puzzle: string, draft: string): void {
    if (puzzle !== this.state.puzzle) return;
    this.changeDesk({ draft, isDraftUnread: draft.trim() !== "" });
  }

  openDraft(): void {
    this.run(() => this.readDraft("play"));
  }

  /** Opens one of several readings of a text, or none. */
  choose(reading?: Reading): void {
    const view = this.state.choices?.view ?? "play";
    this.run(() => reading && this.open(reading, view));
  }

  openRow(cases: Text, index: number): void {
    this.run(async () => {
      await this.open(await read(cases, this.state.puzzle, this.tasks, index), "answer");
    });
  }

  /** Makes a stopped table again, with or without the case at which it was stopped. */
  resumeTable(skips: boolean): void {
    this.run(() => {
      const { table } = this.desk.game;
      const { done: index, best = null, bound = null } = table?.outcome?.stoppedAt ?? {};
      if (!table) return;
      const more = skips && index !== undefined ? [{ index, best, bound }] : [];
      this.changeGame({ table: { cases: table.cases, skipped: [...table.skipped, ...more] } });
    });
  }

  searchLonger(): void {
    this.run(async () => {
      const fields = { until: this.desk.game.solve?.until, isPatient: true };
      this.find({ advice: await this.tasks.ask("advise", fields, this.about) });
    });
  }

  count(): void {
    this.run(async () => this.find({ count: await this.tasks.ask("count", {}, this.about) }));
  }

  /** Makes a file of the answer, and hands it on. */
  makeFile({ kind }: Offer, onMade: (bytes: BlobPart) => void): void {
    this.run(async () => {
      const { until } = this.desk.game.solve ?? {};
      onMade(await this.tasks.ask("file", { kind, until }, this.about));
    });
  }

  async copyLink(): Promise<void> {
    // A field that was just left may not have reached the engine yet.
    while (!this.tasks.isSettled) await new Promise(requestAnimationFrame);
    if (Desks.refusalOf(this.desk)) return;
    const link = writeLink(placeOf(this.state.puzzle, this.desk));
    if (link === TOO_LARGE) {
      this.set({ problem: "This is too large for a link. Pass on its file instead." });
      return;
    }
    const address = addressOf(link);
    this.set({ link: { address, isCopied: false }, problem: undefined });
    // Where the clipboard is closed to the page, the link is still shown.
    await navigator.clipboard?.writeText(address).then(
      () => this.set({ link: { address, isCopied: true } }),
      () => {},
    );
  }

  keepStep(puzzle: string, step: number): void {
    const { solve } = this.desk.game;
    if (puzzle !== this.state.puzzle || step === solve?.step) return;
    this.set({ link: undefined });
    this.changeGame({ solve: { ...solve, step } });
  }

  private deskOf(puzzle: string): Desk {
    return Desks.deskIn(this.state.desks, puzzle);
  }

  private get about(): About {
    const onStop = (): void => this.find({ isRestStopped: true });
    return { puzzle: this.state.puzzle, text: this.desk.game.input, onStop };
  }

  /** The view in which a changed game is shown. */
  private get boardView(): View {
    return this.desk.view === "edit" ? "edit" : "play";
  }

  private set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this);
  }

  private find(findings: Findings): void {
    this.set({ findings: { ...this.state.findings, ...findings } });
  }

  /** Makes a change that a reload must find. One of the puzzle or the view is a step for Back. */
  private keep(changes: Partial<State>, mayPush = true): void {
    const memory = (): string => `${this.state.puzzle} ${this.desk.view}`;
    const before = memory();
    this.set(changes);
    const { puzzle, desks, wantsHints } = this.state;
    this.storage.save({ puzzle, desks, wantsHints });
    if (this.navigationsAhead > 0) return;
    const entry = { hash: writeLink(placeOf(puzzle, this.desk)), memory: memory() };
    this.address[mayPush && entry.memory !== before ? "push" : "replace"](entry);
  }

  private changeDesk(changes: Partial<Desk>): void {
    const { puzzle, desks } = this.state;
    this.keep({ desks: { ...desks, [puzzle]: { ...this.desk, ...changes } } });
  }

  /** A change that is no step for Undo. */
  private changeGame(changes: Partial<Game>): void {
    this.changeDesk({ game: { ...this.desk.game, ...changes } });
  }

  private forgetStop(): void {
    const { solve } = this.desk.game;
    if (solve?.stoppedAt || solve?.until !== undefined) this.changeGame({ solve: undefined });
  }

  /** Queues a task. What is typed in the fields is entered first, so that the task sees it. */
  private run(task: () => Promise<void> | void): void {
    this.tasks.run(async () => {
      this.set({ problem: undefined, link: undefined, choices: undefined });
      await this.enterWhatIsTyped();
      this.desksBefore = this.state.desks;
      await task();
    });
  }

  /** Each entry becomes part of the input, or else stays in its fields with the reason. */
  private async enterWhatIsTyped(): Promise<void> {
    for (const [name, entry] of Object.entries(this.desk.entries)) {
      if (entry.problem) continue;
      this.desksBefore = this.state.desks;
      const reply = await this.show(this.state.puzzle, this.desk.game, entry.action).catch(
        (error: Error) => error.message || "That was stopped.",
      );
      // The user may have gone on typing meanwhile.
      const { [name]: latest, ...others } = this.desk.entries;
      const isLatest = latest === entry;
      if (typeof reply === "string") {
        if (isLatest) this.type(this.state.puzzle, name, { ...entry, problem: reply });
      } else {
        const { entries } = this.desk;
        this.advance(reply, this.desk.view);
        this.changeDesk({ entries: isLatest ? others : entries });
      }
    }
  }

  private async show(puzzle: string, { input, position }: Game, action?: object): Promise<Shown> {
    const played = await this.tasks.ask("play", { position, action }, { puzzle, text: input });
    return { input, ...played } as Shown;
  }

  /** Shows a desk. If the engine refuses its game, nothing changes. */
  private async visit(puzzle: string, desk: Desk, mayPush = true): Promise<void> {
    const { shown } = this.state;
    const isShown = shown && puzzle === this.state.puzzle && desk.game === this.desk.game;
    this.arrive(puzzle, desk, isShown ? shown : await this.show(puzzle, desk.game), mayPush);
  }

  /** Makes `desk` the present one, now that the engine has said how its game looks. */
  private arrive(puzzle: string, desk: Desk, shown: Shown, mayPush = true): void {
    const before = Desks.deskIn(this.desksBefore, puzzle);
    const typed = Desks.withTyping(desk, before, this.deskOf(puzzle));
    const game = { ...desk.game, input: shown.input, position: shown.position ?? undefined };
    const view = desk.view === "table" && !game.table ? "play" : desk.view;
    const desks = { ...this.state.desks, [puzzle]: { ...typed, game, view } };
    this.keep({ puzzle, desks, shown, findings: {} }, mayPush);
  }

  /** Goes on to another game of the present puzzle. */
  private advance(shown: Shown, view = this.boardView, more: Partial<Game> = {}): void {
    const game = { ...Desks.changed(this.desk.game, shown), ...more };
    this.arrive(this.state.puzzle, { ...Desks.advanced(this.desk, game), view }, shown);
  }

  private async readDraft(view: View): Promise<void> {
    const { puzzle } = this.state;
    await this.openText(this.desk.draft, true, view);
    if (this.state.choices) return;
    const read = { ...this.deskOf(puzzle), isDraftUnread: false };
    this.keep({ desks: { ...this.state.desks, [puzzle]: read } });
  }

  private openText(text: string, isFromEditor: boolean, view?: View): Promise<void> {
    const link = linkIn(text);
    if (link !== undefined) return this.openLink(link, true);
    return this.route({ name: "Pasted cases", text }, isFromEditor, view);
  }

  /** Opens a text in the puzzle that can read it, or asks which is meant. */
  private async route(cases: Text, isFromEditor: boolean, view: View = "play"): Promise<void> {
    const found = await readings(cases, this.state.puzzle, isFromEditor, this.tasks);
    if (found.length > 1) this.set({ choices: { readings: found, view } });
    else if (found[0]) await this.open(found[0], view);
  }

  /** Makes a case the present game, and shows the table if there is one. */
  private async open(reading: Reading, wanted: View): Promise<void> {
    const { puzzle, cases, input, hasTable, notes } = reading;
    const shown = await this.show(puzzle, input === null ? this.deskOf(puzzle).game : { input });
    const desk = this.deskOf(puzzle);
    const game = { ...Desks.changed(desk.game, shown), notes };
    if (hasTable) game.table = { cases, skipped: [] };
    const view = hasTable ? "table" : shown.board ? wanted : "answer";
    const opened = { ...Desks.advanced(desk, game), view, entries: {}, isDraftUnread: false };
    this.arrive(puzzle, opened, shown);
  }

  /** A link is a step for Undo, like any other change. */
  private async openLink(link: string, mayPush: boolean): Promise<void> {
    let place: Place;
    let shown: Shown;
    try {
      place = readLink(link);
      shown = await this.show(place.puzzle, place);
    } catch (error) {
      const cause = error instanceof Stopped ? "it was stopped" : (error as Error).message;
      throw new Refusal(`This link cannot be opened: ${cause}`);
    }
    const { puzzle, view, step, until, cases } = place;
    const desk = this.deskOf(puzzle);
    const game = Desks.changed(desk.game, shown);
    if (view === "answer") game.solve = { ...game.solve, step, until };
    if (cases && cases.text !== game.table?.cases.text) game.table = { cases, skipped: [] };
    this.arrive(puzzle, { ...Desks.advanced(desk, game), view }, shown, mayPush);
  }

  private navigate(entry: Address.Entry, isFirst = false): void {
    this.navigationsAhead++;
    this.run(async () => {
      try {
        if (isFirst) await this.loadStoredWork();
        await this.goTo(entry);
      } finally {
        await this.showSomething().finally(() => this.navigationsAhead--);
        this.keep({}, false);
      }
    });
  }

  /** Whatever went wrong, there is a puzzle to go on with, and Undo keeps what was there. */
  private async showSomething(): Promise<void> {
    const { puzzle, shown } = this.state;
    const startAfresh = async (): Promise<void> => this.advance(await this.show(puzzle, {}));
    if (!shown) await this.visit(puzzle, this.desk).catch(startAfresh);
  }

  private async loadStoredWork(): Promise<void> {
    const { session, lost } = await this.storage.load();
    const titles = lost.map((puzzle) => partOf(puzzle).title).join(", ");
    const problem = titles
      ? `The browser has discarded your earlier work on: ${titles}.`
      : undefined;
    this.set({ ...session, problem });
    this.desksBefore = this.state.desks;
  }

  /** Goes to an entry of the browser's history. One that the page has not seen is a link. */
  private async goTo({ hash, memory = "" }: Address.Entry): Promise<void> {
    const [puzzle = "", name] = memory.split(" ");
    const view = Desks.VIEWS.find((it) => it === name);
    const desk = this.deskOf(puzzle);
    if (view && desk !== EMPTY_DESK) await this.visit(puzzle, { ...desk, view });
    else if (hash) await this.openLink(hash, false);
    await this.enterWhatIsTyped();
  }
}
