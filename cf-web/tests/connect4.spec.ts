import { expect } from "@playwright/test";
import { button, column, inAddress, openWithBook, status, test } from "./support";

test("a game against the computer, with undo, a hint and the back button @phone", async ({
  page,
}) => {
  await openWithBook(page, "?view=play&level=perfect");
  await column(page, 4).click();
  await expect(status(page)).toContainText("Yellow played");
  const reached = inAddress(page, "pos");
  expect(reached).toMatch(/^4\d$/);
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("The board is empty");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: column 4.");
  await page.goBack();
  await page.reload();
  await expect(status(page)).toContainText(`Yellow played ${reached[1]}`);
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

test("a link shows each column's result, and side lines come back @phone", async ({ page }) => {
  await openWithBook(page, "?pos=445566");
  await expect(column(page, 3)).toHaveAccessibleName("Column 3: empty; wins now; best");
  await expect(page.getByText("Red threatens column 3, row 1; column 7, row 1")).toBeVisible();
  await button(page, "Previous move").click();
  await page.keyboard.press("ArrowLeft");
  await expect(column(page, 6)).toHaveAccessibleName(/wins in 2; best/);
  await expect(page.getByRole("list", { name: "Best line" })).toHaveText("326");
  await column(page, 1).click();
  expect(inAddress(page, "pos")).toBe("44551");
  await button(page, "Back to the game").click();
  expect([inAddress(page, "pos"), inAddress(page, "at")]).toEqual(["445566", "4"]);
});

test("a large board gets marked estimates", async ({ page }) => {
  await page.goto("?pos=55&size=9x7");
  await expect(column(page, 5)).toHaveAccessibleName(/estimate/);
});

test("a pasted board opens, and bad text stays text", async ({ page }) => {
  await page.goto("?view=analyse");
  await page.getByText("Paste a position").click();
  const paste = async (text) => {
    await page.getByLabel("Moves such as").fill(text);
    await button(page, "Open").click();
  };
  await paste("4444444");
  await expect(page.getByRole("alert")).toContainText("full");
  await paste(`${". . . . . . .\r\n".repeat(4)}. . . O . . .\r\n. . X X . . .\r\n`);
  expect(inAddress(page, "pos")).toBe("443");
  await page.goto(`?view=nim&heaps=${encodeURIComponent("<b>3</b>")}`);
  await expect(page.getByRole("alert")).toContainText('"<b>3</b>" is not a whole number');
});

test("a bad link names its fault", async ({ page }) => {
  for (const [address, cause] of [
    ["?pos=4459", "9"],
    ["?pos=44&at=3", "from 0 to 2"],
    ["?pos=44&size=big", "columns by rows"],
    ["?view=chess", "one of play"],
    ["?view=puzzles&pos=445566", "no puzzle"],
    ["?view=play&pos=4&level=9", "1 to 5"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a review shows the mistakes, and lets one try again @phone", async ({ page }) => {
  await openWithBook(page, "?view=review&pos=4455667");
  await expect(page.locator(".accuracy")).toHaveText("75% Red, 3 of 467% Yellow, 2 of 3");
  await page.getByRole("button", { name: "Move 4, Yellow" }).click();
  await expect(status(page)).toContainText("Column 5 loses in 2, but column 3 keeps the win.");
  await expect(page.getByRole("list", { name: "Refutation" })).toHaveText("326");
  await button(page, "Try again").click();
  await column(page, 1).click();
  await expect(status(page)).toContainText("Not that one");
  await button(page, "Try another").click();
  await column(page, 3).click();
  await expect(status(page)).toContainText("Right: column 3 wins");
});

test("a puzzle has one winning move, and a link of its own @phone", async ({ page }) => {
  await page.goto("?view=puzzles&difficulty=medium");
  await expect(status(page)).toContainText(/wins in [34]/);
  const moves = inAddress(page, "pos");
  await page.reload();
  await expect(status(page)).toContainText(/wins in [34]/);
  await button(page, "Show me").click();
  await expect(status(page)).toContainText(/Column \d wins/);
  const solution = (await status(page).textContent()).match(/Column (\d)/)[1];
  for (const wayBack of ["Try again", "Show me"]) {
    await page.locator('.column[aria-disabled="false"]:not(:has(.note))').first().click();
    await expect(status(page)).toContainText("Not that one");
    await button(page, wayBack).click();
    await expect(status(page)).toContainText(`Column ${solution} wins`);
  }
  await column(page, solution).click();
  await expect(status(page)).toContainText("Right");
  await button(page, "Next puzzle").click();
  await expect.poll(() => inAddress(page, "pos") ?? moves).not.toBe(moves);
});

test("a puzzle stays on the screen when the book arrives", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/opening.book", resolve));
  await page.goto("?view=puzzles");
  await expect.poll(() => inAddress(page, "pos")).not.toBeNull();
  await expect(status(page)).toContainText("wins in 2");
  await status(page).evaluate((element) => {
    window.changes = 0;
    const all = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => window.changes++).observe(element, all);
  });
  await (await held).continue();
  await expect(page.getByRole("contentinfo")).toContainText("The opening book is loaded");
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test("a search is dropped when the position changes", async ({ page }) => {
  await openWithBook(page, "?pos=112233&size=8x7&at=0");
  await page.keyboard.press("End");
  await expect(column(page, 4)).toHaveAccessibleName(/wins now/);
  // Read in the very next frame, before any search can have ended.
  const labels = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(".label")].map((label) => label.textContent.trim());
  });
  expect(labels).toEqual(Array(8).fill(""));
});

for (const [fault, serve, notice] of [
  ["slow", () => {}, "is loading"],
  ["missing", (route) => route.fulfill({ status: 404 }), "answered 404"],
  ["wrong", (route) => route.fulfill({ body: "<html>" }), "not an opening book"],
]) {
  test(`the game goes on with a book that is ${fault}`, async ({ page }) => {
    await page.route("**/opening.book", serve);
    await page.goto("?view=play&level=perfect&computer=1");
    await expect(status(page)).toContainText("That was an estimate");
    await expect(page.getByRole("contentinfo")).toContainText(notice);
  });
}

test("the tabs keep a game and its players, and the keyboard keeps its place", async ({ page }) => {
  await page.goto("?view=play&computer=0&pos=112233");
  for (const name of ["Nim", "Analyse"])
    await page.getByRole("link", { name, exact: true }).click();
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("list", { name: "Best line" }).getByRole("button").first().press("Enter");
  await expect(status(page)).toBeFocused();
  await button(page, "Back to the game").click();
  await page.getByLabel("Show results").uncheck();
  await expect(column(page, 5)).toHaveAccessibleName("Column 5: empty");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  expect([inAddress(page, "pos"), inAddress(page, "computer")]).toEqual(["11223", "0"]);
});

test("without the book, its notice can be closed, and a key plays after a choice of level", async ({
  page,
}) => {
  await page.route("**/opening.book", (route) => route.abort());
  await page.goto("?view=play");
  await button(page, "Go on without").click();
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.getByLabel("Level").press("4");
  await expect.poll(() => inAddress(page, "pos")).toMatch(/^4/);
});

test("a pasted text means what it does to the program", async ({ page }) => {
  await page.goto("?view=analyse");
  await page.getByText("Paste a position").click();
  const paste = async (text: string): Promise<void> => {
    await page.getByLabel("Moves such as").fill(text);
    await button(page, "Open").click();
  };
  await paste('Out[12]:\n{\n  "moves": [3, 3, 4]\n}');
  await expect(page.getByRole("alert")).toContainText("Columns count: from 0");
  await page.getByLabel("Columns count").selectOption("0");
  await button(page, "Open").click();
  expect(inAddress(page, "pos")).toBe("445");
  await paste("https://example.org/?view=analyse&pos=8812&size=8x7&connect=5&at=3");
  expect(["pos", "size", "connect"].map((name) => inAddress(page, name))).toEqual([
    "881",
    "8x7",
    "5",
  ]);
});
