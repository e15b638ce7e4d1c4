// Made from the engine's types by `UPDATE_TYPES=1 cargo test -p puzzle-web`.

import type { Scene } from "./scene";

export type Command = { "type": "play", position?: unknown, action?: unknown, } | { "type": "new", seed: number, } | { "type": "hint", position: unknown, } | { "type": "solve", until?: number, } | { "type": "advise", until?: number, isPatient: boolean, } | { "type": "file", until?: number, kind: FileKind, } | { "type": "count" } | { "type": "open", name: string, case?: number, } | { "type": "table", name: string, skipped: Array<number>, };

export type Advised = { text: string,
/**
 * The items that cannot stand together.
 */
obstacle: Array<number> | null, fixes: Array<Fix>, canSearchLonger: boolean, };

export type Answer<Board> = { headline: string, reason: string, steps: string, isProved: boolean, board: Board | null, scene: Scene | null, files: Array<Offer>, hasCount: boolean, };

export type FileKind = "picture" | "model" | "handout" | "result";

export type Offer = { kind: FileKind, label: string, name: string, };

export type Finished = { summary: string, notes: Array<string>, };

export type Opened = {
/**
 * `None` if it is a case that expects to be refused.
 */
input: string | null,
/**
 * Whether there are other cases, or something to check.
 */
hasTable: boolean, notes: Array<string>, };

export type Row = { index: number, title: string,
/**
 * `None` if the input was refused.
 */
answer: string | null, isProved: boolean,
/**
 * How its checks fared, if it has any.
 */
verdict: Verdict | null, failure: string | null, };

export type Verdict = "passed" | "failed" | "unproved";

export type Hinted = { text: string,
/**
 * The name of the cell to tap, if nothing is to be taken back first.
 */
next: string | null,
/**
 * Otherwise, the position to go back to.
 */
backTo: Array<Array<number>> | null, };

export type Fix = { label: string, input: string,
/**
 * The item of the present instance that it changes, if there is one.
 */
item: number | null, };

export type Status = { text: string, isWon: boolean, };

export type Shown<Board, Settings> = {
/**
 * Left out if it is the one that the page has sent.
 */
input?: string,
/**
 * Left out at the start, which keeps links short.
 */
position: unknown, goal: string, summary: string, settings: Settings, board: Board | null, status: Status, scene: Scene | null, hasHints: boolean, notes: Array<string>, };

export type Face = { colour: string, fill: string, ink: string,
/**
 * Whether another cube shows its colour on the same side.
 */
clashes: boolean, };

export type LayersBoard = { columns: number,
/**
 * `None` for the one layer of a flat board.
 */
names: Array<string | null>,
/**
 * In the order of the cells' numbers.
 */
squares: Array<Square>, };

export type Mark = "blocked" | "start" | "end";

export type Square = { cell: Array<number>, name: string,
/**
 * Its place in the path, counted from 1.
 */
place: number | null, isHead: boolean,
/**
 * The sides through which the path leaves it within its layer.
 */
links: Array<string>,
/**
 * Whether the path can go there next.
 */
isOpen: boolean, mark: Mark | null, };

export type CardsAction = { "type": "flip", card: number, } | { "type": "deal", fronts: string, backs: string, };

export type CardsBoard = { cards: Array<Card>, fronts: string, backs: string, };

export type Card = { up: number, down: number, isFlipped: boolean,
/**
 * Whether it hides the smallest good number.
 */
isGood: boolean, };

export type StackAction = { "type": "turn", cube: number, } | { "type": "flip", cube: number, } | { "type": "paint", cube: number, face: number, colour: string, } | { "type": "add" } | { "type": "remove", cube: number, };

export type StackBoard = {
/**
 * As they stand, from the bottom up.
 */
shown: Array<Array<Face>>,
/**
 * As they were given.
 */
given: Array<Array<Face>>,
/**
 * How many stand before the first clash.
 */
height: number, };

export type CubesAction = { "type": "turn", cube: number, } | { "type": "tip", cube: number, } | { "type": "paint", cube: number, face: number, colour: number, } | { "type": "add" } | { "type": "shorten" };

export type CubesBoard = { shown: Array<Array<Face>>, given: Array<Array<Face>>, palette: Array<Face>, };

export type SnakeAction = { "type": "tap", cell: Array<number>, } | { "type": "mark", cell: Array<number>, mark: Mark, } | { "type": "resize", sides: Array<string>, } | { "type": "close", isClosed: boolean, };

export type SnakeSettings = { sides: Array<number>, isClosed: boolean, };

export type ChainAction = { "type": "tap", cell: number[], } | { "type": "toggle", cube: number, } | { "type": "extend", turns: boolean, } | { "type": "shorten" } | { "type": "clear" } | { "type": "resize", sides: string[], };

export type ChainBoard = { layers: LayersBoard, cubes: Array<Cube>, laid: number, };

export type Cube = { place: [number, number], turns: boolean, };

export type ChainSettings = { sides: Array<number>, };
