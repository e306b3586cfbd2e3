import { expect } from "@playwright/test";
import { button, column, inAddress, openWithBook, status, tab, test } from "./support";

test("a game against the computer, with undo, a hint and the back button @phone", async ({
  page,
}) => {
  await openWithBook(page, "?view=play&level=perfect");
  await column(page, 4).click();
  await expect(status(page)).toContainText("The computer played");
  const reached = inAddress(page, "pos");
  expect(reached).toMatch(/^4\d$/);
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("The board is empty");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: column 4.");
  await page.goBack();
  await page.reload();
  await expect(status(page)).toContainText(`You are Red. The computer played ${reached[1]}`);
});

test("two people play by keyboard on a board that they choose", async ({ page }) => {
  await page.goto("?view=play&computer=0");
  await page.getByText("Board: 7 × 6").click();
  await page.getByLabel("Columns").fill("17");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("1 to 16 columns");
  await page.getByLabel("Columns").fill("12");
  await page.getByLabel("In a line").fill("3");
  await page.keyboard.press("Enter");
  await column(page, "j").press("Enter");
  await page.keyboard.type("akal");
  await expect(status(page)).toContainText("Red wins");
  await expect(column(page, "l")).toHaveAccessibleName(/Red \(winning line\)/);
  await page.getByRole("link", { name: "Review this game" }).click();
  await expect(page.getByText("Accuracy")).toBeVisible();
});

test("the result says who won, and no later setting changes that @phone", async ({ page }) => {
  await page.goto("?view=play&level=1&pos=121212");
  await expect(status(page)).toContainText("Your turn");
  await column(page, 1).click();
  await expect(status(page)).toContainText("You win");
  await page.getByLabel("Who starts").selectOption("1");
  await page.getByLabel("Opponent").selectOption("person");
  await expect(status(page)).toContainText("You win");
  await page.goto("?view=play&level=2&computer=1&pos=121212");
  await expect(status(page)).toContainText("The computer wins");
});

test("a change of opponent leaves the user's discs with the user", async ({ page }) => {
  await page.goto("?view=play&level=1&pos=44");
  await page.getByLabel("Who starts").selectOption("1");
  await expect(page.getByText("This game keeps its sides")).toBeVisible();
  await page.getByLabel("Opponent").selectOption("person");
  await page.getByLabel("Opponent").selectOption("computer");
  await expect(status(page)).toContainText("Your turnYou are Red. The computer played 4.");
  await button(page, "New game").click();
  await expect(status(page)).toContainText("Your turnYou are Yellow.");

  await page.goto("?view=play&computer=0&pos=445");
  await page.getByLabel("Opponent").selectOption("computer");
  await expect(status(page)).toContainText("Your turnYou are Yellow. Red played 5.");
});

test("a review of the game leads back to the same opponent, side and level", async ({ page }) => {
  await page.goto("?view=play&level=1&computer=1&pos=12123242");
  await page.getByRole("link", { name: "Review this game" }).click();
  await expect(page.locator(".accuracy")).toContainText("Yellow (you)");
  await tab(page, "Play");
  await expect(status(page)).toContainText("You win");
  await expect(page.getByLabel("Level")).toHaveValue("1");
  await expect(page.getByLabel("Who starts")).toHaveValue("1");
});

test("a held key and a double click play one disc", async ({ page }) => {
  await page.goto("?view=play&computer=0");
  // A double click through the driver of Firefox has no count of clicks.
  for (const detail of [1, 2]) await column(page, 1).dispatchEvent("click", { detail });
  await column(page, 1).focus();
  for (const key of ["2", "Enter"]) {
    for (let count = 0; count < 3; count++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(status(page)).toContainText("Yellow to move");
  expect(inAddress(page, "pos")).toBe("121");
});

test("a double tap plays one disc @phone", async ({ page }) => {
  await page.goto("?view=play&computer=0");
  await column(page, 1).evaluate(async (target) => {
    for (const _ of [1, 2]) {
      target.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
      target.dispatchEvent(new MouseEvent("click", { detail: 1 }));
      await Promise.resolve();
    }
  });
  await expect(status(page)).toContainText("Yellow to move");
  expect(inAddress(page, "pos")).toBe("1");
});

test("a column's key plays, and leaves the focused setting alone", async ({ page }) => {
  await page.goto("?view=play&size=12x4&level=1");
  await page.getByLabel("Opponent").press("a");
  await page.keyboard.press("a");
  await expect(status(page)).toContainText("The computer played");
  await expect(page.getByLabel("Opponent")).toHaveValue("computer");
  expect(inAddress(page, "pos")).toMatch(/^a/);
});

test("only the move that was an estimate is called one", async ({ page }) => {
  await page.goto("?view=play&size=9x7&level=perfect&pos=5");
  await expect(status(page)).toContainText("(an estimate)");
  await page.getByText("Board: 9 × 7").click();
  await button(page, "Start on this board").click();
  await expect(status(page)).toHaveText(/The board is empty.\s*$/);
});

test("nobody is credited with a win that was entered in the analysis", async ({ page }) => {
  await page.goto("?view=play&computer=2&pos=1212121&tree=1Y2C1A2A1A2A1A");
  await expect(status(page)).toContainText("Red wins");
});

test("taking over an entered game does not change who starts the next", async ({ page }) => {
  await page.goto("?pos=445");
  await tab(page, "Play");
  await expect(status(page)).toContainText("You are Yellow");
  await button(page, "New game").click();
  await expect(status(page)).toContainText("You are Red. The board is empty.");
});
