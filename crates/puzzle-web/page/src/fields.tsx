// Text fields. What is typed in them stays, even if it is refused, until it has become part of the input.

import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Entry } from "./desk";

/** Where the fields keep what is typed. */
export const Typing = createContext<{
  entries: Record<string, Entry>;
  type(name: string, entry: Entry): void;
  enter(): void;
} | null>(null);

interface Props<Action> {
  fields: { label: string; value: string }[];
  areLabelsShown?: boolean;
  /** Whether each takes a list, which needs a phone's full keyboard. */
  areWide?: boolean;
  /** The change that their texts stand for. */
  action(texts: string[]): Action;
}

/** Fields that are entered together. */
export function Fields<Action extends object>(props: Props<Action>): VNode {
  const { fields, areLabelsShown, areWide, action } = props;
  const typing = useContext(Typing);
  if (!typing) throw new Error("fields belong in the editor");
  const name = fields[0]?.label ?? "";
  const entry = typing.entries[name];
  const inputs: (HTMLInputElement | null)[] = [];
  const type = (): void => {
    const texts = inputs.map((input) => input?.value ?? "");
    typing.type(name, { texts, action: action(texts) });
  };
  const all = fields.map(({ label, value }, index) => {
    const text = entry?.texts[index] ?? value;
    return (
      <label key={label} class={areWide ? "field wide" : "field"}>
        <span class={areLabelsShown ? undefined : "unseen"}>{label}</span>
        <input
          ref={(input) => {
            if (input) inputs[index] = input;
          }}
          type="text"
          inputMode={areWide ? "text" : "numeric"}
          autocomplete="off"
          value={text}
          aria-invalid={entry?.problem !== undefined && text !== value}
          onFocus={(event) => areWide || event.currentTarget.select()}
          onInput={type}
          onChange={() => {
            type();
            typing.enter();
          }}
        />
      </label>
    );
  });
  return <>{all}</>;
}
