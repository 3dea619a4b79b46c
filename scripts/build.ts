import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "rolldown";
import manifest from "../package.json" with { type: "json" };
import { inlineConstants } from "./constants.js";
import { compileKernels } from "./kernels.js";
import { compilePatterns } from "./patterns.js";

rmSync("dist", { recursive: true, force: true });
compilePatterns("patterns", "src/generated");
await compileKernels("src", "src/generated");

// One bundle starts faster than a hundred modules, and lets V8 fold the constants that modules share.
await build({
  input: { index: "src/index.ts", node: "src/io/library.ts", cli: "src/cli/main.ts", worker: "src/io/worker.ts" },
  platform: "node",
  plugins: [await inlineConstants()],
  optimization: { inlineConst: true },
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  output: { dir: "dist", chunkFileNames: "parts/[name]-[hash].js" },
});

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
