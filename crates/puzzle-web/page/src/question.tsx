// The ways on from a text that was refused, or that several puzzles can read.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "./opening";
import { partOf } from "./parts";
import type { Refused } from "./protocol";
import type { Store } from "./store";
import { Button } from "./widgets";

/** No field has this name. */
const LEAVE_OUT = "leave it out";

interface Props {
  store: Store;
  question: Question;
}

export function Ways({ store, question }: Props): VNode {
  const { own, others } = question;
  const refused = "message" in own ? own : undefined;
  const offers = refused ? others : [own, ...others];
  return (
    <>
      {refused && refused.unknown.length > 0 && (
        <Names key={refused.message} store={store} question={question} refused={refused} />
      )}
      {refused?.mayBePlain && (
        <div class="row">
          <Button onClick={() => store.opening.retry(question, { isPlain: true })}>
            Read it as plain text
          </Button>
        </div>
      )}
      {offers.length > 0 && (
        <div class="row choices">
          <p>{refused ? "Or is it for another puzzle?" : "Which puzzle is this?"}</p>
          {offers.map((it) => (
            <Button key={it.puzzle} onClick={() => store.opening.choose(question, it)}>
              {`As ${partOf(it.puzzle).title}${"input" in it ? "" : ", with a slip to mend"}`}
            </Button>
          ))}
          <Button onClick={() => store.enter()}>Cancel</Button>
        </div>
      )}
    </>
  );
}

/** A choice for each unknown name. None is made for the user, but for a likely slip. */
function Names({ store, question, refused }: Props & { refused: Refused }): VNode {
  const [chosen, setChosen] = useState(refused.unknown.map(([, guess]) => guess ?? ""));
  const read = (): void => {
    const said = refused.unknown.map(([name], index): [string, string | null] => [
      name,
      chosen[index] === LEAVE_OUT ? null : (chosen[index] ?? null),
    ]);
    store.opening.retry(question, { meanings: [...said, ...(question.cases.meanings ?? [])] });
  };
  return (
    <div class="row names">
      {refused.unknown.map(([name], index) => (
        <label key={name}>
          <span>{name}</span>
          <select
            value={chosen[index]}
            onChange={({ currentTarget: { value } }) =>
              setChosen((all) => all.map((old, at) => (at === index ? value : old)))
            }
          >
            <option value="">means…</option>
            {[...refused.choices, LEAVE_OUT].map((choice) => (
              <option key={choice} value={choice}>
                {choice}
              </option>
            ))}
          </select>
        </label>
      ))}
      <Button isOff={chosen.includes("")} onClick={read}>
        Read it so
      </Button>
    </div>
  );
}
