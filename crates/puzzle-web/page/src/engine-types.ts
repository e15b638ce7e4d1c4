// Made from the engine's types by `UPDATE_TYPES=1 cargo test -p puzzle-web`.

import type { Scene } from "./scene";

export type Command = { "type": "play", position?: unknown, action?: unknown, } | { "type": "new", seed: number, } | { "type": "hint", position: unknown, } | { "type": "solve", until?: Until, } | { "type": "advise", until?: Until, isPatient: boolean, } | { "type": "file", until?: Until, kind: FileKind, } | { "type": "count" } | { "type": "open", manner: Manner, case?: number, } | { "type": "table", manner: Manner, skipped: Array<Skipped>, };

export type Advised = { text: string,
/**
 * The items that cannot stand together.
 */
obstacle: Array<number> | null, fixes: Array<Fix>, canSearchLonger: boolean, };

export type Answer<Board> = { headline: string, reason: string, steps: string, isProved: boolean, board: Board | null, scene: Scene | null, files: Array<Offer>, hasCount: boolean, };

export type FileKind = "picture" | "model" | "handout" | "result";

export type Offer = { kind: FileKind, label: string, name: string, };

export type Until = { best: number, bound?: number, };

export type Manner = { name: string,
/**
 * The name of each file, if the text is several.
 */
files?: Array<string>,
/**
 * Names, each with the field that it stands for, or with none to leave it out.
 */
meanings?: Array<[string, string | null]>,
/**
 * Whether it is typed text, though it looks like a document.
 */
isPlain?: boolean, };

export type Count = {
/**
 * It is text, since JavaScript would round a large number.
 */
distinct: string, words: string, };

export type Known = { key: string, standing: Standing | null, count: Count | null, };

export type Standing = { best: number, bound: number, };

export type Refused = { message: string,
/**
 * Whether it has the form of a case of this puzzle, and only a value or an extra name is wrong.
 */
isNear: boolean,
/**
 * The names that the user can explain, each with the field that it may be a slip for.
 */
unknown: Array<[string, string | null]>,
/**
 * What such a name can stand for.
 */
choices: Array<string>,
/**
 * Whether it could be read as typed text, in place of a document.
 */
mayBePlain: boolean, };

export type Opened = {
/**
 * `None` if it is a case that expects to be refused.
 */
input: string | null,
/**
 * Whether there are other cases, or something to check.
 */
hasTable: boolean, notes: Array<string>, };

export type Finished = { summary: string, notes: Array<string>,
/**
 * Every case, as a file for a spreadsheet.
 */
file: string, };

export type Row = { index: number,
/**
 * What its results are kept under, if it is not proved.
 */
key: string | null, title: string,
/**
 * `None` if the input was refused.
 */
answer: string | null, isProved: boolean,
/**
 * No answer is better, if it is not proved.
 */
bound: string | null, expected: string | null,
/**
 * How its checks fared, if it has any.
 */
verdict: Verdict | null, failure: string | null, };

export type Skipped = { index: number, best?: number, bound?: number, };

export type Verdict = "passed" | "failed" | "unproved";

export type Hinted = { text: string,
/**
 * What gets the star: the name of a cell, or a move and the index of its cube, as in `Turn 0`.
 */
next: string | null,
/**
 * The position to go back to, if something is to be taken back first.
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
position: unknown,
/**
 * What its results are kept under.
 */
key: string, goal: string, summary: string, settings: Settings, board: Board | null, status: Status, scene: Scene | null,
/**
 * What the scene is of, if it is an example and not the position.
 */
example: string | null, hasHints: boolean,
/**
 * What is still to be entered before it can be played or solved.
 */
unfinished: string | null, warning: string | null, };

export type Face = { colour: string, fill: string, ink: string,
/**
 * Whether another cube shows its colour on the same side.
 */
clashes: boolean, };

export type Held = {
/**
 * Which of its given faces is at the front, right, back, left, top and bottom.
 */
hold: Array<number>,
/**
 * The fewest moves that do it.
 */
moves: string, };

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
 * Whether the next step leaves its layer for a later one, or for an earlier one.
 */
leavesOnward: boolean | null,
/**
 * The colour of the path there, and that of its number.
 */
colours: [string, string] | null,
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
given: Array<Array<Face>>, held: Array<Held>,
/**
 * How many stand before the first clash.
 */
height: number, };

export type CubesAction = { "type": "turn", cube: number, } | { "type": "tip", cube: number, } | { "type": "paint", cube: number, face: number, colour: number, } | { "type": "add" } | { "type": "shorten" } | { "type": "clear" };

export type CubesBoard = { shown: Array<Array<Face>>, given: Array<Array<Face>>, held: Array<Held>, palette: Array<Face>, };

export type SnakeAction = { "type": "tap", cell: Array<number>, } | { "type": "mark", cell: Array<number>, mark: Mark, } | { "type": "resize", sides: Array<string>, } | { "type": "close", isClosed: boolean, };

export type SnakeSettings = { sides: Array<number>, isClosed: boolean, hasEnds: boolean, };

export type ChainAction = { "type": "tap", cell: number[], } | { "type": "toggle", cube: number, } | { "type": "extend", turns: boolean, } | { "type": "shorten" } | { "type": "clear" } | { "type": "resize", sides: string[], };

export type ChainBoard = { layers: LayersBoard, cubes: Array<Cube>, laid: number,
/**
 * Which end of the toy is cube 1.
 */
start: string, };

export type Cube = { place: [number, number], turns: boolean, };

export type ChainSettings = { sides: Array<number>, };
