import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./support";

for (const [address, whenReady] of [
  ["?view=play&pos=4453", "The opening book is loaded"],
  ["?pos=4455", "Best line"],
  ["?view=review&pos=4455667&at=4", "How Red answers it"],
  ["?view=puzzles", "wins in 2"],
  ["?view=nim&heaps=15&why=1", "Pairing"],
  ["?view=nim&rules=kayles&heaps=5+40&why=1", "The binary sum"],
]) {
  test(`${address} is accessible and fits the window @phone`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByText(whenReady)).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBe(page.viewportSize().width);
  });
}
