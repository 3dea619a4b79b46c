import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "rolldown";
import manifest from "../package.json" with { type: "json" };
import { inlineConstants } from "./constants.js";
import { compileKernels } from "./kernels.js";
import { licences } from "./licences.js";
import { buildPage } from "./page.js";
import { compilePatterns } from "./patterns.js";
import { builtInsOnDemand, jsonAsText } from "./start-up.js";

rmSync("dist", { recursive: true, force: true });
compilePatterns("patterns", "src/base/generated");
await compileKernels("src", "src/base/generated");

const forNode: BuildOptions = {
  platform: "node",
  plugins: [await inlineConstants(), jsonAsText, builtInsOnDemand],
  optimization: { inlineConst: true },
  checks: { ineffectiveDynamicImport: false },
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
};

/**
 * Extraction and all that it imports make one file, which starts faster than forty do, and lets V8 inline across
 * modules. The rest is split where it is imported on demand. `test` names the modules that this file starts from.
 */
const withCore = (folder: string, test: RegExp): BuildOptions["output"] => ({
  dir: "dist",
  chunkFileNames: `${folder}/[name]-[hash].js`,
  comments: false,
  // V8 holds a source with any character beyond Latin-1 at two bytes a character, and reads it more slowly.
  minify: { compress: false, mangle: false, codegen: { asciiOnly: true, removeWhitespace: true } },
  codeSplitting: { groups: [{ name: "core", test }] },
});

// The library and the command are built apart, since the core of the library must hold no Node module.
await build({
  ...forNode,
  input: { index: "src/index.ts", node: "src/node/library.ts" },
  output: withCore("library", /pipeline[\\/]library[\\/]exports\.ts$/),
});
// commander, a development dependency, is bundled: importing its CommonJS files would slow every start.
const { output } = await build({
  ...forNode,
  input: { cli: "src/app/cli/main.ts", worker: "src/node/workers/worker.ts", "web-worker": "src/app/server/worker.ts" },
  output: withCore("command", /pipeline[\\/]assemble\.ts$|node[\\/]run\.ts$|resampling\.ts$/),
});
writeFileSync("dist/command/licences.txt", licences(output));
await buildPage("dist/page");

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
// Some declarations take their types from the word lists.
cpSync("src/base/generated", "dist/types/base/generated", {
  recursive: true,
  filter: (path) => !path.includes(".wasm"),
});
