// The browser's database, in which each tab keeps the larger parts of its work.

const STORES = ["records", "tabs"];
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
  database.onversionchange = () => database.close();
  // Nothing tells a page that a tab has been closed for good, so old work is cleared out by age.
  const transaction = database.transaction(STORES, "readwrite");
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
  private database: Promise<IDBDatabase>;

  constructor(readonly tab: string) {
    this.database = open(tab);
    // A denial matters only once there is something to read or write.
    this.database.catch(() => {});
  }

  async all(): Promise<Kept[]> {
    const records = (await this.transaction("readonly")).objectStore("records");
    return resultOf(records.getAll(keysOf(this.tab)));
  }

  /** Marks the tab as used, too. It gives whether the tab's earlier records are still there. */
  async add(all: Kept[]): Promise<boolean> {
    const transaction = await this.transaction("readwrite");
    const entries = transaction.objectStore("tabs").count(this.tab);
    transaction.objectStore("tabs").put({ tab: this.tab, usedAt: Date.now() });
    for (const kept of all) {
      transaction.objectStore("records").put(kept, [this.tab, kept.number, kept.name]);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return entries.result > 0;
  }

  /** A browser may close the connection at any time, and then it is opened again. */
  private async transaction(mode: IDBTransactionMode): Promise<IDBTransaction> {
    try {
      return (await this.database).transaction(STORES, mode);
    } catch {
      this.database = open(this.tab);
      return (await this.database).transaction(STORES, mode);
    }
  }
}
