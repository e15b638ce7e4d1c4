// A state of the page as the part of its address after `#`. This is a saved format: see docs/web.md.

import { type Desk, VIEWS, type View } from "./desk";
import type { Text } from "./protocol";

/** All that a link holds. */
export interface Place {
  input?: string;
  position?: unknown;
  puzzle: string;
  view: View;
  /** The step that the answer's viewer is at. */
  step?: number;
  /** For the answer of a solve that was stopped: the best at which it was. */
  until?: number;
  /** And the bound. */
  bound?: number;
  /** What the table is of. */
  cases?: Text;
}

const VERSION = "v1";
/** Every browser takes an address of this length. */
const MOST_LETTERS = 60_000;
/** Stands in the address for a state that does not fit there. */
export const TOO_LARGE = "too-large";

export function placeOf(puzzle: string, { view, game }: Desk): Place {
  const { input, position, solve, table } = game;
  const { step, until, bound } = (view === "answer" && solve) || {};
  const cases = view === "table" ? table?.cases : undefined;
  return { puzzle, view, input, position, step, until, bound, cases };
}

/** The address to pass on. A saved page's folders are its owner's business, and no use to others. */
export function addressOf(link: string): string {
  const [page = ""] = location.href.split("#");
  return `${location.protocol === "file:" ? location.pathname.split("/").at(-1) : page}#${link}`;
}

/** The link in a paste, whatever lines, words or punctuation stand around it. */
export function linkIn(text: string): string | undefined {
  if (text.length > 2 * MOST_LETTERS) return undefined;
  // Every link's JSON begins with `{"`, which is `ey` in base 64.
  return /(?:^[ \t]*|#)(v\d+\.ey[\w-]*)/m.exec(text)?.[1];
}

export function writeLink(place: Place): string {
  if ((place.input?.length ?? 0) + (place.cases?.text.length ?? 0) > MOST_LETTERS) return TOO_LARGE;
  const bytes = new TextEncoder().encode(JSON.stringify(place));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const link = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return link.length > MOST_LETTERS ? TOO_LARGE : link;
}

/** Throws the reason if it is no link. The engine checks the puzzle and the position. */
export function readLink(link: string): Place {
  if (link === TOO_LARGE) throw new Error("its puzzle was too large to go in a link");
  if (link.length > MOST_LETTERS) throw new Error(`it is over ${MOST_LETTERS} characters long`);
  // A link that is copied from a sentence often takes a full stop or a bracket with it.
  const [, version, payload = ""] = /^(v\d+)\.([\w-]*)/.exec(link) ?? [];
  if (version && version !== VERSION) throw new Error("it is from a newer version of this page");
  const place = parsed(payload);
  if (!isPlace(place)) throw new Error("it is damaged or cut short");
  const { puzzle, view, input, position, step, until, bound, cases } = place;
  return { puzzle, view, input, position, step, until, bound, cases: cases && textIn(cases) };
}

/** Only the keys that the format has. The engine checks their values. */
function textIn({ name, text, files, meanings, isPlain }: Text): Text {
  return { name, text, files, meanings, isPlain };
}

function parsed(payload: string): unknown {
  try {
    const letters = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

function isPlace(value: unknown): value is Place {
  const { puzzle, view, input, step, until, bound, cases } = Object(value);
  const isCount = (number: number | undefined): boolean =>
    number === undefined || (Number.isInteger(number) && number >= 0 && number < 2 ** 32);
  const hasCases = typeof cases?.name === "string" && typeof cases?.text === "string";
  return (
    typeof puzzle === "string" &&
    VIEWS.includes(view) &&
    (input === undefined || typeof input === "string") &&
    isCount(step) &&
    isCount(until) &&
    isCount(bound) &&
    (view === "table" ? hasCases : cases === undefined)
  );
}
