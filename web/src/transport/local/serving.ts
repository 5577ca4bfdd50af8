// Runs the engine, and passes on nothing that it says until what it wrote has been saved.

import type { StopCause } from "../transport";
import { Engine, type Output } from "./engine";
import type { Order, Report } from "./messages";
import { type OpenFile, TakenOver } from "./savedFile";

type Sources = {
  compile: () => Promise<WebAssembly.Module>;
  open: (onTakenOver: () => void) => Promise<OpenFile>;
};

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

function obey(engine: Engine, order: Order) {
  if (order.type === "request") engine.request(order.id, order.path, order.body);
  else if (order.type === "message") engine.receive(order.channel, order.text);
  else engine.close(order.channel);
}

/** The page needs a picture's address as it draws, so each that is named goes ahead of what names it. */
function withPictures(
  engine: Engine,
  outputs: Output[],
  sentPictures: Set<string>,
): (Output & { picture?: string })[] {
  const named = outputs
    .filter(({ kind }) => kind === "json" || kind === "message")
    .flatMap(({ bytes }) => textOf(bytes).match(/\b[0-9a-f]{40}\.(svg|png|jpe?g|webp)\b/g) ?? []);
  const wanted = [...new Set(named)].filter((id) => !sentPictures.has(id));
  if (wanted.length === 0) return outputs;
  // The page's own requests have numbers above 0.
  for (const [at, id] of wanted.entries()) engine.request(-at, `/art/${id}`);
  const more = engine.run();
  const isPicture = ({ kind, id }: Output) => kind !== "block" && id <= 0;
  const pictures = more.filter((each) => isPicture(each) && each.status === 200);
  for (const { id } of pictures) sentPictures.add(wanted[-id] ?? "");
  return [
    ...pictures.map((each) => ({ ...each, picture: wanted[-each.id] })),
    ...outputs,
    ...withPictures(
      engine,
      more.filter((each) => !isPicture(each)),
      sentPictures,
    ),
  ];
}

function reportOf({ kind, id, status, bytes, picture }: Output & { picture?: string }): Report {
  if (picture) return { type: "picture", id: picture, bytes };
  if (kind === "message") return { type: "message", channel: id, text: textOf(bytes) };
  if (kind === "closed") return { type: "closed", channel: id };
  return { type: "reply", id, status, bytes };
}

/** Gives the function that takes the page's orders. */
export function serve({ compile, open }: Sources, post: (report: Report) => void) {
  const orders: Order[] = [];
  const sentPictures = new Set<string>();
  let wake = () => {};
  let stopped = false;

  const report = (news: Report) => stopped || post(news);

  function stop(cause: StopCause, error?: unknown) {
    report({ type: "state", state: { stage: "stopped", cause, detail: error ? String(error) : undefined } });
    stopped = true;
    wake();
  }

  const stopFor = (cause: StopCause) => (error: unknown) => {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    stop(error instanceof TakenOver ? "elsewhere" : full ? "full" : cause, error);
    throw error;
  };

  async function rest(milliseconds: number | undefined) {
    if (milliseconds === 0) return;
    let timer: number | undefined;
    await new Promise<void>((resolve) => {
      wake = resolve;
      if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
  }

  async function run() {
    const [compiled, file] = await Promise.all([
      compile().catch(stopFor("missing")),
      open(() => stop("elsewhere")).catch(stopFor("blocked")),
    ]);
    const engine = await Engine.start(compiled, file.bytes);
    report({ type: "state", state: { stage: "ready" } });
    while (!stopped) {
      for (const order of orders.splice(0)) obey(engine, order);
      const outputs = withPictures(engine, engine.run(), sentPictures);
      const blocks = outputs.filter(({ kind }) => kind === "block");
      if (blocks.length > 0) await file.save(blocks).catch(stopFor("blocked"));
      for (const output of outputs) if (output.kind !== "block") report(reportOf(output));
      await rest(orders.length > 0 ? 0 : engine.idleTime());
    }
  }

  run().catch((error) => stop("fault", error));
  return (order: Order) => {
    orders.push(order);
    wake();
  };
}
