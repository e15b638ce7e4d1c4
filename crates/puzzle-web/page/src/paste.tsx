// A box for a case in any form that the program reads, and a way to choose a file.

import type { VNode } from "preact";
import type { Store } from "./store";
import { Button } from "./widgets";

export function Paste({ store, example }: { store: Store; example: string }): VNode {
  const { puzzle } = store.state;
  const { draft, draftProblem, isDraftUnread } = store.desk;
  return (
    <div class="paste">
      <label>
        Or paste a link, or one case or many: a statement, JSON, YAML, TOML, CSV or contest input
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          placeholder={example}
          value={draft}
          aria-invalid={draftProblem !== undefined}
          onInput={(event) => store.opening.keepDraft(puzzle, event.currentTarget.value)}
        />
      </label>
      {isDraftUnread && <small>Nothing else is solved until this is read or emptied.</small>}
      <div class="row">
        <Button isOff={draft.trim() === ""} onClick={() => store.opening.openDraft()}>
          Read it
        </Button>
        {draft !== "" && (
          <Button onClick={() => store.opening.keepDraft(puzzle, "")}>Empty the box</Button>
        )}
        <label class="button">
          Open a file
          <input
            type="file"
            multiple
            class="unseen"
            onChange={({ currentTarget }) => {
              const files = [...(currentTarget.files ?? [])];
              if (files.length > 0) store.opening.files(files, "editor");
              // Choosing the same file again should read it again.
              currentTarget.value = "";
            }}
          />
        </label>
        <small>You can also drop files here. They stay on your device.</small>
      </div>
    </div>
  );
}
