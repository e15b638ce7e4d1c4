// Keeps a page's state in its address, so that Reload, Back and a copied link all find it.
//
// Browsers refuse rapid changes of the address, so it follows a little behind. A reload therefore
// takes the state from the tab's own storage, which is always up to date. The address does not catch up
// as the page unloads, because WebKit then forgets the state of earlier entries in the history.

/**
 * @typedef {object} Entry
 * @property {string} hash What follows the `#`.
 * @property {string} [memory] What only this tab needs to know.
 */

/** Safari allows 100 changes in 30 seconds. */
const MILLISECONDS_BETWEEN_CHANGES = 350;

/** @param {(entry: Entry) => void} onNavigate Called after Back, Forward, or a change by hand. */
export function keepInAddress(onNavigate) {
  const storageKey = `state of ${location.pathname}`;
  /** @type {Entry | undefined} */
  let unwritten;
  let isResting = false;

  /** @returns {Entry} */
  const inHistory = () => ({ hash: location.hash.slice(1), memory: history.state?.memory });

  /** @param {Entry} entry */
  function store(entry) {
    try {
      sessionStorage.removeItem(storageKey);
      sessionStorage.setItem(storageKey, JSON.stringify(entry));
    } catch {
      // Storage may be full or switched off, and then the address has to do.
    }
  }

  /** @returns {Entry | undefined} */
  function beforeReload() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    try {
      return arrival?.type === "reload"
        ? (JSON.parse(sessionStorage.getItem(storageKey) ?? "null") ?? undefined)
        : undefined;
    } catch {
      return undefined;
    }
  }

  function catchUp() {
    if (!unwritten) return;
    history.replaceState({ memory: unwritten.memory }, "", `#${unwritten.hash}`);
    unwritten = undefined;
  }

  function writeAndRest() {
    isResting = unwritten !== undefined;
    if (isResting) setTimeout(writeAndRest, MILLISECONDS_BETWEEN_CHANGES);
    catchUp();
  }

  addEventListener("popstate", () => {
    unwritten = undefined;
    store(inHistory());
    onNavigate(inHistory());
  });

  const first = beforeReload() ?? inHistory();
  store(first);
  return {
    first,
    /** Changes the present entry of the history. @param {Entry} entry */
    replace(entry) {
      store(entry);
      unwritten = entry;
      if (!isResting) writeAndRest();
    },
    /** Adds an entry, which Back undoes. @param {Entry} entry */
    push(entry) {
      store(entry);
      catchUp();
      history.pushState({ memory: entry.memory }, "", `#${entry.hash}`);
    },
  };
}
