/** Links as version 0.1 documented them. People have saved and shared these. */

import { expect } from "@playwright/test";
import { button, column, gameMoves, openWithBook, status, test } from "./support";

test("a link to a move of a game", async ({ page }) => {
  await openWithBook(page, "?view=analyse&pos=445566&at=4");
  await expect(column(page, 6)).toHaveAccessibleName(/empty; wins in 2; best/);
  await button(page, "Next move").click();
  await expect(column(page, 6)).toHaveAccessibleName(/Red/);
});

test("a link to a side line keeps its game", async ({ page }) => {
  await page.goto("?view=analyse&pos=44551&game=445566");
  await expect(status(page)).toContainText("Red played 1");
  expect(await gameMoves(page)).toBe("445566");
});

test("a link to a game of Nim in progress", async ({ page }) => {
  await page.goto("?view=nim&heaps=13&seed=1&played=1.2.0-1.3.0");
  await expect(status(page)).toContainText("The computer chose to take 3 from heap 1, leaving 8");
});

test("a link that hides the results", async ({ page }) => {
  await openWithBook(page, "?pos=445566&hide=1");
  await expect(column(page, 3)).toHaveAccessibleName("Column 3: empty");
});

test("a link to another board", async ({ page }) => {
  await page.goto("?pos=aabb&size=10x4&connect=3");
  await expect(column(page, "c")).toHaveAccessibleName(/wins now/);
});

test("a link to a game against the computer", async ({ page }) => {
  await openWithBook(page, "?view=play&computer=1&level=perfect&seed=5&pos=112233");
  await expect(column(page, 4)).toHaveAccessibleName(/Red \(winning line\)/);
});

test("a link to a review", async ({ page }) => {
  await openWithBook(page, "?view=review&pos=4455667");
  await expect(page.getByText("75% Red, 3 of 4")).toBeVisible();
});

test("a link to a puzzle", async ({ page }) => {
  await openWithBook(page, "?view=puzzles&difficulty=easy&seed=1");
  await expect(status(page)).toContainText("in 2");
});

for (const [rules, winningMove] of [
  ["rules=max&value=4&heaps=7", "take 2 from heap 1, leaving 5"],
  ["rules=moves&value=1,3,4&heaps=6", "take 4 from heap 1, leaving 2"],
  ["rules=any&heaps=3+4+5", "take 2 from heap 1, leaving 1"],
  ["rules=any&heaps=6&misere=1", "take 5 from heap 1, leaving 1"],
  ["rules=octal&value=0.77&heaps=12", "leaving 5 + 5"],
  ["rules=kayles&heaps=5", "leaving 2 + 2"],
  ["rules=dawson&heaps=6", "leaving 2 + 2"],
  ["rules=grundy&heaps=3", "split heap 1 into 2 + 1"],
  ["rules=lasker&heaps=3+4", "split heap 1 into 2 + 1"],
]) {
  test(`a link to Nim with ${rules}`, async ({ page }) => {
    await page.goto(`?view=nim&why=1&computer=0&${rules}`);
    await expect(page.getByText(winningMove).first()).toBeVisible();
  });
}
