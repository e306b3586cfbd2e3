import { expect } from "@playwright/test";
import { button, column, holdBook, inAddress, status, test } from "./support";

test("perfect play waits for the book, whose progress covers nothing @phone", async ({ page }) => {
  const release = await holdBook(page);
  await page.goto("?view=play&level=perfect&computer=1");
  await expect(status(page)).toContainText("waits for the opening book: 0%");
  expect((await page.getByRole("progressbar").boundingBox()).height).toBeLessThan(6);
  await expect(button(page, "New game")).toBeInViewport({ ratio: 1 });
  expect(inAddress(page, "pos")).toBeNull();
  release();
  await expect(status(page)).toContainText("The computer played 4.");
});

for (const [fault, serve, notice] of [
  ["missing", (route) => route.fulfill({ status: 404, body: "" }), "answered 404"],
  ["wrong", (route) => route.fulfill({ body: "<html>" }), "not an opening book"],
]) {
  test(`with a book that is ${fault}, perfect play stays exact`, async ({ page }) => {
    await page.route("**/opening.book", serve);
    await page.goto("?view=play&level=perfect&computer=1&pos=44444");
    await expect(page.getByRole("contentinfo")).toContainText(notice);
    await column(page, 1).click();
    await expect(status(page)).toContainText(/The computer played \d\./);
    await page.unroute("**/opening.book");
    await button(page, "Load it again").click();
    await expect(page.getByRole("contentinfo")).toContainText("is loaded");
  });
}

test("a solver that does not load says why, and can be tried again", async ({ page }) => {
  for (const [serve, cause] of [
    [(route) => route.abort(), "could not be reached"],
    [(route) => route.fulfill({ body: "<html>" }), "damaged"],
  ]) {
    await page.route("**/*.wasm", serve);
    await page.goto("?pos=44");
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.unroute("**/*.wasm");
    await button(page, "Try again").click();
    await expect(status(page)).toContainText("Red to move");
  }
});

test("the history is changed sparingly, and a refusal loses no move", async ({ page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    for (const name of ["pushState", "replaceState"]) {
      const original = history[name].bind(history);
      history[name] = (...values) => {
        window.calls.push(performance.now());
        if (window.refuses) throw new DOMException("Too many calls", "SecurityError");
        original(...values);
      };
    }
  });
  await page.goto("?pos=4453&hide=1");
  await expect(status(page)).toContainText("Red to move");
  for (let step = 0; step < 121; step++) await page.keyboard.press(step % 2 ? "End" : "Home");
  await expect.poll(() => inAddress(page, "at")).toBe("0");
  const calls = await page.evaluate(() => window.calls);
  expect(calls.filter((time, index) => calls[index + 60] - time < 10_000)).toEqual([]);

  await page.evaluate(() => Object.assign(window, { refuses: true }));
  for (const key of ["End", "7"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("Red played 7");
  await page.reload();
  await expect(status(page)).toContainText("Red played 7");
  expect(inAddress(page, "pos")).toBe("44537");
});
