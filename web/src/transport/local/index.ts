import type { ApiRequest, Reply, Transport } from "../transport";
import { connect } from "./connection";
import type { Report } from "./messages";

function startWorker(name: "main" | "aside") {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name });
  const connection = connect((hear) => {
    worker.onerror = () => hear({ type: "state", state: { stage: "stopped", cause: "missing" } });
    worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
    return (order) => worker.postMessage(order);
  });
  return { worker, ...connection };
}

/** An engine cannot be interrupted, so the request gets one of its own, which is ended if it is given up. */
function requestAside(request: ApiRequest) {
  const { worker, engine, request: ask } = startWorker("aside");
  return new Promise<Reply>((resolve, reject) => {
    if (request.signal?.aborted) return reject();
    request.signal?.addEventListener("abort", reject);
    engine.subscribe(() => engine.state().stage === "stopped" && reject(engine.state()));
    ask(request).then(resolve, reject);
  }).finally(() => worker.terminate());
}

const main = startWorker("main");

/** Reaches the service as it runs in this browser, compiled to WebAssembly. */
export const transport: Transport = {
  ...main,
  request: (request) => (request.aside ? requestAside(request) : main.request(request)),
  engine: { ...main.engine, asOneFile: async (pack) => (await import("./oneFile/making")).makeOneFile(pack) },
};
