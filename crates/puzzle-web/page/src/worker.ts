// Runs the engine, away from the page.

import { decode, Engine, initSync } from "../generated/engine.js";
import type { FromWorker, ToWorker } from "./protocol";

let engine: Engine | undefined;

const send = (message: FromWorker): void => postMessage(message);

Object.assign(self, { onEngineReport: (json: string) => send({ report: JSON.parse(json) }) });

function serve(message: ToWorker): void {
  if ("module" in message) {
    initSync({ module: message.module });
    engine = new Engine();
  } else if ("bytes" in message) {
    send({ reply: decode(message.name, new Uint8Array(message.bytes)) });
  } else if (!engine) {
    throw new Error("the engine did not start");
  } else if ("hold" in message) {
    engine.hold(message.hold === undefined ? undefined : new TextEncoder().encode(message.hold));
  } else {
    // Half of a surrogate pair is no text to the engine.
    const json = JSON.stringify(message.request, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
    );
    const bytes = engine.call(json);
    const isFile = message.request.command.type === "file";
    send({ reply: isFile ? bytes : JSON.parse(new TextDecoder().decode(bytes)) });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  try {
    serve(data);
  } catch (error) {
    // The engine throws a string to refuse. Anything else has left it broken.
    send(typeof error === "string" ? { refusal: error } : { crash: String(error) });
  }
};
