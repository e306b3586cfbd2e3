import { expect } from "@playwright/test";
import { button, column, gameMoves, openWithBook, paste, status, tab, test } from "./support";

test("a review leads from mistake to mistake, and says what each allowed @phone", async ({
  page,
}) => {
  await openWithBook(page, "?view=review&pos=4455667&at=0");
  await expect(page.locator(".accuracy")).toHaveText("75% Red, 3 of 467% Yellow, 2 of 3");
  await button(page, "Next mistake").click();
  await expect(status(page)).toContainText("Move 3: a mistake");
  await button(page, "Next mistake").click();
  await expect(status(page)).toContainText("Column 5 loses in 2, but column 3 keeps the win.");
  await expect(page.locator(".reason")).toContainText("Red wins with column 3.");
  await expect(page.locator(".mark")).toHaveCount(3);
});

test("each try at a mistake starts unanswered, and shows no answer", async ({ page }) => {
  await openWithBook(page, "?view=review&pos=4455667&at=4");
  for (const _ of [1, 2]) {
    await expect(status(page)).toContainText("a mistake");
    await button(page, "Try again").click();
    await expect(status(page)).toContainText("Which column is better?");
    await expect(page.locator(".panel")).not.toContainText("3");
    await expect(page.locator(".note, .mark")).toHaveCount(0);
    await column(page, 1).click();
    await expect(status(page)).toContainText("Not that one");
    await expect(page.locator(".reason")).toContainText("two threats");
    await button(page, "Try another").click();
    await column(page, 3).click();
    await expect(status(page)).toContainText(/Right.*Column 3 wins/);
    await button(page, "Back to the review").click();
  }
});

test("practice goes through the user's own mistakes", async ({ page }) => {
  await openWithBook(page, "?view=review&computer=1&pos=4455667");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await button(page, "Practise the mistakes").click();
  await expect(status(page)).toContainText("Yellow (you) played 5 here");
  await page.goto("?view=review&pos=4455667");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await button(page, "Practise the mistakes").click();
  await column(page, 4).click();
  await button(page, "Next mistake").click();
  await expect(status(page)).toContainText("Yellow played 5 here");
});

test("practice goes on after an answer is shown, and says when it is over", async ({ page }) => {
  await openWithBook(page, "?view=review&computer=1&pos=4455667");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await button(page, "Practise the mistakes").click();
  await button(page, "Show the answer").click();
  await expect(status(page)).toContainText(/The answer.*Column 3 wins.*no later mistake/);
  await openWithBook(page, "?view=review&pos=4455667");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await button(page, "Practise the mistakes").click();
  await button(page, "Show the answer").click();
  await button(page, "Next mistake").click();
  await expect(status(page)).toContainText("Yellow played 5 here");
});

test("a refutation is a variation, and is not reviewed as the game", async ({ page }) => {
  await openWithBook(page, "?view=review&pos=4455667&at=3");
  await page.getByRole("list", { name: "Refutation" }).getByRole("button").last().click();
  await expect(page.getByRole("list", { name: "Variation from move 4" })).toBeVisible();
  await tab(page, "Review");
  await expect(status(page)).toContainText("Move 3: a mistake");
  expect(await gameMoves(page)).toBe("4455667");
});

test("the made-up moves of a pasted board are not judged", async ({ page }) => {
  await openWithBook(page, "?view=analyse");
  await paste(page, `${". . . . . . .\n".repeat(4)}. . . O O . .\n. . . X X . .`);
  await tab(page, "Review");
  await expect(status(page)).toContainText("does not show the order of its moves");
  await expect(page.locator(".accuracy, .mistakes")).toHaveCount(0);
  await tab(page, "Analyse");
  await column(page, 6).click();
  await tab(page, "Review");
  await expect(page.locator(".accuracy")).toHaveText("100% Red, 1 of 1– Yellow, 0 of 0");
});

test("a review with estimates shows no percentage", async ({ page }) => {
  await page.goto("?view=review&size=9x7&pos=1515151");
  await expect(page.locator(".accuracy p").first()).toHaveText(/^– +Red, .* too hard to solve$/);
  await page.goto("?view=review&size=9x7&pos=55");
  await expect(page.getByText("None found, but a move that is too hard")).toBeVisible();
});

test("the chart stays under the pointer, and scrolling over it changes nothing @phone", async ({
  page,
}) => {
  await openWithBook(page, "?view=review&pos=4455667");
  const chart = page.locator(".chart > svg");
  const top = () => chart.evaluate((svg) => svg.getBoundingClientRect().top + scrollY);
  const [before, { width }] = [await top(), await chart.boundingBox()];
  for (const move of [0, 1, 2, 3, 4, 5, 6]) {
    await chart.click({ position: { x: (width * (10 + (340 * move) / 7)) / 360, y: 20 } });
    await expect(status(page)).toContainText(`Move ${move}`);
    expect(await top()).toBeCloseTo(before, 0);
  }
  for (const event of ["pointerdown", "pointercancel"])
    await chart.dispatchEvent(event, { clientX: 0 });
  await expect(status(page)).toContainText("Move 6");
});

test("each move is credited to whoever played it", async ({ page }) => {
  await openWithBook(page, "?view=review&pos=445566&tree=4P4P5P5P6Y6C");
  await expect(page.locator(".mistakes")).toContainText("Move 4, Yellow. Column 5");
  await expect(page.locator(".accuracy")).not.toContainText("computer");
});

test("a finished game that became a variation can be reviewed again", async ({ page }) => {
  await page.goto("?view=analyse&computer=2&pos=1212121&at=0");
  await button(page, "Play from here").click();
  await tab(page, "Analyse");
  await button(page, "Move 7: Red (you) plays 1").click();
  await button(page, "Edit the board").click();
  await button(page, "Analyse it").click();
  await button(page, "Review this line").click();
  await expect(page.locator(".accuracy")).toContainText("Red (you)");
  expect(await gameMoves(page)).toBe("1212121");
});
