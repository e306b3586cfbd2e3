/** The figures for docs/speed.md. After `make all web`: `BENCH=1 npx playwright test --project desktop`. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type Browser, test } from "@playwright/test";
import { initSync, view } from "../../build/solver/solver.js";

const COUNT = 1000;

/** Seeded random games of 0 to `most` discs that are not over, each length as often. */
function games(most: number): string[] {
  initSync({ module: readFileSync("../build/solver/solver_bg.wasm") });
  let seed = 1;
  const longer = (moves: string): string => {
    seed = (seed * 48271) % 2147483647;
    const next = moves + (1 + (seed % 7));
    const isFull = moves.split(next.slice(-1)).length > 6;
    return isFull || view({ moves: next }).isOver ? moves : next;
  };
  return Array.from({ length: COUNT }, (_, index) => {
    let moves = "";
    for (let tries = 0; tries < 200 && moves.length < index % (most + 1); tries++)
      moves = longer(moves);
    return moves;
  });
}

async function megabytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  const own = ({ id }: { id: number }): number =>
    Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)?.[1]);
  return Math.round(
    Math.max(...processInfo.filter(({ type }) => type === "renderer").map(own)) / 1024,
  );
}

test("from a new address to the results on the page", async ({ page, browser }) => {
  test.setTimeout(0);
  await page.goto("?pos=4453");
  await page.getByText("The opening book is loaded").waitFor();
  const all = games(36);
  const times = await page.evaluate(async (all): Promise<number[]> => {
    const shown = (selector: string): Promise<void> =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve();
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      });
    const times: number[] = [];
    for (const moves of all) {
      const start = performance.now();
      history.replaceState(null, "", `?pos=${moves}`);
      dispatchEvent(new PopStateEvent("popstate"));
      await shown(".label.best");
      times.push(performance.now() - start);
      // A reader looks for longer than the best line takes.
      await shown('[aria-label="Best line"]');
      // Browsers ignore an address that changes more than 20 times a second.
      await new Promise((resolve) => setTimeout(resolve, 52 - (performance.now() - start)));
    }
    return times.sort((a, b) => a - b);
  }, all);
  console.log({
    median: times[COUNT / 2],
    percentile99: times[0.99 * COUNT - 1],
    slowest: times.at(-1),
    megabytes: await megabytes(browser),
  });
});

test("the solver alone, beside the native one", async ({ page, browser }) => {
  await page.goto("?pos=4453");
  await page.getByText("The opening book is loaded").waitFor();
  await page.getByText("Best line").waitFor();
  console.log({ megabytes: await megabytes(browser) });
  const all = games(16);
  const questions = all.map((moves) => ["advice", { moves }]);
  const inBrowser = await page
    .workers()
    .at(-1)
    ?.evaluate((questions: unknown[]): number => {
      self.postMessage = (): void => {};
      const start = performance.now();
      for (const data of questions) self.dispatchEvent(new MessageEvent("message", { data }));
      return performance.now() - start;
    }, questions);
  const start = performance.now();
  execFileSync("../build/connect4", "solve --all-columns --threads 1 --table-mb 8".split(" "), {
    input: all.map((moves) => moves || "start").join("\n"),
  });
  console.log({ inBrowser, native: performance.now() - start });
});
