// A box as layers of squares, and the fields for its sides.

import type { VNode } from "preact";
import { Board } from "../board";
import type { LayersBoard, Square } from "../engine-types";
import { Fields } from "../fields";

interface Props {
  layers: LayersBoard;
  /** The name of the cell that a hint points to. */
  hinted?: string | null;
  /** Whether to leave the path out, and show the box alone. */
  isEmpty?: boolean;
  /** How many cells of the path the viewer has reached. The rest are faint. */
  shown?: number;
  /** Without this it is an answer, whose words name cells. So its rows and columns are numbered. */
  onTap?(cell: number[]): void;
}

export function Layers({ layers, hinted, isEmpty, shown, onTap }: Props): VNode {
  const { columns, names } = layers;
  const size = layers.squares.length / names.length;
  const Cell = onTap ? "button" : "div";
  const square = (given: Square, index: number): VNode => {
    const it = isEmpty ? emptied(given) : given;
    const { cell, name, place, links, leavesOnward, colours, mark } = it;
    const digits = String(place ?? "").length;
    const isHinted = name === hinted;
    const isNext = it.isOpen && onTap !== undefined;
    const isHead = onTap ? it.isHead : place === shown;
    const isAhead = place !== null && shown !== undefined && place > shown;
    const kinds = [mark, place && "used", isHead && "head", isNext && "open", isAhead && "ahead"];
    const onward =
      leavesOnward !== null && `on to ${leavesOnward ? "a later" : "an earlier"} layer`;
    const words = [name, mark, place && `number ${place}`, onward, isNext && "can be next"];
    return (
      <Cell
        key={name}
        role={onTap ? undefined : "img"}
        class={["square", ...kinds, isHinted && "starred"].filter(Boolean).join(" ")}
        style={colours ? { "--fill": colours[0], "--on-fill": colours[1] } : undefined}
        aria-label={[...words, isHinted && "hint"].filter(Boolean).join(", ")}
        data-column={!onTap && index < columns ? index : undefined}
        data-row={!onTap && index % columns === 0 ? index / columns : undefined}
        onClick={() => onTap?.(cell)}
      >
        {links.map((link) => (
          <i key={link} class={link} />
        ))}
        <span class={digits > 2 ? "long" : undefined} style={{ "--digits": digits }}>
          {place ?? (isHinted ? "★" : mark === "blocked" ? "✕" : "")}
        </span>
        {onward && <b class={leavesOnward ? "onward" : "backward"}>{leavesOnward ? "»" : "«"}</b>}
        {(mark === "start" || mark === "end") && <small>{mark}</small>}
      </Cell>
    );
  };
  const hasJumps = !isEmpty && layers.squares.some((it) => it.leavesOnward !== null);
  return (
    <div class="view">
      <Board
        kind={onTap ? "layers" : "layers ruled"}
        label="The cells of the box"
        isLive={onTap !== undefined}
        style={{ "--columns": columns, "--rows": size / columns, "--layers": names.length }}
      >
        {names.map((name, layer) => (
          <div key={layer} class="layer">
            {name && <small>{name}</small>}
            <div class="squares">
              {layers.squares.slice(layer * size, (layer + 1) * size).map(square)}
            </div>
          </div>
        ))}
      </Board>
      {(hasJumps || !onTap) && (
        <small>
          {!onTap && `Cells are named (${names[0] ? "layer, " : ""}row, column). `}
          {hasJumps && "» steps on to the same square of a later layer, and « of an earlier one."}
        </small>
      )}
    </div>
  );
}

function emptied(square: Square): Square {
  return { ...square, place: null, isHead: false, links: [], leavesOnward: null, isOpen: false };
}

const SIDE_NAMES = ["Columns", "Rows", "Layers"];

export function Sides({ sides }: { sides: number[] }): VNode {
  const missing = Math.max(SIDE_NAMES.length - sides.length, 0);
  const all = [...Array<number>(missing).fill(1), ...sides];
  const fields = all.map((side, axis) => ({
    label: SIDE_NAMES[all.length - 1 - axis] ?? `Side ${axis + 1}`,
    value: String(side),
  }));
  return (
    <div class="row">
      <Fields fields={fields} areLabelsShown action={(sides) => ({ type: "resize", sides })} />
    </div>
  );
}
