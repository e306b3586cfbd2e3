import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./support";

for (const [address, whenReady, sizes] of [
  ["?view=play&pos=4453", "The opening book is loaded", "@phone-only"],
  ["?pos=4455", "Best line", "@phone"],
  ["?view=review&pos=4455667&at=4", "How Red answers it", ""],
  ["?view=puzzles", "wins in 2", "@phone-only"],
  ["?view=nim&heaps=15&why=1", "Pairing", ""],
  ["?view=nim&rules=kayles&heaps=5+40&why=1", "The binary sum", "@phone-only"],
]) {
  test(`${address} is accessible and fits the window ${sizes}`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByText(whenReady)).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBe(page.viewportSize().width);
  });
}
