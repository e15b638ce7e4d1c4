// The browser's database, in which each tab keeps the larger parts of its work.

const DAYS_KEPT = 30;
const MILLISECONDS_IN_A_DAY = 24 * 3600 * 1000;

/** A record is written once. It refers only to records with lower numbers. */
export interface Kept {
  number: number;
  /** Tells apart the records of two tabs, one of which is a duplicate of the other. */
  name: string;
  value: unknown;
}

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const keysOf = (tab: IDBValidKey): IDBKeyRange => IDBKeyRange.bound([tab], [tab, Infinity]);

async function open(tab: string): Promise<IDBDatabase> {
  const request = indexedDB.open("puzzles");
  request.onupgradeneeded = () => {
    request.result.createObjectStore("records");
    request.result.createObjectStore("tabs", { keyPath: "tab" });
  };
  const database = await resultOf(request);
  // Nothing tells a page that a tab has been closed for good, so old work is cleared out by age.
  const transaction = database.transaction(["records", "tabs"], "readwrite");
  const tabs = transaction.objectStore("tabs");
  for (const other of await resultOf<{ tab: string; usedAt: number }[]>(tabs.getAll())) {
    if (other.tab === tab) {
      tabs.put({ tab, usedAt: Date.now() });
    } else if (Date.now() - other.usedAt > DAYS_KEPT * MILLISECONDS_IN_A_DAY) {
      transaction.objectStore("records").delete(keysOf(other.tab));
      tabs.delete(other.tab);
    }
  }
  return database;
}

export class Records {
  private readonly database: Promise<IDBDatabase>;

  constructor(readonly tab: string) {
    this.database = open(tab);
    // A denial matters only once there is something to read or write.
    this.database.catch(() => {});
  }

  async all(): Promise<Kept[]> {
    const records = (await this.database).transaction("records").objectStore("records");
    return resultOf(records.getAll(keysOf(this.tab)));
  }

  async add(all: Kept[]): Promise<void> {
    const transaction = (await this.database).transaction(["records", "tabs"], "readwrite");
    transaction.objectStore("tabs").put({ tab: this.tab, usedAt: Date.now() });
    for (const kept of all) {
      transaction.objectStore("records").put(kept, [this.tab, kept.number, kept.name]);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
