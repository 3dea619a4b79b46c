import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { startServer } from "../support/server.js";
import { launchChromium } from "./chromium.js";

/** The browser's tab, while the tests of a file that called `usePage` run. */
export let page: Page;

/** Serves the page from the command that `bin()` names, and opens it afresh for each test. */
export function usePage(bin) {
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Browser;
  let faults: string[];

  beforeAll(async () => {
    server = await startServer(bin());
    browser = await launchChromium();
    page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(server.url) || faults.push(request.url()));
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  beforeEach(async () => {
    faults = [];
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(`${server.url}icon.svg`);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(server.url);
  });

  // No script fails, the policy blocks nothing of the page's own, and nothing comes from elsewhere.
  afterEach(() => expect(faults).toEqual([]));
}

export const texts = (selector) => expect.poll(() => page.locator(selector).allTextContents());
export const button = (name) => page.getByRole("button", { name, exact: true });
export const zone = (name) => page.getByRole("region", { name, exact: true });

export const choose = (where, files) =>
  zone(where)
    .locator("input[type=file]")
    .setInputFiles(
      Object.entries(files).map(([name, data]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(data) })),
    );

export async function drop(where, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await zone(where).dispatchEvent("drop", { dataTransfer });
}

/** Types a text in place of the input of Explore. */
export async function type(text) {
  await button("New text").click();
  await page.getByLabel("Text or parses").fill(text);
  await page.keyboard.press("Control+Enter");
}

export async function downloaded(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** The control with this label in the view that is shown. */
export const field = (label) => page.getByLabel(label, { exact: true }).filter({ visible: true });
