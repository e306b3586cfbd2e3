import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 8417;

export default defineConfig({
  testDir: process.env.BENCH ? "bench" : "tests",
  fullyParallel: true,
  reporter: "dot",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    // A plain file server, with the site in a folder of it.
    baseURL: `http://127.0.0.1:${PORT}/web/`,
    // Drawing every frame of a falling disc without a graphics card would take most of the time.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      args: ["--disable-gpu"],
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    },
  },
  webServer: {
    command: `python3 -m http.server ${PORT} --bind 127.0.0.1 --directory ../build`,
    port: PORT,
    stderr: "ignore",
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grep: /@phone/,
      use: {
        viewport: { width: 360, height: 740 },
        isMobile: true,
        hasTouch: true,
        colorScheme: "dark",
      },
    },
  ],
});
