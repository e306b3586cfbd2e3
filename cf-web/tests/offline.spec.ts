import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { column, openWithBook, test } from "./support";

const PORT = 8418;

test.use({ serviceWorkers: "allow", baseURL: `http://127.0.0.1:${PORT}/web/` });

async function serve() {
  const command = `-u -m http.server ${PORT} --bind 127.0.0.1 --directory ../build`;
  const server = spawn("python3", command.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  await once(server.stdout, "data");
  return () => server.kill() && once(server, "exit");
}

test("after one visit, every link works without the server", async ({ page }) => {
  const stop = await serve();
  try {
    await openWithBook(page, "./");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  } finally {
    await stop();
  }
  await openWithBook(page, "?pos=4");
  await expect(column(page, 4)).toHaveAccessibleName(/loses in 20; best/);
});

test("the page can be installed @chromium", async ({ page }) => {
  const stop = await serve();
  try {
    await openWithBook(page, "./");
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // Tests always run in a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect((await session.send("Page.getAppManifest")).data).toContain("standalone");
  } finally {
    await stop();
  }
});

test("all but the book is at most 1.5 MB compressed @chromium", () => {
  const files = readdirSync("../build/web", { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && file.name !== "opening.book")
    .map((file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length);
  expect(files.length).toBeGreaterThan(5);
  expect(files.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_500_000);
});
