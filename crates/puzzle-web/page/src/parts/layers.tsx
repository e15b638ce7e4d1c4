// A box as layers of squares, and the fields for its sides.

import type { VNode } from "preact";
import type { LayersBoard, Square } from "../engine-types";
import { Board, Field } from "../widgets";

interface Props {
  layers: LayersBoard;
  /** The name of the cell that a hint points to. */
  hinted?: string | null;
  /** Whether to leave the path out, and show the box alone. */
  isEmpty?: boolean;
  onTap?(cell: number[]): void;
}

export function Layers({ layers, hinted, isEmpty, onTap }: Props): VNode {
  const size = layers.squares.length / layers.names.length;
  const Cell = onTap ? "button" : "div";
  const square = (given: Square): VNode => {
    const { cell, name, place, isHead, links, isOpen, mark } = isEmpty ? emptied(given) : given;
    const isHinted = name === hinted;
    const isNext = isOpen && onTap !== undefined;
    const kinds = ["square", mark, place && "used", isHead && onTap && "head", isNext && "open"];
    const words = [name, mark, place && `number ${place}`, isNext && "can be next"];
    return (
      <Cell
        key={name}
        role={onTap ? undefined : "img"}
        class={kinds.filter(Boolean).join(" ")}
        aria-label={[...words, isHinted && "hint"].filter(Boolean).join(", ")}
        title={name}
        onClick={() => onTap?.(cell)}
      >
        {links.map((link) => (
          <i key={link} class={link} />
        ))}
        <span>{place ?? (isHinted ? "★" : mark === "blocked" ? "✕" : "")}</span>
        {(mark === "start" || mark === "end") && <small>{mark}</small>}
      </Cell>
    );
  };
  const all = layers.names.map((name, layer) => (
    <div key={layer} class="layer">
      {name && <small>{name}</small>}
      <div class="squares" style={{ "--columns": layers.columns }}>
        {layers.squares.slice(layer * size, (layer + 1) * size).map(square)}
      </div>
    </div>
  ));
  return onTap ? (
    <Board kind="layers" label="The cells of the box">
      {all}
      <small class="naming">
        Cells are named ({layers.names[0] && "layer, "}row, column), from 0.
      </small>
    </Board>
  ) : (
    <div class="board layers">{all}</div>
  );
}

function emptied(square: Square): Square {
  return { ...square, place: null, isHead: false, links: [], isOpen: false };
}

const SIDE_NAMES = ["Columns", "Rows", "Layers"];

export function Sides(props: { sides: number[]; onResize(sides: string[]): void }): VNode {
  const missing = Math.max(SIDE_NAMES.length - props.sides.length, 0);
  const sides = [...Array<number>(missing).fill(1), ...props.sides].map(String);
  // Each field is read afresh, as the engine may not yet have heard of the last change.
  const resize = (row: HTMLElement): void =>
    props.onResize([...row.querySelectorAll("input")].map((input) => input.value));
  return (
    <div class="row" onChange={(event) => resize(event.currentTarget)}>
      {sides.map((side, axis) => (
        <Field
          key={sides.length - axis}
          label={SIDE_NAMES[sides.length - 1 - axis] ?? `Side ${axis + 1}`}
          isLabelShown
          value={side}
        />
      ))}
    </div>
  );
}
