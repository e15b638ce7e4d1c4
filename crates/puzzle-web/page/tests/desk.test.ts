import assert from "node:assert/strict";
import { test } from "node:test";
import * as Desks from "../src/desk";
import { linkIn, placeOf, readLink, writeLink } from "../src/link";

const at = (input) => ({ ...Desks.EMPTY_DESK, game: { input } });
const known = (best, bound) => ({ key: "k", standing: { best, bound }, count: null });

test("Undo and Redo lead through every game", () => {
  const third = ["b", "c"].reduce((desk, input) => Desks.advanced(desk, { input }), at("a"));
  const first = Desks.travelled(Desks.travelled(third, "past"), "past");
  assert.equal(first.game.input, "a");
  assert.equal(Desks.travelled(first, "past"), first);
  assert.equal(Desks.travelled(first, "future").game.input, "b");
  assert.equal(Desks.advanced(first, { input: "d" }).future, undefined);
});

test("the same game again is no step", () => {
  assert.equal(Desks.advanced(at("a"), { input: "a" }).past, undefined);
});

test("unread text outlasts a change of the puzzle, and keeps its answer from being shown", () => {
  const typed = { ...at("a"), draft: "5x5", isDraftUnread: true };
  const changed = { ...Desks.advanced(typed, { input: "b" }), view: "answer" };
  assert.equal(Desks.inFitView(changed).view, "edit");
  assert.equal(Desks.inFitView(Desks.withNothingTyped(changed)).view, "answer");
});

test("a refused field keeps the answer from being shown", () => {
  const entries = { Rows: { texts: ["0"], action: {}, problem: "no" } };
  assert.equal(Desks.inFitView({ ...at("a"), entries, view: "answer" }).view, "edit");
  assert.equal(Desks.inFitView({ ...at("a"), entries, view: "play" }).view, "play");
});

test("what is typed during a task is not lost when it ends", () => {
  const now = { ...at("a"), draft: "4x4", isDraftUnread: true };
  const arrived = Desks.withTyping(at("b"), at("a"), now);
  assert.deepEqual([arrived.game.input, arrived.draft, arrived.isDraftUnread], ["b", "4x4", true]);
});

test("a result outlasts Undo, and a gain has its row of the table made again", () => {
  const outcome = { rows: [{ key: "k" }], finished: {} };
  const table = { cases: { name: "", text: "" }, skipped: [], outcome };
  const before = Desks.withKnown(at("a"), known(3, 9));
  const desk = Desks.advanced(before, { input: "b", table });
  assert.deepEqual(Desks.travelled(desk, "past").known.k, known(3, 9));
  assert.equal(Desks.withKnown(desk, known(3, 9)), desk);
  assert.equal(Desks.withKnown(desk, known(4, 9)).game.table.outcome, undefined);
  assert.equal(Desks.withKnown(desk, { ...known(4, 9), key: "x" }).game.table.outcome, outcome);
});

test("a stopped solve is taken up as far as is known", () => {
  const desk = { ...at("a"), game: { input: "a", solve: { until: 2 } } };
  assert.equal(Desks.untilOf(desk, "k").best, 2);
  assert.deepEqual(Desks.untilOf(Desks.withKnown(desk, known(3, 9)), "k"), { best: 3, bound: 9 });
});

test("a link holds how its table is read, and is found among other lines", () => {
  const cases = { name: "2 files", text: "a\0b", files: ["a", "b"], meanings: [["x", null]] };
  const desk = { ...at("a"), view: "table", game: { input: "a", table: { cases } } };
  const link = linkIn(`Try this:\npuzzles.html#${writeLink(placeOf("snake", desk))}.\nBye`);
  assert.deepEqual(JSON.parse(JSON.stringify(readLink(link).cases)), cases);
});
