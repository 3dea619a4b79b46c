import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe } from "vitest";

/** The path of a file in the third-party data folder, which lies beside the checkout and may be absent. */
export const sharedData = (path = "") => fileURLToPath(new URL(`../../../shared/data/${path}`, import.meta.url));

/** A suite that reads third-party data, and is skipped with a message where there is none. */
export function describeWithData(name, suite) {
  if (existsSync(sharedData())) return describe(name, suite);
  process.stderr.write(`Skipped, since ../shared/data is absent: ${name}\n`);
  describe.skip(name, () => {});
}
