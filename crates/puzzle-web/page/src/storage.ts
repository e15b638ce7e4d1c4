// Keeps a tab's work through a reload, whatever its size.
//
// The tab's own storage is written at once, but is small. The database is large, but a reload may come
// before it has been written. So the tab's storage holds an index: the session, with each long part
// replaced by the name of a record in the database, and any records that have not yet arrived there.
// A part that has not changed keeps its record, so a move costs the same after any number of moves.

import type { Desk, Session } from "./desk";
import { type Kept, Records } from "./records";

/** Whether a reload would bring everything back. */
export type Safety = "kept" | "saving" | "denied";

/** The session, its desks, a desk and its fields change at each tap or key, so they stay in the index. */
const LEVELS_IN_THE_INDEX = 4;
const MOST_LETTERS_IN_A_FIELD = 200_000;
/** A part below those levels gets a record if it is longer than this. */
const MOST_LETTERS_IN_A_PART = 1000;
/** Records that wait in the index may be this long in all. Any browser's storage for a tab has room for it. */
const MOST_LETTERS_WAITING = 1_000_000;

/** A tab that is in use tells the database so this often, which keeps its records from expiring. */
const MILLISECONDS_BETWEEN_SIGNS_OF_USE = 1000;

type Waiting = Kept & { letters: number };

interface Index {
  tab: string;
  session: unknown;
  /** The number of the latest record. */
  latest: number;
  waiting: Waiting[];
}

const MISSING = Symbol("missing");
const KEY = `work at ${location.pathname}`;

const randomName = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

function mapped(whole: object, change: (part: unknown) => unknown): object {
  if (Array.isArray(whole)) return whole.map(change);
  return Object.fromEntries(Object.entries(whole).map(([key, part]) => [key, change(part)]));
}

function readIndex(): Index | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    // The first save finds that storage is denied, and says so.
    return undefined;
  }
}

export class Storage {
  private readonly found = readIndex();
  private readonly records = new Records(this.found?.tab ?? randomName());
  private latest = this.found?.latest ?? 0;
  private waiting: Waiting[] = [];
  private isWriting = false;
  private usedAt = 0;
  private unpacked?: Session;
  private session: unknown;
  /** What stands for each part that has been packed. */
  private packedObjects = new WeakMap<object, object>();
  private readonly packedTexts = new Map<string, object>();

  constructor(private readonly onSafety: (safety: Safety) => void) {}

  /** What this tab had before it was reloaded, and the puzzles whose records are gone. */
  async load(): Promise<{ session?: Session; lost: string[] }> {
    if (!this.found) return { lost: [] };
    const { session, latest, waiting } = this.found;
    const isAnyInDatabase = latest > waiting.length;
    const stored = isAnyInDatabase ? await this.records.all().catch(() => []) : [];
    const values = new Map<string, unknown>();
    /** Gives `MISSING` for anything that rests on a record that is gone. */
    const unpack = (part: unknown): unknown => {
      if (typeof part !== "object" || part === null) return part;
      if ("record" in part) return values.get(String(part.record)) ?? MISSING;
      const whole = mapped(part, unpack);
      return Object.values(whole).includes(MISSING) ? MISSING : whole;
    };
    this.waiting = waiting;
    for (const { name, value } of [...stored, ...waiting]) {
      const whole = unpack(value);
      if (whole === MISSING) continue;
      values.set(name, whole);
      if (typeof whole === "string") this.packedTexts.set(whole, { record: name });
      else this.packedObjects.set(whole as object, { record: name });
    }
    const { desks: packed, ...rest } = session as Session;
    const desks = mapped(packed, unpack) as Record<string, Desk | typeof MISSING>;
    const lost = Object.keys(desks).filter((puzzle) => desks[puzzle] === MISSING);
    for (const puzzle of lost) delete desks[puzzle];
    return { session: { ...rest, desks: desks as Session["desks"] }, lost };
  }

  save(session: Session): void {
    this.unpacked = session;
    this.session = this.pack(session, 0);
    void this.write();
  }

  private async write(): Promise<void> {
    const isKept = this.writeIndex();
    const isDone = this.waiting.length === 0;
    this.onSafety(isKept ? "kept" : isDone ? "denied" : "saving");
    const hasStored = this.latest > this.waiting.length;
    const isDue =
      hasStored && Math.abs(Date.now() - this.usedAt) > MILLISECONDS_BETWEEN_SIGNS_OF_USE;
    if ((isDone && !isDue) || this.isWriting) return;
    const batch = [...this.waiting];
    let isIntact: boolean;
    this.isWriting = true;
    try {
      isIntact = await this.records.add(batch);
    } catch {
      this.onSafety(this.writeIndex() ? "kept" : "denied");
      return;
    } finally {
      this.isWriting = false;
      this.usedAt = Date.now();
    }
    this.waiting = this.waiting.slice(batch.length);
    if (hasStored && !isIntact) this.packAfresh();
    await this.write();
  }

  /** The database has lost this tab's records, but the tab still has all that they held. */
  private packAfresh(): void {
    this.packedObjects = new WeakMap();
    this.packedTexts.clear();
    this.latest = 0;
    this.waiting = [];
    this.session = this.pack(this.unpacked, 0);
  }

  /** Whether it could be written. If not, the one before stays. */
  private writeIndex(): boolean {
    const { session, latest, waiting } = this;
    if (waiting.reduce((sum, it) => sum + it.letters, 0) > MOST_LETTERS_WAITING) return false;
    try {
      const index: Index = { tab: this.records.tab, session, latest, waiting };
      sessionStorage.setItem(KEY, JSON.stringify(index));
      return true;
    } catch {
      return false;
    }
  }

  private pack(part: unknown, level: number): unknown {
    const isInIndex = level < LEVELS_IN_THE_INDEX;
    if (typeof part === "string") {
      if (part.length <= (isInIndex ? MOST_LETTERS_IN_A_FIELD : MOST_LETTERS_IN_A_PART))
        return part;
      const packed = this.packedTexts.get(part) ?? this.record(part, part.length);
      this.packedTexts.set(part, packed);
      return packed;
    }
    if (typeof part !== "object" || part === null) return part;
    const known = this.packedObjects.get(part);
    if (known) return known;
    const parts = mapped(part, (inner) => this.pack(inner, level + 1));
    if (isInIndex) return parts;
    const letters = JSON.stringify(parts).length;
    const packed = letters > MOST_LETTERS_IN_A_PART ? this.record(parts, letters) : parts;
    this.packedObjects.set(part, packed);
    return packed;
  }

  private record(value: unknown, letters: number): object {
    const name = randomName();
    this.waiting.push({ number: ++this.latest, name, value, letters });
    return { record: name };
  }
}
