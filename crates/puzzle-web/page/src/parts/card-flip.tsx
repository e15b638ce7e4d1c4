import type { VNode } from "preact";
import type { Card, CardsAction, CardsBoard } from "../engine-types";
import { Board, Field } from "../widgets";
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

  Edit: ({ board, act }) => {
    if (!board) return null;
    // The rows go together, since a card needs both of its numbers.
    const deal = (rows: HTMLElement): void => {
      const [fronts = "", backs = ""] = [...rows.querySelectorAll("input")].map((it) => it.value);
      act({ type: "deal", fronts, backs });
    };
    return (
      <>
        <div class="view" onChange={(event) => deal(event.currentTarget)}>
          <Field label="Fronts" isLabelShown isWide value={board.fronts} />
          <Field label="Backs" isLabelShown isWide value={board.backs} />
        </div>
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
        <small>{isFlipped ? `${card} flipped` : card}</small>
        <span class="face-up">{up}</span>
        <span class="face-down">{down}</span>
        <small>{isGood ? "good" : "\u00a0"}</small>
      </Tag>
    );
  });
  return onTap ? (
    <Board kind="cards" label="The cards">
      {all}
    </Board>
  ) : (
    <div class="board cards">{all}</div>
  );
}
