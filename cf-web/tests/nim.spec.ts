import { expect } from "@playwright/test";
import { button, status, test } from "./support";

test("the pairing strategy wins 15 matches @phone", async ({ page }) => {
  await page.goto("?view=nim&heaps=15");
  await button(page, "Hint, and why").click();
  await expect(page.getByText("take 3 from heap 1, leaving 12")).toBeInViewport();
  await expect(page.getByText("Groups of 4: 3 complete, and 3 left over.")).toBeVisible();
  await expect(page.getByRole("row", { name: /^12 loss 0/ })).toBeVisible();
  await page.getByLabel("Take").fill("4");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("A move takes 1 to 3, and not 4.");
  for (const size of [15, 11, 7, 3]) {
    await expect(page.getByRole("list", { name: "Heaps" })).toHaveText(`Heap 1: ${size}`);
    await page
      .locator(".table .match")
      .nth(size - 3)
      .click();
    await button(page, "Move").click();
  }
  await expect(status(page)).toContainText("You win");
  await expect(page.getByText("Backward induction")).toHaveCount(0);
  await page.getByLabel("Who starts").selectOption("1");
  await page.getByLabel("Opponent").selectOption("person");
  await page.getByLabel("Opponent").selectOption("computer");
  await expect(status(page)).toContainText("You win");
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
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("?view=nim");
  for (const start of [button(page, "Start with these rules"), page.getByText("Marienbad")]) {
    await start.focus();
    await expect(start).toBeInViewport();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("list", { name: "Heaps" })).toBeInViewport({ ratio: 1 });
  }
});

test("in Kayles a move may begin at the first match", async ({ page }) => {
  await page.goto("?view=nim&rules=kayles&heaps=12&computer=0");
  await page.locator(".table .match").first().click();
  await expect(page.locator(".table .match").first()).toHaveClass(/taken/);
  await button(page, "Move").click();
  await expect(status(page)).toContainText("take 1 from heap 1, leaving 11");
});

test("the misère rule says how to finish", async ({ page }) => {
  await page.goto("?view=nim&rules=any&misere=1&heaps=1+1+5&why=1");
  await expect(page.getByText("or 1 with none left")).toBeVisible();
  await expect(page.getByText("take 4 from heap 3, leaving 1")).toBeVisible();
});

test("the reason for the computer's first move stays", async ({ page }) => {
  await page.goto("?view=nim&heaps=15&computer=1&why=1");
  await expect(status(page)).toContainText("Your turn");
  await expect(page.getByText("It took the 3 left over from groups of 4")).toBeVisible();
});

test("a long search shows that it works, and the page goes on", async ({ page }) => {
  await page.goto("?view=nim&rules=octal&value=0.6&heaps=5000000&computer=1");
  await expect(status(page).locator(".working")).toHaveText("Thinking…");
  await page.getByText("15 matches, explained").click();
  await expect(page.getByText("Pairing")).toBeVisible();
});

test("an illegal move is refused with its cause", async ({ page }) => {
  await page.goto("?view=nim&rules=kayles&heaps=2+9");
  for (const [heap, take, cause] of [
    ["3", "1", "There is no heap 3."],
    ["1", "3", "Heap 1 has only 2."],
    ["2", "1.5", 'The amount "1.5" is not a whole number'],
    ["2", "3", "no move under these rules"],
  ]) {
    await page.getByLabel("Heap", { exact: true }).fill(heap);
    await page.getByLabel("Take", { exact: true }).fill(take);
    await button(page, "Move").click();
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
