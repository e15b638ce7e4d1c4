// The page's handle on the engine. A busy worker hears nothing, so to stop one is to replace it.

import workerSource from "built:worker";
import type { FromWorker, Report, ToWorker } from "./protocol";

/** The work was ended on purpose. */
export class Stopped extends Error {}

/** The engine has declined a request, and says why. */
export class Refusal extends Error {}

interface Call {
  resolve(reply: unknown): void;
  reject(error: Error): void;
  onReport(report: Report): void;
  panic?: string;
}

export class Engine {
  private readonly workerUrl = URL.createObjectURL(
    new Blob([workerSource], { type: "text/javascript" }),
  );
  private worker?: Worker;
  private call?: Call;

  private constructor(private readonly module: WebAssembly.Module) {}

  /** Compiles an engine that is compressed, and then written in base 64. */
  static async unpack(packed: string): Promise<Engine> {
    const letters = atob(packed);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Engine(await WebAssembly.compile(await new Response(stream).arrayBuffer()));
  }

  /** Sends a message, once the last has been answered. It rejects with words for the user. */
  send(message: ToWorker, onReport: (report: Report) => void): Promise<unknown> {
    if (this.call) throw new Error("the engine is busy");
    return new Promise((resolve, reject) => {
      this.call = { resolve, reject, onReport };
      this.worker ??= this.startWorker();
      this.worker.postMessage(message);
    });
  }

  stop(): void {
    if (this.call) this.end(new Stopped());
  }

  private startWorker(): Worker {
    const worker = new Worker(this.workerUrl);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.hear({ crash: event.message });
    };
    worker.postMessage({ module: this.module } satisfies ToWorker);
    return worker;
  }

  private hear(message: FromWorker): void {
    const { call } = this;
    if ("crash" in message) {
      const cause = call?.panic ? "met a fault" : "ran out of memory, most likely";
      const words = `The engine ${cause}, so a fresh one has taken over. What you entered is kept.`;
      this.end(new Error(`${words}\n${call?.panic ?? message.crash}`));
    } else if (!call) {
      throw new Error("the engine spoke unasked");
    } else if ("report" in message) {
      call.panic = message.report.panic;
      call.onReport(message.report);
    } else {
      this.call = undefined;
      if ("reply" in message) call.resolve(message.reply);
      else call.reject(new Refusal(message.refusal));
    }
  }

  private end(error: Error): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.call?.reject(error);
    this.call = undefined;
  }
}
