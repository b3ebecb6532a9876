import type { Answer, Progress, Report, Request, Stock } from "../../studio/messages.ts";

declare global {
  /** Set by make-engine.js. A page opened from a file can start a worker only from text that it holds. */
  var campaignPress: { readonly engine: string; readonly stock: Stock };
}

/** Asks the worker. If `isWanted` says no when the request's turn comes, it is dropped and the answer is empty. */
export type Ask = (request: Request, isWanted?: () => boolean) => Promise<Answer>;

export function startEngine(onProgress: (progress: Progress) => void): Ask {
  const worker = new Worker(URL.createObjectURL(new Blob([campaignPress.engine], { type: "text/javascript" })));
  let settle: (answer: Answer) => void = () => {};
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) =>
    "progress" in data ? onProgress(data.progress) : settle(data.answer),
  );
  worker.addEventListener("error", ({ message }) =>
    settle({
      problems: [
        { path: [], message: `The press has stopped: ${message}`, mend: "Reload the page, or try a newer browser." },
      ],
    }),
  );
  let queue: Promise<Answer> = Promise.resolve({});
  return (request, isWanted = () => true) => {
    queue = queue.then(() => {
      if (!isWanted()) return {};
      worker.postMessage(request);
      return new Promise<Answer>((resolve) => {
        settle = resolve;
      });
    });
    return queue;
  };
}
