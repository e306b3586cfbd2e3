import { expect } from "@playwright/test";
import { button, column, holdBook, inAddress, status, test } from "./support";

/** Only column 6 wins, with threats in columns 3 and 7. */
const PUZZLE = "?view=puzzles&pos=445512122221";

test("a puzzle is played to the end, is explained, and adds to a streak that is kept @phone", async ({
  page,
}) => {
  await page.goto(PUZZLE);
  await expect(status(page)).toContainText("Only one column wins");
  await column(page, 6).click();
  await expect(status(page)).toContainText("The computer played");
  const blocked = inAddress(page, "played")[1];
  await column(page, blocked === "3" ? 7 : 3).click();
  await expect(status(page)).toContainText("SolvedYou win. Streak: 1, best: 1.");
  await expect(page.locator(".reason")).toContainText("two threats");
  await page.getByLabel("Show it on the board").check();
  await expect(page.locator(".mark")).toHaveCount(3);
  await page.reload();
  await expect(status(page)).toContainText("Streak: 1");
  await button(page, "Next puzzle").click();
  await expect(status(page)).toContainText("Which? Streak: 1");
  await button(page, "Show me").click();
  await expect(status(page)).toContainText("wins. Streak: 0, best: 1.");
});

test("a wrong move is refuted, and the puzzle no longer counts", async ({ page }) => {
  await page.goto(PUZZLE);
  await expect(status(page)).toContainText("Only one column wins");
  await column(page, 1).click();
  await expect(status(page)).toContainText("Not that one");
  await expect(page.locator(".reason")).toContainText(/Yellow (wins|holds the draw)/);
  await expect(page.locator(".mark.move.player2").first()).toBeVisible();
  await button(page, "Try again").click();
  await column(page, 6).click();
  await expect(status(page)).toContainText("The computer played");
  await column(page, inAddress(page, "played")[1] === "3" ? 7 : 3).click();
  await expect(status(page)).toContainText("You win. Streak: 0");
});

test("a new puzzle has a link of its own, and the computer defends as long as it can", async ({
  page,
}) => {
  await page.goto("?view=puzzles&difficulty=medium");
  await expect(status(page)).toContainText(/wins in [34]/);
  await page.reload();
  await expect(status(page)).toContainText(/wins in [34]/);
  const moves = Number((await status(page).textContent()).match(/wins in (\d)/)[1]);
  for (let move = 0; move < moves; move++) {
    await expect(status(page)).toContainText(/Which\?|Find the next/);
    await button(page, "Show me").click();
    await expect(status(page)).toContainText(/Column \d wins/);
    await page.locator(".column:has(.note)").click();
  }
  await expect(status(page)).toContainText("Solved");
});

test("a puzzle stays on the screen when the book arrives", async ({ page }) => {
  const release = await holdBook(page);
  await page.goto("?view=puzzles");
  await expect.poll(() => inAddress(page, "pos")).not.toBeNull();
  await expect(status(page)).toContainText("wins in 2");
  await status(page).evaluate((element) => {
    window.changes = 0;
    const all = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => window.changes++).observe(element, all);
  });
  release();
  await expect(page.getByRole("contentinfo")).toContainText("The opening book is loaded");
  expect(await page.evaluate(() => window.changes)).toBe(0);
});
