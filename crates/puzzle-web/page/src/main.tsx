// Starts the engine and the page, and takes pastes, drops and keys from anywhere on it.

import { render } from "preact";
import { App } from "./app";
import { Engine } from "./engine";
import { MOST_LETTERS_IN_A_BOX } from "./opening";
import { FIRST_PUZZLE } from "./parts";
import { Store } from "./store";

const root = document.getElementById("app") as HTMLElement;

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("textarea, input[type=text]");

/** The Latin letter on a key. On a layout with another script, it is the one that English has there. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

function listen(store: Store): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    const isOnEditor = event.target instanceof Element && event.target.closest(".paste");
    store.opening.files(files, isOnEditor ? "editor" : "page");
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text || (isTyping(event) && text.length <= MOST_LETTERS_IN_A_BOX)) return;
    event.preventDefault();
    store.opening.paste(text, isTyping(event) ? "editor" : "page");
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && store.state.job) store.stop();
    const key = letterOf(event);
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    store.travel(key === "z" && !event.shiftKey ? "past" : "future");
  });
  // A page that the browser has kept frozen knows nothing of the work done in this tab since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("beforeunload", (event) => {
    if (store.state.safety === "saving") event.preventDefault();
  });
}

let isRenderDue = false;

/** Draws once a frame at most, however fast the engine reports. */
function renderSoon(store: Store): void {
  if (isRenderDue) return;
  isRenderDue = true;
  requestAnimationFrame(() => {
    isRenderDue = false;
    const focused = document.activeElement;
    render(<App store={store} />, root);
    // The keyboard goes on from the view, if the control that it was on has gone.
    if (focused && !focused.isConnected)
      root.querySelector<HTMLElement>("section")?.focus({ preventScroll: true });
  });
}

Engine.unpack(document.getElementById("engine")?.textContent ?? "").then(
  (engine) => listen(new Store(engine, FIRST_PUZZLE, renderSoon)),
  (error: unknown) => {
    root.textContent = `These puzzles need a browser from 2024 or later, with WebAssembly. ${error}`;
  },
);
