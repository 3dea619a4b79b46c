import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

const STYLES = ["controls", "frame", "sentence", "graph"];

/** The licences of the packages that these modules come from, which ask to travel with their code. */
function licences(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  const notice = (folder: string): string => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  };
  return [...folders].sort().map(notice).join("\n\n");
}

/** Builds all that `tripla serve` sends to a browser, with its libraries inside, so that it works offline. */
export async function buildPage(folder: string): Promise<void> {
  const { output } = await build({
    input: { page: "src/page/main.tsx", worker: "src/page/worker.ts" },
    platform: "browser",
    checks: { ineffectiveDynamicImport: false },
    moduleTypes: { ".conllu": "text" },
    output: { dir: folder, chunkFileNames: "[name]-[hash].js", minify: true },
  });
  // Imported late, since these modules need the compiled patterns.
  const [{ STYLE }, { openApi }] = await Promise.all([
    import("../src/score/report/style.js"),
    import("../src/web/openapi.js"),
  ]);
  const styles = STYLES.map((name) => readFileSync(`src/page/styles/${name}.css`, "utf8"));
  writeFileSync(join(folder, "page.css"), [STYLE, ...styles].join("\n"));
  writeFileSync(join(folder, "openapi.json"), JSON.stringify(openApi(), null, 2));
  writeFileSync(
    join(folder, "licences.txt"),
    licences(output.flatMap((file) => ("moduleIds" in file ? file.moduleIds : []))),
  );
  for (const name of ["index.html", "icon.svg"]) copyFileSync(join("src/page", name), join(folder, name));
}
