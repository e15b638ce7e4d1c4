import type { VNode } from "preact";
import { Board } from "../board";
import type { Card, CardsAction, CardsBoard } from "../engine-types";
import { Fields } from "../fields";
import type { Part } from "./part";

export const cardFlip: Part<CardsBoard, CardsAction> = {
  title: "Cards",
  example: "fronts = [1,2,4,4,7], backs = [1,3,4,1,3]",

  Play: ({ board, act }) => (
    <>
      <Cards cards={board.cards} onTap={(card) => act({ type: "flip", card })} />
      <small>Tap a card to flip it. The number that lies face down peeps out below.</small>
    </>
  ),

  Edit: ({ board }) => {
    if (!board) return null;
    const fields = [
      { label: "Fronts", value: board.fronts },
      { label: "Backs", value: board.backs },
    ];
    // The rows go together, since a card needs both of its numbers.
    const deal = ([fronts = "", backs = ""]: string[]): CardsAction => ({
      type: "deal",
      fronts,
      backs,
    });
    return (
      <>
        <Fields fields={fields} areLabelsShown areWide action={deal} />
        <Cards cards={board.cards} />
      </>
    );
  },

  Solution: ({ board }) => <Cards cards={board.cards} />,
};

function Cards({ cards, onTap }: { cards: Card[]; onTap?(card: number): void }): VNode {
  const Tag = onTap ? "button" : "div";
  const all = cards.map(({ up, down, isFlipped, isGood }, card) => {
    const words = [`card ${card}`, isFlipped && "flipped", `${up} face up`, `${down} face down`];
    return (
      <Tag
        key={card}
        role={onTap ? undefined : "img"}
        class={["card", isFlipped && "flipped", isGood && "good"].filter(Boolean).join(" ")}
        style={{ "--digits": String(Math.max(up, down)).length }}
        aria-label={[...words, isGood && "good"].filter(Boolean).join(", ")}
        onClick={() => onTap?.(card)}
      >
        <small>{card}</small>
        <span class="face-up">{up}</span>
        <span class="face-down">{down}</span>
        <small>{isGood ? "good" : isFlipped ? "flipped" : "\u00a0"}</small>
      </Tag>
    );
  });
  return (
    <Board kind="cards" label="The cards" isLive={onTap !== undefined}>
      {all}
    </Board>
  );
}
