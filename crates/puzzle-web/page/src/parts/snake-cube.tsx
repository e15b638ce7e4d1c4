import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board";
import type { ChainAction, ChainBoard, ChainSettings, Cube } from "../engine-types";
import type { Fix } from "../protocol";
import { Viewer } from "../viewer";
import { Button } from "../widgets";
import { Layers, Sides } from "./layers";
import type { Part } from "./part";

export const snakeCube: Part<ChainBoard, ChainAction, ChainSettings> = {
  title: "Snake Cube",
  example: "3 3 3 3 2 2 2 3 3 2 2 3 2 3 2 2 3",

  Play: ({ board, scene, hint, act }) => (
    <>
      <small>With a toy in your hands: {board.start}</small>
      <div class="beside">
        <Layers
          layers={board.layers}
          hinted={hint?.next}
          onTap={(cell) => act({ type: "tap", cell })}
        />
        {scene && <Viewer scene={scene} />}
      </div>
      <Chain cubes={board.cubes} laid={board.laid} />
    </>
  ),

  Edit: ({ board, settings, mended, act, load }) =>
    board && (
      <>
        <div class="row">
          <Button onClick={() => act({ type: "clear" })}>Start a chain</Button>
          <Button onClick={() => load("usual")}>The usual toy</Button>
          <Button onClick={() => load("king")}>King Snake</Button>
        </div>
        <p>
          Lay your chain flat and go along it. Stop when only its last cube is left. Tap a cube
          below to change it.
        </p>
        <div class="row">
          <span role="status">Cube {board.cubes.length} is the end, or:</span>
          <div class="row">
            <Button onClick={() => act({ type: "extend", turns: false })}>Straight</Button>
            <Button onClick={() => act({ type: "extend", turns: true })}>Turn</Button>
            <Button isOff={board.cubes.length <= 2} onClick={() => act({ type: "shorten" })}>
              One fewer
            </Button>
          </div>
        </div>
        <Chain
          cubes={board.cubes}
          mended={mended}
          onTap={(cube) => act({ type: "toggle", cube })}
        />
        <Sides sides={settings.sides} />
        {board.cubes.length !== board.layers.squares.length && (
          <small>
            The chain has {board.cubes.length} cubes so far, and must have one for each cell of the
            box.
          </small>
        )}
      </>
    ),

  Solution: ({ board, advice, shown, mended, mend }) =>
    board.laid > 0 ? (
      <>
        <Chain cubes={board.cubes} laid={shown} mended={mended} />
        <Layers layers={board.layers} shown={shown} />
      </>
    ) : (
      <Chain cubes={board.cubes} fixes={advice?.fixes} onFix={mend} />
    ),
};

interface ChainProps {
  cubes: Cube[];
  laid?: number;
  /** The cube that a suggestion has changed. */
  mended?: number | null;
  onTap?(cube: number): void;
  fixes?: Fix[];
  onFix?(fix: Fix): void;
}

/** The chain, flat on the table. */
function Chain({ cubes, laid = 0, mended, onTap, fixes = [], onFix }: ChainProps): VNode {
  const top = Math.min(...cubes.map(({ place }) => place[1]));
  const holder = useRef<HTMLDivElement>(null);
  const length = useRef(cubes.length);
  // A chain that grows keeps its newest cube in sight.
  useLayoutEffect(() => {
    const board = holder.current?.querySelector(".board");
    if (board && length.current !== cubes.length) board.scrollLeft = board.scrollWidth;
    length.current = cubes.length;
  }, [cubes.length]);
  const isTappable = onTap !== undefined || fixes.some((fix) => fix.item !== null);
  const all = cubes.map(({ place: [along, across], turns }, index) => {
    const fix = fixes.find((it) => it.item === index);
    const isEnd = index === 0 || index === cubes.length - 1;
    const tap = fix ? () => onFix?.(fix) : onTap && !isEnd ? () => onTap(index) : undefined;
    const [nextAlong, nextAcross] = cubes[index + 1]?.place ?? [along, across];
    const Tag = tap ? "button" : "div";
    const kinds = [
      "cube",
      index % 2 ? "dark" : "light",
      index < laid && "laid",
      fix && "suspect",
      index === mended && "changed",
      index === 0 && "first",
    ];
    const words = [
      `cube ${index + 1}`,
      isEnd ? "end" : turns ? "turn" : "straight",
      index < laid && "laid",
      index === mended && "changed",
      fix?.label,
    ];
    return (
      <Tag
        key={index}
        role={tap ? undefined : "img"}
        class={kinds.filter(Boolean).join(" ")}
        style={{
          "--along": along + 1,
          "--across": across - top + 1,
          "--cord-along": nextAlong - along,
          "--cord-across": nextAcross - across,
        }}
        aria-label={words.filter(Boolean).join(", ")}
        title={fix?.label}
        onClick={tap}
      >
        {index + 1}
      </Tag>
    );
  });
  return (
    <div ref={holder}>
      <Board
        kind={onTap ? "chain large" : isTappable ? "chain large hanging" : "chain"}
        label="The chain, laid flat"
        isLive={isTappable}
      >
        {all}
      </Board>
    </div>
  );
}
