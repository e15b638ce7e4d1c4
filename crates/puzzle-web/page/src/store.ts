// The page's state, and all that can be done to it.
//
// Each thing that the user asks for is a task. Tasks run one at a time, in order, so quick taps all
// count. A new task ends any long work that is under way.

import { type Entry, keepInAddress } from "../../../puzzle-draw/src/path/viewer/address.js";
import { type Engine, Refusal, Stopped } from "./engine";
import { type Game, type Place, readLink, TOO_LARGE, type View, writeLink } from "./link";
import { readMemory, writeMemory } from "./memory";
import type { Commands, Offer, Question, Report, Shown, Text } from "./protocol";
import { type Findings, NO_TIMELINE, type State } from "./state";

const MOST_UNDOS = 200;
const MOST_MEGABYTES = 100;
/** The commands that a new task may end. */
const LONG_WORK: Partial<Record<keyof Commands, string>> = {
  hint: "Looking for a hint",
  solve: "Solving",
  advise: "Looking for the cause",
  count: "Counting",
  table: "Solving",
  file: "Making the file",
};

/** Whether a change is one that Back undoes. */
type History = "push" | "replace";

export class Store {
  state: State;
  private readonly address = keepInAddress((entry) => this.navigate(entry));
  private queue = Promise.resolve();
  private tasks = 0;
  private isInLongWork = false;
  /** While the page lags behind the browser's history, it must not write there. */
  private navigationsAhead = 0;
  /** Why the latest change to the puzzle was refused, until the user has been warned of leaving it. */
  private refusedEntry?: string;
  /** Whether the latest thing entered is text in the box for pasting, which has not been read. */
  private isDraftUnread = false;

  constructor(
    private readonly engine: Engine,
    firstPuzzle: string,
    private readonly onChange: (store: Store) => void,
  ) {
    this.state = {
      place: { puzzle: firstPuzzle, view: "play" },
      timeline: NO_TIMELINE,
      shelf: {},
      drafts: {},
      wantsHints: false,
      findings: {},
      notes: [],
    };
    this.navigate(this.address.first);
  }

  choosePuzzle(puzzle: string): void {
    this.run(async () => {
      const left = this.shelfWithPresentGame;
      const next: Place = { puzzle, view: "play", ...left[puzzle]?.game };
      const changes = { shelf: left, timeline: left[puzzle]?.timeline ?? NO_TIMELINE };
      await this.arrive(next, await this.show(next), "push", changes);
    });
  }

  chooseView(view: View, until?: number): void {
    this.run(async () => {
      const refusal = this.refusedEntry;
      this.refusedEntry = undefined;
      if (refusal) throw new Error(`${refusal}. Mend that, or press again to go on without it.`);
      if (this.isDraftUnread && view !== "edit") return this.openText(this.draft, view);
      const next = { puzzle: this.state.place.puzzle, view, until, ...this.game };
      const history = view === this.state.place.view ? "replace" : "push";
      const { shown, notes } = this.state;
      if (shown) await this.arrive(next, shown, history, { notes });
    });
  }

  /** A move, or a change to the puzzle. */
  act(puzzle: string, action: object): void {
    this.run(async () => {
      // The board that was tapped may have been on its way out.
      if (puzzle !== this.state.place.puzzle) return;
      const shown = await this.show(this.state.place, action).catch((error: Error) => {
        if (this.state.place.view === "edit") this.refusedEntry = error.message;
        throw error;
      });
      await this.advance(shown, { view: this.boardView }, "replace");
    });
  }

  /** Goes to a position of the same puzzle, or else to its start. */
  moveTo(position?: unknown): void {
    this.run(async () =>
      this.advance(await this.show({ ...this.state.place, position }), { view: "play" }, "replace"),
    );
  }

  load(input: string, view: View): void {
    this.run(async () => this.advance(await this.showStart(input), { view }, "push"));
  }

  newPuzzle(): void {
    this.run(async () => {
      const shown = await this.ask("new", { seed: Math.floor(Math.random() * 2 ** 32) });
      await this.advance(shown, { view: this.boardView }, "push");
    });
  }

  travel(to: "past" | "future"): void {
    this.run(async () => {
      const { place, timeline } = this.state;
      const game = timeline[to].at(-1);
      if (!game) return;
      const from = to === "past" ? "future" : "past";
      const after = {
        ...timeline,
        [to]: timeline[to].slice(0, -1),
        [from]: [...timeline[from], this.game],
      };
      const next = { puzzle: place.puzzle, view: this.boardView, ...game };
      await this.arrive(next, await this.show(next), "replace", { timeline: after });
    });
  }

  toggleHints(): void {
    this.run(async () => {
      this.set({ wantsHints: !this.state.wantsHints, findings: {} });
      this.remember("replace");
      await this.followUp();
    });
  }

  openFile(file: File): void {
    this.run(async () => {
      if (file.size > MOST_MEGABYTES * 1e6) {
        throw new Error(`${file.name} is too large: this page takes ${MOST_MEGABYTES} MB`);
      }
      // WebKit does not let a worker read the file, if the page itself is one.
      const { name } = file;
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error(`${name} cannot be read; it may be a folder`);
      });
      await this.open({ name, text: String(await this.send({ name, bytes }, "Reading")) });
    });
  }

  openPaste(text: string): void {
    this.run(() => this.openText(text));
  }

  openRow(cases: Text, index: number): void {
    this.run(() => this.open(cases, "answer", index));
  }

  /** Makes the table again, without waiting for this case. */
  skipCase(index: number): void {
    this.run(() => {
      this.set({ findings: { skipped: [...(this.state.findings.skipped ?? []), index] } });
      return this.followUp();
    });
  }

  searchLonger(): void {
    const { until } = this.state.place;
    this.run(async () =>
      this.find({ advice: await this.ask("advise", { until, isPatient: true }) }),
    );
  }

  count(): void {
    this.run(async () => this.find({ count: await this.ask("count", {}) }));
  }

  download({ kind, name }: Offer): void {
    this.run(async () => {
      const bytes = await this.ask("file", { kind, until: this.state.place.until });
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  }

  stop(): void {
    this.engine.stop();
  }

  async copyLink(): Promise<void> {
    // A field that was just left may not have reached the engine yet.
    while (this.tasks > 0 && !this.isInLongWork) await new Promise(requestAnimationFrame);
    const link = writeLink(this.state.place);
    if (link === TOO_LARGE) {
      this.set({ problem: "This is too large for a link. Pass on its file instead." });
      return;
    }
    const address = `${location.href.split("#")[0]}#${link}`;
    this.set({ link: { address, isCopied: false }, problem: undefined });
    // Where the clipboard is closed to the page, the link is still shown.
    await navigator.clipboard?.writeText(address).then(
      () => this.set({ link: { address, isCopied: true } }),
      () => {},
    );
  }

  keepStep(step: number): void {
    if (step === this.state.place.step) return;
    this.set({ place: { ...this.state.place, step }, link: undefined });
    this.remember("replace");
  }

  keepDraft(draft: string): void {
    this.isDraftUnread = draft.trim() !== "";
    this.set({ drafts: { ...this.state.drafts, [this.state.place.puzzle]: draft } });
    this.remember("replace");
  }

  get draft(): string {
    return this.state.drafts[this.state.place.puzzle] ?? "";
  }

  private get game(): Game {
    const { input, position } = this.state.place;
    return { input, position };
  }

  private get shelfWithPresentGame(): State["shelf"] {
    const { place, timeline, shelf } = this.state;
    return { ...shelf, [place.puzzle]: { game: this.game, timeline } };
  }

  /** The view in which a changed game is shown. */
  private get boardView(): View {
    return this.state.place.view === "edit" ? "edit" : "play";
  }

  private set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this);
  }

  private find(findings: Findings): void {
    this.set({ findings: { ...this.state.findings, ...findings } });
  }

  private run(task: () => Promise<void>): void {
    if (this.isInLongWork) this.engine.stop();
    this.tasks++;
    this.queue = this.queue.then(async () => {
      this.set({ problem: undefined, link: undefined });
      try {
        await task();
      } catch (error) {
        if (!(error instanceof Stopped)) this.set({ problem: (error as Error).message });
      }
      this.tasks--;
    });
  }

  private async ask<Type extends keyof Commands>(
    type: Type,
    fields: Commands[Type]["takes"],
    about: Partial<Place> = {},
  ): Promise<Commands[Type]["gives"]> {
    const { puzzle, input } = { ...this.state.place, ...about };
    const label = LONG_WORK[type];
    if (label && this.tasks > 1) {
      this.find({ stoppedAt: {} });
      throw new Stopped();
    }
    this.isInLongWork = label !== undefined;
    const request = { puzzle, command: { type, ...fields } };
    return (await this.send(
      { request, text: input },
      label ?? "Working",
    )) as Commands[Type]["gives"];
  }

  private async send(question: Question, label: string): Promise<unknown> {
    this.set({ job: { label, progress: {} } });
    try {
      return await this.engine.send(question, ({ row, ...progress }: Report) => {
        if (row) this.find({ rows: [...(this.state.findings.rows ?? []), row] });
        this.set({ job: { label, progress: { ...this.state.job?.progress, ...progress } } });
      });
    } catch (error) {
      if (this.isInLongWork && !(error instanceof Refusal)) {
        this.find({ stoppedAt: this.state.job?.progress });
        this.remember("replace");
      }
      throw error;
    } finally {
      this.isInLongWork = false;
      this.set({ job: undefined });
    }
  }

  private async show({ puzzle, input, position }: Place, action?: object): Promise<Shown> {
    return { input, ...(await this.ask("play", { position, action }, { puzzle, input })) } as Shown;
  }

  private showStart(input?: string): Promise<Shown> {
    return this.show({ ...this.state.place, input, position: undefined });
  }

  private openText(text: string, view?: View): Promise<void> {
    this.isDraftUnread = false;
    return this.open({ name: "pasted text", text }, view);
  }

  /** Makes a case the present game, and shows the table if there is one. */
  private async open(cases: Text, wanted: View = "play", index?: number): Promise<void> {
    const { input, hasTable, notes } = await this.ask(
      "open",
      { name: cases.name, case: index },
      { input: cases.text },
    );
    const shown = await this.showStart(input ?? this.game.input);
    const view = shown.board ? wanted : "answer";
    await this.advance(shown, hasTable ? { view: "table", cases } : { view }, "push", notes);
  }

  /** Goes on to another game, from which Undo leads back. */
  private advance(
    shown: Shown,
    to: Pick<Place, "view" | "cases">,
    history: History,
    notes: string[] = [],
  ): Promise<void> {
    const { place, timeline } = this.state;
    const isSame =
      shown.input === place.input &&
      JSON.stringify(shown.position ?? undefined) === JSON.stringify(place.position);
    const past = [...timeline.past, this.game].slice(-MOST_UNDOS);
    const changes = { notes, timeline: isSame ? timeline : { past, future: [] } };
    return this.arrive({ puzzle: place.puzzle, ...to }, shown, history, changes);
  }

  private async arrive(
    place: Place,
    shown: Shown,
    history: History,
    changes: Partial<State>,
  ): Promise<void> {
    const { input, position } = shown;
    const arrived = { ...place, input, position: position ?? undefined };
    this.refusedEntry = undefined;
    this.isDraftUnread = false;
    this.set({ notes: [], findings: {}, ...changes, place: arrived, shown });
    // A large puzzle takes a while to write down, and the engine need not wait for that.
    const work = this.state.findings.stoppedAt ? undefined : this.followUp();
    this.remember(history);
    await work;
  }

  /** Does the long work that the present view calls for. */
  private async followUp(): Promise<void> {
    const { place, shown, wantsHints } = this.state;
    const { view, until, cases, position = null } = place;
    if (view === "answer") {
      this.find({ answer: await this.ask("solve", { until }) });
      this.find({ advice: await this.ask("advise", { until, isPatient: false }) });
    } else if (cases) {
      const { skipped = [] } = this.state.findings;
      const { summary, notes } = await this.ask(
        "table",
        { name: cases.name, skipped },
        { input: cases.text },
      );
      this.find({ tableSummary: summary });
      this.set({ notes });
    } else if (view === "play" && wantsHints && shown?.hasHints && !shown.status.isWon) {
      this.find({ hint: await this.ask("hint", { position }) });
    }
  }

  private remember(history: History): void {
    if (this.navigationsAhead > 0) return;
    this.address[history]({ hash: writeLink(this.state.place), memory: writeMemory(this.state) });
  }

  private navigate(entry: Entry): void {
    this.navigationsAhead++;
    this.run(() => this.restore(entry));
  }

  /** Goes to an entry of the browser's history. If that is broken, it stays where it is and says so. */
  private async restore(entry: Entry): Promise<void> {
    const { place: present, shown: before } = this.state;
    const memory = readMemory(entry.memory);
    const isLost = memory.large !== undefined && memory.place === undefined;
    let place: Place = { puzzle: memory.large?.puzzle ?? present.puzzle, view: "play" };
    let shown: Shown;
    try {
      place = memory.place ?? (entry.hash && !isLost ? readLink(entry.hash) : place);
      shown = await this.show(place);
    } catch (error) {
      const cause = error instanceof Stopped ? "it was stopped" : (error as Error).message;
      this.navigationsAhead--;
      this.set({ shown: before ?? (await this.show(present)) });
      this.remember("replace");
      throw new Error(`This link cannot be opened: ${cause}`);
    }
    this.navigationsAhead--;
    // An old entry knows nothing of what was done to the other puzzles since.
    const {
      shelf = {},
      drafts = {},
      wantsHints = false,
      timeline = NO_TIMELINE,
      stoppedAt,
    } = memory;
    const around = before ? { shelf: this.shelfWithPresentGame } : { shelf, drafts, wantsHints };
    await this.arrive(place, shown, "replace", {
      ...around,
      timeline,
      findings: { stoppedAt: isLost ? undefined : stoppedAt },
    });
    if (isLost) throw new Error("That puzzle was too large to keep. Please open its file again.");
  }
}
