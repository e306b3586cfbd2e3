/** The thread that searches. It replies to each message but the first, which brings the module. */

import { initSync } from "../../../build/solver/solver";
import { ask, type Question } from "./questions";

function openBook(file: ArrayBuffer): void {
  self.postMessage(ask("openBook", new Uint8Array(file)));
  // The module has its own copy. An idle worker would keep this one, since it collects no garbage.
  file.transfer?.(0);
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Blob | Question>): void => {
  if (Array.isArray(data)) self.postMessage(Reflect.apply(ask, undefined, data));
  else if (data instanceof Blob) data.arrayBuffer().then(openBook).catch(reportError);
  else initSync({ module: data });
};
