import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 8417;

const onPath = (names: string): string => execSync(`command -v ${names}`).toString().split("\n")[0];

const chromium = {
  // Drawing every frame of a falling disc without a graphics card would take most of the time.
  contextOptions: { reducedMotion: "reduce" },
  launchOptions: {
    args: ["--disable-gpu"],
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  },
} as const;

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
    viewport: { width: 1280, height: 800 },
    // Only the test of offline use wants a copy of the whole site.
    serviceWorkers: "block",
  },
  webServer: {
    command: `python3 -m http.server ${PORT} --bind 127.0.0.1 --directory ../build`,
    port: PORT,
    stderr: "ignore",
  },
  projects: [
    { name: "desktop", use: chromium },
    {
      name: "phone",
      grep: /@phone/,
      use: {
        ...chromium,
        viewport: { width: 375, height: 553 },
        isMobile: true,
        hasTouch: true,
        colorScheme: "dark",
      },
    },
    {
      // This is the system's own Firefox. It lacks a command that Playwright sends from 1.65 on, which
      // is why package.json names one version.
      name: "firefox",
      grepInvert: /@chromium/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: {
          executablePath: process.env.FIREFOX ?? onPath("firefox-esr firefox"),
          firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
        },
      },
    },
  ],
});
