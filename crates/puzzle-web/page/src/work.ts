// The page's state, and the steps by which it may change. The engine sees each game before the user does.

import type { Desk, Entry, Game, View } from "./desk";
import * as Desks from "./desk";
import { type Engine, Refusal, Stopped } from "./engine";
import { followUp } from "./follow-up";
import type { Known, Shown } from "./protocol";
import type { Findings, State } from "./state";
import { Storage } from "./storage";
import { type About, Tasks } from "./tasks";

interface Listener {
  onChange(): void;
  /** Called after a change that a reload must find. */
  onKeep(isStepForBack: boolean): void;
}

export class Work {
  state: State;
  readonly tasks: Tasks;
  private readonly storage = new Storage((safety) => this.set({ safety }));
  /** As they were when the present task began. The user may go on typing while the engine works. */
  private desksBefore: State["desks"] = {};

  constructor(
    engine: Engine,
    puzzle: string,
    private readonly listener: Listener,
  ) {
    this.state = { puzzle, desks: {}, wantsHints: false, findings: {}, safety: "kept" };
    this.tasks = new Tasks(engine, {
      onJob: (job) => this.set({ job }),
      onProblem: (problem) => this.set({ problem }),
      knownOf: (puzzle) => this.deskOf(puzzle).known,
      onKnown: (known) => this.remember(known),
      followUp: () => followUp(this),
    });
  }

  get desk(): Desk {
    return this.deskOf(this.state.puzzle);
  }

  get about(): About {
    const onStop = (): void => this.find({ isRestStopped: true });
    return { puzzle: this.state.puzzle, text: this.desk.game.input, onStop };
  }

  /** The view in which a changed game is shown. */
  get boardView(): View {
    return this.desk.view === "edit" ? "edit" : "play";
  }

  deskOf(puzzle: string): Desk {
    return Desks.deskIn(this.state.desks, puzzle);
  }

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.listener.onChange();
  }

  find(findings: Findings): void {
    this.set({ findings: { ...this.state.findings, ...findings } });
  }

  /** Makes a change that a reload must find. One of the puzzle or the view is a step for Back. */
  keep(changes: Partial<State>, mayPush = true): void {
    const [puzzleBefore, viewBefore] = [this.state.puzzle, this.desk.view];
    this.set(changes);
    const { puzzle, desks, wantsHints } = this.state;
    this.storage.save({ puzzle, desks, wantsHints });
    this.listener.onKeep(mayPush && (puzzle !== puzzleBefore || this.desk.view !== viewBefore));
  }

  changeDesk(changes: Partial<Desk>): void {
    const { puzzle, desks } = this.state;
    this.keep({ desks: { ...desks, [puzzle]: { ...this.desk, ...changes } } });
  }

  /** A change that is no step for Undo. */
  changeGame(changes: Partial<Game>): void {
    this.changeDesk({ game: { ...this.desk.game, ...changes } });
  }

  /** Keeps what is being typed. The next task, whatever it is, enters it first. */
  type(puzzle: string, name: string, entry: Entry): void {
    // A field reports a change when it is taken off the screen, too.
    if (puzzle !== this.state.puzzle) return;
    this.changeDesk({ entries: { ...this.desk.entries, [name]: entry } });
  }

  /** Queues a task. What is typed in the fields is entered first, so that the task sees it. */
  run(task: () => Promise<void> | void): void {
    this.tasks.run(async () => {
      this.set({ problem: undefined, link: undefined, question: undefined });
      await this.enterWhatIsTyped();
      this.desksBefore = this.state.desks;
      await task();
    });
  }

  /** Each entry becomes part of the input, or else stays in its fields with today's reason. */
  async enterWhatIsTyped(): Promise<void> {
    // Those that were refused come last, since another may have mended them.
    const all = Object.entries(this.desk.entries);
    all.sort(([, one], [, other]) => Number("problem" in one) - Number("problem" in other));
    for (const [name, entry] of all.filter(([, it]) => !it.isTooSlow)) {
      this.desksBefore = this.state.desks;
      const reply = await this.show(this.state.puzzle, this.desk.game, entry.action).catch(
        (error: Error) => error,
      );
      // The user may have gone on typing meanwhile.
      const { [name]: latest, ...others } = this.desk.entries;
      const isLatest = latest === entry;
      if (reply instanceof Error) {
        const problem = reply.message || "That was stopped.";
        const refused = { ...entry, problem, isTooSlow: !(reply instanceof Refusal) };
        if (isLatest) this.type(this.state.puzzle, name, refused);
      } else {
        const { entries } = this.desk;
        this.advance(reply, this.desk.view);
        this.changeDesk({ entries: isLatest ? others : entries });
      }
    }
  }

  async show(puzzle: string, { input, position }: Game, action?: object): Promise<Shown> {
    const played = await this.tasks.ask("play", { position, action }, { puzzle, text: input });
    return { input, ...played } as Shown;
  }

  /** Shows a desk. If the engine refuses its game, nothing changes. */
  async visit(puzzle: string, desk: Desk, mayPush = true): Promise<void> {
    const { shown } = this.state;
    const isShown = shown && puzzle === this.state.puzzle && desk.game === this.desk.game;
    this.arrive(puzzle, desk, isShown ? shown : await this.show(puzzle, desk.game), mayPush);
  }

  /** Goes to a puzzle. If its input is refused, that goes to the editor's box, and Undo keeps the rest. */
  async visitAnyhow(puzzle: string): Promise<void> {
    const desk = this.deskOf(puzzle);
    try {
      await this.visit(puzzle, desk);
    } catch (error) {
      if (error instanceof Stopped && this.state.shown) throw error;
      const shown = await this.show(puzzle, {});
      const fresh = Desks.advanced(desk, Desks.changed(desk.game, shown));
      const draft = {
        draft: desk.game.input ?? "",
        isDraftUnread: true,
        draftProblem: (error as Error).message,
      };
      const isKept = error instanceof Refusal && !desk.isDraftUnread;
      this.arrive(puzzle, { ...fresh, view: isKept ? "edit" : "play" }, shown);
      if (isKept) this.changeDesk(draft);
    }
  }

  /** Makes `desk` the present one, now that the engine has said how its game looks. */
  arrive(puzzle: string, desk: Desk, shown: Shown, mayPush = true): void {
    const before = Desks.deskIn(this.desksBefore, puzzle);
    const typed = Desks.withTyping(desk, before, this.deskOf(puzzle));
    const game = { ...desk.game, input: shown.input, position: shown.position ?? undefined };
    const desks = { ...this.state.desks, [puzzle]: Desks.inFitView({ ...typed, game }) };
    this.keep({ puzzle, desks, shown, findings: {} }, mayPush);
  }

  /** Goes on to another game of the present puzzle. */
  advance(shown: Shown, view = this.boardView, more: Partial<Game> = {}): void {
    const game = { ...Desks.changed(this.desk.game, shown), ...more };
    this.arrive(this.state.puzzle, { ...Desks.advanced(this.desk, game), view }, shown);
  }

  /** Brings back what this tab had before it was reloaded, and gives the puzzles whose work is gone. */
  async restore(): Promise<string[]> {
    const { session, lost } = await this.storage.load();
    this.set({ ...session });
    this.desksBefore = this.state.desks;
    return lost;
  }

  remember(known: Known[]): void {
    const desk = known.reduce(Desks.withKnown, this.desk);
    if (desk !== this.desk) this.changeDesk(desk);
  }
}
