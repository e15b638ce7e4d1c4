// What the user asks for, done one task at a time and in order, so that quick taps all count.
//
// A new task ends any long work that is under way.

import { type Engine, Refusal, Stopped } from "./engine";
import type { Commands, Known, Question, Report, Row } from "./protocol";

export const COUNTING = "Counting";
/** The commands that a new task may end. */
const LONG_WORK: Partial<Record<keyof Commands, string>> = {
  hint: "Looking for a hint",
  solve: "Solving",
  advise: "Looking for the cause",
  count: COUNTING,
  table: "Solving",
  file: "Making the file",
};
/** Quicker work shows no progress, which would only flicker, and is simply done again if it is cut short. */
export const MILLISECONDS_OF_QUICK_WORK = 300;
const MILLISECONDS_BETWEEN_SAVES = 1000;

/** The work under way. */
export interface Job {
  label: string;
  startedAt: number;
  progress: Report;
}

/** What a request is about, and who wants to hear how it goes. */
export interface About {
  puzzle: string;
  text?: string;
  onRow?(row: Row): void;
  /** Called if the work ends with no reply, after it has been seen to be under way. */
  onStop?(progress: Report): void;
}

interface Owner {
  onJob(job?: Job): void;
  onProblem(problem: string): void;
  knownOf(puzzle: string): Record<string, Known> | undefined;
  /** Takes the gains of a piece of work, however it has ended. */
  onKnown(known: Known[]): void;
  /** Runs when no task is left. */
  followUp(): Promise<void>;
}

export class Tasks {
  private queue = Promise.resolve();
  private unfinished = 0;
  private isInLongWork = false;
  private isStopPressed = false;

  constructor(
    private readonly engine: Engine,
    private readonly owner: Owner,
  ) {}

  /** Whether nothing is left that could change the game. */
  get isSettled(): boolean {
    return this.unfinished === 0 || this.isInLongWork;
  }

  run(task: () => Promise<void> | void): void {
    if (this.isInLongWork) this.engine.stop();
    this.unfinished++;
    this.queue = this.queue.then(async () => {
      this.isStopPressed = false;
      await this.reporting(task);
      await this.reporting(() => this.owner.followUp());
      this.unfinished--;
    });
  }

  stop(): void {
    this.isStopPressed = true;
    this.engine.stop();
  }

  async ask<Type extends keyof Commands>(
    type: Type,
    fields: Commands[Type]["takes"],
    about: About,
  ): Promise<Commands[Type]["gives"]> {
    const label = LONG_WORK[type];
    if (label && this.unfinished > 1) throw new Stopped();
    this.isInLongWork = label !== undefined;
    const { puzzle } = about;
    const request = { puzzle, command: { type, ...fields }, known: this.owner.knownOf(puzzle) };
    const reply = await this.send({ request, text: about.text }, label ?? "Working", about);
    return reply as Commands[Type]["gives"];
  }

  /** A file's bytes as text. */
  async decode(name: string, bytes: ArrayBuffer): Promise<string> {
    return String(await this.send({ name, bytes }, "Reading", {}));
  }

  private async send(question: Question, label: string, about: Partial<About>): Promise<unknown> {
    let job: Job = { label, startedAt: performance.now(), progress: {} };
    const gains = new Map<string, Known>();
    const keepGains = (): void => this.owner.onKnown([...gains.values()]);
    // A reload must not lose much of a long piece of work.
    const timer = setInterval(keepGains, MILLISECONDS_BETWEEN_SAVES);
    this.owner.onJob(job);
    try {
      return await this.engine.send(question, ({ row, ...progress }) => {
        if (row) about.onRow?.(row);
        if (progress.known) gains.set(progress.known.key, progress.known);
        job = { ...job, progress: { ...job.progress, ...progress } };
        this.owner.onJob(job);
      });
    } catch (error) {
      const isQuick = performance.now() - job.startedAt < MILLISECONDS_OF_QUICK_WORK;
      const isPassedOver = error instanceof Stopped && isQuick && !this.isStopPressed;
      if (!(error instanceof Refusal || isPassedOver)) about.onStop?.(job.progress);
      throw error;
    } finally {
      this.isInLongWork = false;
      clearInterval(timer);
      keepGains();
      this.owner.onJob();
    }
  }

  private async reporting(work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Stopped)) this.owner.onProblem((error as Error).message);
    }
  }
}
