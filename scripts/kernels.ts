import { readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const OPTIONS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--importMemory", "--use", "abort="];

const changed = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Each AssemblyScript file `NAME.as.ts` becomes `NAME.wasm.json`, the module in base 64, which any runtime can import. */
export async function compileKernels(from: string, to: string): Promise<void> {
  for (const path of readdirSync(from, { recursive: true, encoding: "utf8" })) {
    if (!path.endsWith(".as.ts")) continue;
    const target = join(to, `${basename(path, ".as.ts")}.wasm.json`);
    if (changed(target) > Math.max(changed(join(from, path)), changed(import.meta.filename))) continue;
    const { default: asc } = await import("assemblyscript/asc");
    const { error } = await asc.main([join(from, path), "--outFile", "out.wasm", ...OPTIONS], {
      stderr: process.stderr,
      writeFile: (_name, wasm) => writeFileSync(target, JSON.stringify(Buffer.from(wasm).toString("base64"))),
    });
    if (error) throw error;
  }
}
