// A box for a case in any form that the program reads, and a way to choose a file.

import type { VNode } from "preact";
import type { Store } from "./store";
import { Button } from "./widgets";

export function Paste({ store, example }: { store: Store; example: string }): VNode {
  const { puzzle } = store.state;
  const { draft } = store.desk;
  return (
    <div class="paste">
      <label>
        Or paste a link, or one case or many: a statement, JSON, YAML, CSV or contest input
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          placeholder={example}
          value={draft}
          onInput={(event) => store.keepDraft(puzzle, event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button isOff={draft.trim() === ""} onClick={() => store.openDraft()}>
          Read it
        </Button>
        {draft !== "" && <Button onClick={() => store.keepDraft(puzzle, "")}>Empty the box</Button>}
        <label class="button">
          Open a file
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) store.openFile(file, true);
              // Choosing the same file again should read it again.
              currentTarget.value = "";
            }}
          />
        </label>
        <small>You can also drop a file here. It stays on your device.</small>
      </div>
    </div>
  );
}
