import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { licences } from "./licences.js";

const STYLES = ["controls", "frame", "explore", "facts", "diagram", "graph"];

/** Builds all that `tripla serve` sends to a browser, with its libraries inside, so that it works offline. */
export async function buildPage(folder: string): Promise<void> {
  const { output } = await build({
    input: { page: "src/app/page/main.tsx" },
    platform: "browser",
    moduleTypes: { ".conllu": "text" },
    output: { dir: folder, chunkFileNames: "[name]-[hash].js", minify: true, comments: { legal: true } },
  });
  // Imported late, since these modules need the compiled patterns.
  const [{ STYLE }, { openApi }] = await Promise.all([
    import("../src/score/report/style.js"),
    import("../src/app/server/openapi.js"),
  ]);
  const styles = STYLES.map((name) => readFileSync(`src/app/page/styles/${name}.css`, "utf8"));
  writeFileSync(join(folder, "page.css"), [STYLE, ...styles].join("\n"));
  writeFileSync(join(folder, "openapi.json"), JSON.stringify(openApi(), null, 2));
  writeFileSync(join(folder, "licences.txt"), licences(output));
  for (const name of ["index.html", "icon.svg"]) copyFileSync(join("src/app/page", name), join(folder, name));
}
