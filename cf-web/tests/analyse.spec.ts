import { expect } from "@playwright/test";
import {
  button,
  column,
  gameMoves,
  inAddress,
  openWithBook,
  paste,
  status,
  tab,
  test,
} from "./support";

test("a link shows each column's result, and side lines come back @phone", async ({ page }) => {
  await openWithBook(page, "?pos=445566");
  await expect(column(page, 3)).toHaveAccessibleName("Column 3: empty; wins now; best");
  await expect(
    page.getByText("Red has odd threats in column 3 row 1 and column 7 row 1."),
  ).toBeVisible();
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
  await paste(page, "4444444");
  await expect(page.getByRole("alert")).toContainText("full");
  await paste(page, `${". . . . . . .\r\n".repeat(4)}. . . O . . .\r\n. . X X . . .\r\n`);
  expect([inAddress(page, "pos"), inAddress(page, "given")]).toEqual(["443", "3"]);
  await page.goto(`?view=nim&heaps=${encodeURIComponent("<b>3</b>")}`);
  await expect(page.getByRole("alert")).toContainText('"<b>3</b>" is not a whole number');
});

test("a pasted text means what it does to the program", async ({ page }) => {
  await page.goto("?view=analyse");
  await paste(page, 'Out[12]:\n{\n  "moves": [3, 3, 4]\n}');
  await expect(page.getByRole("alert")).toContainText("Columns count: from 0");
  await page.getByLabel("Columns count").selectOption("0");
  await button(page, "Open").click();
  expect(inAddress(page, "pos")).toBe("445");
  await paste(page, "https://example.org/?view=analyse&pos=8812&size=8x7&connect=5&at=3");
  expect(["pos", "size", "connect"].map((name) => inAddress(page, name))).toEqual([
    "881",
    "8x7",
    "5",
  ]);
});

test("a bad link names its fault", async ({ page }) => {
  for (const [address, cause] of [
    ["?pos=4459", "9"],
    ["?pos=44&at=3", "from 0 to 2"],
    ["?pos=44&size=big", "columns by rows"],
    ["?pos=44&game=4444444", "cannot be played"],
    ["?pos=44&tree=4Y4", "damaged"],
    ["?pos=44&tree=4Y_1.9A", "damaged"],
    ["?pos=44&given=3", "first moves"],
    ["?view=chess", "one of play"],
    ["?view=puzzles&pos=445566", "no puzzle"],
    ["?view=play&pos=4&level=9", "1 to 5"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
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

test("a reason is said and drawn", async ({ page }) => {
  await openWithBook(page, "?pos=4455");
  await expect(page.locator(".reason")).toContainText("Red then has two threats");
  for (const [name, mark] of [
    [2, "!"],
    [3, "1"],
    [6, "!"],
  ])
    await expect(column(page, name).locator(".mark")).toHaveText(mark);
  await page.getByLabel("Show results").uncheck();
  await expect(page.locator(".reason, .mark")).toHaveCount(0);
});

test("without a reason yet, the best line leads to one", async ({ page }) => {
  await openWithBook(page, "?pos=44");
  await expect(page.locator(".reason")).toContainText("one line of best play only");
  await button(page, "Go to the reason").click();
  await expect(page.locator(".reason p").first()).toHaveText(/^Red wins/);
  await expect(page.locator(".mark").nth(1)).toBeVisible();
  expect(await gameMoves(page)).toBe("44");
});

test("variations are shown as a tree, and can be deleted", async ({ page }) => {
  await page.goto("?view=analyse&hide=1");
  await expect(status(page)).toContainText("empty");
  for (const key of ["4", "4", "5", "ArrowLeft", "ArrowLeft", "1", "2", "ArrowLeft", "3"])
    await page.keyboard.press(key);
  await page.reload();
  const variation = page.getByRole("list", { name: "Variation from move 2" });
  await expect(variation).toHaveText("123");
  await expect(variation.getByRole("list")).toHaveText("3");
  expect(await gameMoves(page)).toBe("445");
  await button(page, "Delete variation").click();
  await expect(variation).toHaveText("12");
  await variation.getByRole("button").last().click();
  await button(page, "Play from here").click();
  await expect(status(page)).toContainText("Your turnYou are Yellow");
  await tab(page, "Analyse");
  await expect(variation).toHaveText("45");
  expect(await gameMoves(page)).toBe("412");
});

test("the editor builds a board, and says why one is impossible @phone", async ({ page }) => {
  await page.goto("?pos=44");
  await button(page, "Edit the board").click();
  await button(page, "Red").click();
  await column(page, 4).locator('[data-row="1"]').click();
  await expect(status(page)).toContainText("the first player has 2 discs and the second 0");
  await expect(button(page, "Analyse it")).toHaveAttribute("aria-disabled", "true");
  await button(page, "Yellow").click();
  for (const name of [1, 2, 2]) await column(page, name).press("Enter");
  await button(page, "Remove").click();
  await column(page, 2).press("Enter");
  await button(page, "Analyse it").click();
  await expect(status(page)).toContainText("Red to moveThis board was set up.");
  await expect(column(page, 4)).toHaveAccessibleName(/bottom Red, Red;/);
  await expect(button(page, "Previous move")).toHaveAttribute("aria-disabled", "true");
});
