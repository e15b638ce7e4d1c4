// Reload, Back and Forward.
//
// Each puzzle has a desk, which holds the user's work. An entry of the browser's history holds only a
// puzzle and a view, so Back and Forward cannot lose any of it.

import * as Address from "../../../puzzle-draw/src/path/viewer/address.js";
import { EMPTY_DESK, VIEWS } from "./desk";
import { placeOf, writeLink } from "./link";
import { partOf } from "./parts";
import { openLink } from "./sharing";
import type { Work } from "./work";

export class History {
  private readonly address = Address.keepInAddress((entry) => this.navigate(entry));
  /** While the page lags behind the browser's history, it must not write there. */
  private navigationsAhead = 0;

  constructor(private readonly work: Work) {}

  start(): void {
    this.navigate(this.address.first, true);
  }

  /** Puts the present state in the address, as a new entry or in place of the latest. */
  record(isNew: boolean): void {
    if (this.navigationsAhead > 0) return;
    const { state, desk } = this.work;
    const hash = writeLink(placeOf(state.puzzle, desk));
    this.address[isNew ? "push" : "replace"]({ hash, memory: `${state.puzzle} ${desk.view}` });
  }

  private navigate(entry: Address.Entry, isFirst = false): void {
    this.navigationsAhead++;
    this.work.run(async () => {
      try {
        if (isFirst) await this.restore();
        await this.goTo(entry);
      } finally {
        await this.showSomething().finally(() => this.navigationsAhead--);
        this.work.keep({}, false);
      }
    });
  }

  private async restore(): Promise<void> {
    const titles = (await this.work.restore()).map((puzzle) => partOf(puzzle).title).join(", ");
    if (!titles) return;
    this.work.set({ problem: `The browser has discarded your earlier work on: ${titles}.` });
  }

  /** An entry that the page has not seen is a link. */
  private async goTo({ hash, memory = "" }: Address.Entry): Promise<void> {
    const [puzzle = "", name] = memory.split(" ");
    const view = VIEWS.find((it) => it === name);
    const desk = this.work.deskOf(puzzle);
    if (view && desk !== EMPTY_DESK) await this.work.visit(puzzle, { ...desk, view });
    else if (hash) await openLink(this.work, hash, false);
    await this.work.enterWhatIsTyped();
  }

  /** Whatever went wrong, there is a puzzle to go on with, and Undo keeps what was there. */
  private async showSomething(): Promise<void> {
    const { puzzle, shown } = this.work.state;
    if (!shown) await this.work.visitAnyhow(puzzle);
  }
}
