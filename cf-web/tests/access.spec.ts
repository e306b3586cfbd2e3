import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, status, test } from "./support";

const VIEWS = [
  ["?view=play&pos=1212121", "You win", "New game"],
  ["?pos=4455", "Best line", "Next move"],
  ["?view=review&pos=4455667&at=4", "The best line", "Try again"],
  ["?view=puzzles", "wins in 2", "Next puzzle"],
  ["?view=nim&heaps=15&why=1", "Pairing", "New game"],
  ["?view=nim&rules=kayles&heaps=5+7+3+40&why=1", "The binary sum", "New game"],
];

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const [address, whenReady, control] of VIEWS) {
  test(`${address} is accessible @phone @chromium`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByText(whenReady)).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test(`${address} shows its board, result and buttons at once on every screen`, async ({
    page,
  }) => {
    await page.goto(address);
    await expect(page.getByText(whenReady)).toBeVisible();
    for (const [width, height] of [
      [375, 553],
      [667, 331],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [page.locator(".board, .table"), status(page), button(page, control)])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await overflow(page)).toBe(0);
    }
    await page.setViewportSize({ width: 375, height: 553 });
    await page.addStyleTag({ content: ":root { font-size: 200% !important }" });
    for (const link of await page.getByRole("navigation").getByRole("link").all())
      await expect(link).toBeInViewport({ ratio: 0.99 });
    expect(await overflow(page)).toBe(0);
  });
}
