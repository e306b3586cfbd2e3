import { expect } from "@playwright/test";
import { button, status, test } from "./support";

test("the pairing strategy wins 15 matches @phone", async ({ page }) => {
  await page.goto("?view=nim&heaps=15");
  await button(page, "Hint, and why").click();
  await expect(page.getByText("Groups of 4: 3 complete, and 3 left over.")).toBeVisible();
  await expect(page.getByRole("row", { name: /^12 loss 0/ })).toBeVisible();
  await page.getByLabel("Take").fill("4");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("do not allow");
  for (const size of [15, 11, 7, 3]) {
    await expect(page.getByRole("list", { name: "Heaps" })).toHaveText(`Heap 1: ${size}`);
    await page
      .locator(".table .match")
      .nth(size - 3)
      .click();
    await button(page, "Move").click();
  }
  await expect(status(page)).toContainText("Player 1 wins");
  await button(page, "Undo").click();
  await expect(page.getByRole("list", { name: "Heaps" })).toHaveText("Heap 1: 3");
});

test("several heaps get the binary sum", async ({ page }) => {
  await page.goto("?view=nim&why=1");
  await page.getByLabel("Rules").selectOption("any");
  await page.getByRole("textbox", { name: "Heaps" }).fill("3, 4, 5");
  await button(page, "Start with these rules").click();
  await expect(page.getByRole("row", { name: "XOR 2 010" })).toBeVisible();
  await expect(page.getByText("take 2 from heap 1, leaving 1")).toBeVisible();
});

test("Kayles splits a row, and refuses misère play", async ({ page }) => {
  await page.goto("?view=nim&rules=kayles&heaps=12&computer=0");
  await page.locator(".table .match").nth(5).click({ clickCount: 2 });
  await button(page, "Move").click();
  await expect(status(page)).toContainText("take 2 from heap 1, leaving 5 + 5");
  await page.getByLabel("Misère").check();
  await button(page, "Start with these rules").click();
  await expect(page.getByRole("alert")).toContainText("normal play only");
});

test("the largest heap keeps every digit", async ({ page }) => {
  await page.goto("?view=nim&heaps=18446744073709551615&computer=1");
  await expect(status(page)).toContainText("leaving 18446744073709551612");
});

test("a new game brings the table into view @phone", async ({ page }) => {
  await page.goto("?view=nim");
  for (const start of [button(page, "Start with these rules"), page.getByText("Marienbad")]) {
    await start.click();
    await expect(page.getByRole("list", { name: "Heaps" })).toBeInViewport({ ratio: 1 });
  }
});
