// A box for a case in any form that the program reads, and a way to choose a file.

import type { VNode } from "preact";
import type { Store } from "./store";
import { Button } from "./widgets";

export function Paste({ store, example }: { store: Store; example: string }): VNode {
  return (
    <div class="paste">
      <label>
        Or paste one case or many: a statement, JSON, YAML, CSV or contest input
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          placeholder={example}
          defaultValue={store.draft}
          onInput={(event) => store.keepDraft(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button isOff={store.draft.trim() === ""} onClick={() => store.openPaste(store.draft)}>
          Read it
        </Button>
        <label class="button">
          Open a file
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) store.openFile(file);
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
