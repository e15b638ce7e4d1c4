// The page's handle on the engine. A busy worker hears nothing, so to stop one is to replace it.

import workerSource from "built:worker";
import type { FromWorker, Question, Report, ToWorker } from "./protocol";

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

function post(worker: Worker, message: ToWorker, transfer: Transferable[] = []): void {
  worker.postMessage(message, transfer);
}

export class Engine {
  private readonly workerUrl = URL.createObjectURL(
    new Blob([workerSource], { type: "text/javascript" }),
  );
  private worker?: Worker;
  private call?: Call;
  /** What the worker holds. It may be many megabytes, so it is sent only when it changes. */
  private heldText?: string;

  private constructor(private readonly module: WebAssembly.Module) {}

  /** Compiles an engine that is compressed, and then written in base 64. */
  static async unpack(packed: string): Promise<Engine> {
    const letters = atob(packed);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Engine(await WebAssembly.compile(await new Response(stream).arrayBuffer()));
  }

  /** Sends a question, once the last has been answered. It rejects with words for the user. */
  send(question: Question, onReport: (report: Report) => void): Promise<unknown> {
    if (this.call) throw new Error("the engine is busy");
    return new Promise((resolve, reject) => {
      this.call = { resolve, reject, onReport };
      this.worker ??= this.startWorker();
      if ("bytes" in question) return post(this.worker, question, [question.bytes]);
      if (question.text !== this.heldText) post(this.worker, { hold: question.text });
      this.heldText = question.text;
      post(this.worker, { request: question.request });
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
    post(worker, { module: this.module });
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
    this.heldText = undefined;
    this.call?.reject(error);
    this.call = undefined;
  }
}
