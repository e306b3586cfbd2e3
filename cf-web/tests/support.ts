import { test as base, expect, type Page } from "@playwright/test";

/** Every test also fails on an uncaught error, or on a request to another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(baseURL) && !request.url().startsWith("blob:"))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const column = (page: Page, name: string | number) =>
  page.getByRole("button", { name: `Column ${name}:` }).first();
export const status = (page: Page) => page.locator(".status");
export const inAddress = (page: Page, name: string) => new URL(page.url()).searchParams.get(name);

export async function openWithBook(page: Page, address: string) {
  await page.goto(address);
  await expect(page.getByText("The opening book is loaded")).toBeVisible();
}

export const tab = (page: Page, name: string) =>
  page.getByRole("navigation").getByRole("link", { name, exact: true }).click();

/** The game's own moves in the list of the analysis or the review, without variations. */
export const gameMoves = (page: Page) =>
  page
    .locator('ol[aria-label="Moves"] > li > button')
    .evaluateAll((all) => all.map((one) => one.textContent[0]).join(""));

export async function paste(page: Page, text: string) {
  const field = page.getByLabel("Moves such as");
  if (!(await field.isVisible())) await page.getByText("Paste a position").click();
  await field.fill(text);
  await button(page, "Open").click();
}

/** Holds the book back, and gives a function that lets it come. */
export async function holdBook(page: Page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/opening.book", (route) => released.then(() => route.continue()));
  return release;
}
