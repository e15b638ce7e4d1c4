// The frame that every puzzle shares: its tabs, its controls and the present view.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { AnswerView } from "./answer";
import { refusalOf } from "./desk";
import { Dock } from "./dock";
import { Typing } from "./fields";
import { PARTS, partOf } from "./parts";
import { Paste } from "./paste";
import type { Store } from "./store";
import { Table } from "./table";
import { Button, Confetti, Notes } from "./widgets";

export function App({ store }: { store: Store }): VNode {
  const { puzzle, shown, job, safety, findings } = store.state;
  const { view, game, past, future } = store.desk;
  const { title } = partOf(puzzle);
  const isBusy = job !== undefined || !shown || safety === "saving";
  const views = [
    { view: "play", name: "Play" },
    { view: "edit", name: "Enter your own" },
    { view: "answer", name: "Solve" },
    ...(game.table ? [{ view: "table", name: "Table" } as const] : []),
  ] as const;
  // The editor shows the warning beside what it is about.
  const notes = [
    ...(game.notes ?? []).filter((note) => note !== shown?.warning),
    view === "edit" ? null : shown?.warning,
  ];
  const tableNotes = [game.table?.note, ...(game.table?.outcome?.finished?.notes ?? [])];
  useEffect(() => {
    document.title = `${title} · Puzzles`;
  }, [title]);
  // A view that is opened from far down another is seen from its top, and a table from its latest row.
  const hasRows = view === "table" && game.table?.outcome !== undefined;
  useEffect(() => {
    const row = document.querySelector<HTMLElement>(".cases [aria-current]");
    if (!row) return scrollTo({ top: 0 });
    row.scrollIntoView({ block: "center" });
    row.focus({ preventScroll: true });
  }, [puzzle, view, hasRows && game.table?.row !== undefined]);
  useEffect(() => {
    document
      .querySelector(".starred, .hinted")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [findings.hint]);
  return (
    <>
      <nav aria-label="Puzzles">
        {Object.entries(PARTS).map(([name, part]) => (
          <button
            key={name}
            type="button"
            aria-current={name === puzzle ? "page" : undefined}
            onClick={() => store.choosePuzzle(name)}
          >
            {part.title}
          </button>
        ))}
      </nav>
      <main data-view={view} data-busy={isBusy}>
        <h1>{title}</h1>
        <p class="goal">{shown?.goal}</p>
        <div class="controls">
          <div class="switch">
            {views.map((it) => (
              <Button
                key={it.view}
                isPressed={it.view === view}
                onClick={() => store.chooseView(it.view)}
              >
                {it.name}
              </Button>
            ))}
          </div>
          <div class="row">
            <Button onClick={() => store.newPuzzle()}>New</Button>
            <Button isOff={!past && !refusalOf(store.desk)} onClick={() => store.travel("past")}>
              Undo
            </Button>
            <Button isOff={!future} onClick={() => store.travel("future")}>
              Redo
            </Button>
            <Button onClick={() => store.copyLink()}>Link</Button>
          </div>
        </div>
        <Notes notes={view === "table" ? tableNotes : notes} />
        <section class="view" tabIndex={-1} aria-label={title} key={`${puzzle} ${view}`}>
          <CurrentView store={store} />
        </section>
        <Dock store={store} />
        {view === "play" && shown?.status.isWon && game.position !== undefined && <Confetti />}
      </main>
    </>
  );
}

function CurrentView({ store }: { store: Store }): VNode | null {
  const { puzzle, shown, findings } = store.state;
  const { view, entries, game } = store.desk;
  if (!shown) return null;
  const part = partOf(puzzle);
  const act = (action: object): void => store.act(puzzle, action);
  if (view === "table") return <Table store={store} />;
  if (view === "edit") {
    const typing = { entries, type: store.type.bind(store, puzzle), enter: () => store.enter() };
    return (
      <Typing.Provider value={typing}>
        <part.Edit
          board={shown.board}
          settings={shown.settings}
          warning={shown.unfinished ?? shown.warning}
          mended={game.mend?.item}
          act={act}
          load={(input) => store.load(input)}
        />
        {!shown.board && <p>This is too large to change here. Solve takes it.</p>}
        <Paste store={store} example={part.example} />
      </Typing.Provider>
    );
  }
  if (shown.unfinished) {
    return (
      <div class="row">
        <p role="status">{shown.unfinished}</p>
        <Button onClick={() => store.chooseView("edit")}>Go on entering it</Button>
      </div>
    );
  }
  if (view === "answer") return <AnswerView store={store} />;
  if (!shown.board) return <p class="summary">{shown.summary}</p>;
  const { board, scene, example } = shown;
  return <part.Play board={board} scene={scene} example={example} hint={findings.hint} act={act} />;
}
