import { expect } from "@playwright/test";
import { button, gameMoves, openWithBook, status, tab, test } from "./support";

/** What each column holds, as a screen reader hears it. */
function columnsAfter(moves: string) {
  return [..."1234567"].map((name) =>
    [...moves]
      .flatMap((column, index) => (column === name ? [index % 2 ? "Yellow" : "Red"] : []))
      .join(" "),
  );
}

const columnsOn = (page) =>
  page
    .locator(".column")
    .evaluateAll((all) => all.map((one) => (one.ariaLabel.match(/Red|Yellow/g) ?? []).join(" ")));

/** The path of every move in the tree on the screen, and who is said to have played it. */
const treeOn = (page) =>
  page.getByRole("list", { name: "Moves", exact: true }).evaluate((root) => {
    const found = {};
    const read = (list, before) => {
      let path = before;
      for (const { firstElementChild: item } of list.children) {
        if (item.matches("ol")) read(item, path);
        else {
          path = path.slice(0, item.ariaLabel.match(/\d+/)[0] - 1) + item.textContent;
          found[path] = item.ariaLabel.match(/\((.*)\)/)?.[1] ?? "";
        }
      }
    };
    read(root, "");
    return found;
  });

for (const [seed, computer] of [
  [1, 0],
  [2, 2],
  [3, 1],
]) {
  test(`a random walk never loses or changes a played move, with computer=${computer}`, async ({
    page,
  }) => {
    let state = seed * 7919;
    const pick = (all) => {
      state = (state * 48271) % 2147483647;
      return all[state % all.length];
    };
    let [game, view] = ["", "Play"];
    const played = {};
    const add = (column, who) => {
      game += column;
      played[game] = who;
    };
    const isOver = async () => /win|Draw/.test(await status(page).locator("h2").textContent());
    const awaitComputer = async () => {
      if ((game.length % 2) + 1 !== computer || (await isOver())) return;
      await expect(status(page).locator("h2")).toHaveText(/Your turn|computer wins|Draw/);
      add((await status(page).textContent()).match(/computer played (\d)/)[1], "the computer");
    };
    const move = async () => {
      if (await isOver()) return;
      const column = pick([..."1234567"].filter((name) => game.split(name).length <= 6));
      await page.keyboard.press(column);
      add(column, computer ? "you" : "");
      await awaitComputer();
    };
    const undo = async () => {
      const kept = game.length - (((game.length - 1) % 2) + 1 === computer ? 2 : 1);
      if (kept < 0) return;
      await button(page, "Undo").click();
      game = game.slice(0, kept);
    };
    const step = () =>
      page.keyboard.press(pick(["ArrowLeft", "ArrowLeft", "ArrowRight", "Home", "End"]));
    // At the end of a game that nobody has played in yet, a move would continue it.
    const vary = () => game && page.keyboard.press(pick([..."1234567"]));
    const followBest = async () => {
      if (/wins$|Draw/.test(await status(page).locator("h2").textContent())) return;
      await page.getByRole("list", { name: "Best line" }).getByRole("button").last().click();
    };
    const leave = async () => {
      view = pick([
        "Play",
        "Play",
        "Play",
        "Analyse",
        "Analyse",
        "Review",
        "Review",
        "Puzzles",
        "Nim",
      ]);
      await tab(page, view);
    };
    const reload = async () => {
      await page.reload();
      await expect(status(page)).toBeVisible();
    };
    const actions = {
      Play: [move, move, move, move, undo, leave, leave, reload],
      Analyse: [step, step, step, vary, vary, followBest, leave, leave, leave, reload],
      Review: [step, step, leave, leave, leave, reload],
      Puzzles: [leave, leave, reload],
      Nim: [leave, leave, reload],
    };

    await openWithBook(page, `?view=play&computer=${computer}&level=1&seed=${seed}`);
    await awaitComputer();
    for (let count = 0; count < 90; count++) {
      await pick(actions[view])();
      if (view === "Play") await expect.poll(() => columnsOn(page)).toEqual(columnsAfter(game));
      if (view === "Review" || view === "Analyse")
        await expect.poll(() => gameMoves(page)).toBe(game);
      if (view === "Analyse") expect(await treeOn(page)).toMatchObject(played);
    }
    await tab(page, "Analyse");
    expect(await treeOn(page)).toMatchObject(played);
    expect(Object.keys(played).length).toBeGreaterThan(Math.max(8, game.length));
  });
}

test("the keyboard keeps its place when its button goes away", async ({ page }) => {
  await page.goto("?pos=11223");
  await page.getByRole("list", { name: "Best line" }).getByRole("button").first().press("Enter");
  await expect(status(page)).toBeFocused();
});
