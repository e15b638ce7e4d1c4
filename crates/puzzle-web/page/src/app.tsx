// The frame that every puzzle shares: its tabs, its controls and the present view.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { AnswerView } from "./answer";
import { Dock } from "./dock";
import { PARTS, partOf } from "./parts";
import { Paste } from "./paste";
import type { Store } from "./store";
import { Table } from "./table";
import { Button, Notes } from "./widgets";

export function App({ store }: { store: Store }): VNode {
  const { place, shown, timeline, job } = store.state;
  const { title } = partOf(place.puzzle);
  useEffect(() => {
    document.title = `${title} · Puzzles`;
  }, [title]);
  return (
    <>
      <nav aria-label="Puzzles">
        {Object.entries(PARTS).map(([name, part]) => (
          <button
            key={name}
            type="button"
            aria-current={name === place.puzzle ? "page" : undefined}
            onClick={() => store.choosePuzzle(name)}
          >
            {part.title}
          </button>
        ))}
      </nav>
      <main data-view={place.view} data-busy={job !== undefined}>
        <h1>{title}</h1>
        <p class="goal">{shown?.goal}</p>
        <div class="controls">
          <div class="switch">
            <Button isPressed={place.view === "play"} onClick={() => store.chooseView("play")}>
              Play
            </Button>
            <Button isPressed={place.view === "edit"} onClick={() => store.chooseView("edit")}>
              Enter your own
            </Button>
            <Button isPressed={place.view === "answer"} onClick={() => store.chooseView("answer")}>
              Solve
            </Button>
          </div>
          <div class="row">
            <Button onClick={() => store.newPuzzle()}>New</Button>
            <Button isOff={timeline.past.length === 0} onClick={() => store.travel("past")}>
              Undo
            </Button>
            <Button isOff={timeline.future.length === 0} onClick={() => store.travel("future")}>
              Redo
            </Button>
            <Button onClick={() => store.copyLink()}>Link</Button>
          </div>
        </div>
        <Notes notes={store.state.notes} />
        <section
          class="view"
          tabIndex={-1}
          aria-label={title}
          key={`${place.puzzle} ${place.view}`}
        >
          <CurrentView store={store} />
        </section>
        <Dock store={store} />
      </main>
    </>
  );
}

function CurrentView({ store }: { store: Store }): VNode | null {
  const { place, shown, findings } = store.state;
  if (!shown) return null;
  const part = partOf(place.puzzle);
  const act = (action: object): void => store.act(place.puzzle, action);
  switch (place.view) {
    case "play":
      return shown.board ? (
        <part.Play board={shown.board} scene={shown.scene} hint={findings.hint} act={act} />
      ) : (
        <p class="summary">{shown.summary}</p>
      );
    case "edit":
      return (
        <>
          <part.Edit
            board={shown.board}
            settings={shown.settings}
            notes={shown.notes}
            act={act}
            load={(input) => store.load(input, "edit")}
          />
          {!shown.board && <p>This is too large to change here. Solve takes it.</p>}
          <Paste store={store} example={part.example} />
        </>
      );
    case "answer":
      return <AnswerView store={store} />;
    case "table":
      return <Table store={store} />;
  }
}
