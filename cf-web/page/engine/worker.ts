/** The thread that searches. It replies to each message but the first, which brings the module. */

import { Core } from "./core";

let core: Core;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Blob | string>): void => {
  if (typeof data === "string") self.postMessage(core.ask(data));
  else if (data instanceof Blob)
    core.openBook(data).then((reply) => self.postMessage(reply), reportError);
  else core = new Core(new WebAssembly.Instance(data));
};
