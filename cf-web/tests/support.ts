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
