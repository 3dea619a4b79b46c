import { readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const OPTIONS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--importMemory", "--use", "abort="];

const changed = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Each AssemblyScript file `NAME.as.ts` becomes `NAME.wasm.json`, the module in base 64, which any runtime can import.
 * A file named `NAME.shared.as.ts` is only imported by others.
 */
export async function compileKernels(from: string, to: string): Promise<void> {
  const sources = readdirSync(from, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".as.ts"));
  const shared = sources.filter((path) => path.endsWith(".shared.as.ts"));
  const sharedChanged = Math.max(changed(import.meta.filename), ...shared.map((path) => changed(join(from, path))));
  for (const path of sources) {
    if (shared.includes(path)) continue;
    const target = join(to, `${basename(path, ".as.ts")}.wasm.json`);
    if (changed(target) > Math.max(changed(join(from, path)), sharedChanged)) continue;
    const { default: asc } = await import("assemblyscript/asc");
    const features = basename(path) === "relaxed.as.ts" ? ["--enable", "relaxed-simd"] : [];
    const { error } = await asc.main([join(from, path), "--outFile", "out.wasm", ...OPTIONS, ...features], {
      stderr: process.stderr,
      writeFile: (_name, wasm) => writeFileSync(target, JSON.stringify(Buffer.from(wasm).toString("base64"))),
    });
    if (error) throw error;
  }
}
