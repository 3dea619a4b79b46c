import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import asc from "assemblyscript/asc";

const OPTIONS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--importMemory", "--use", "abort="];

/** Each AssemblyScript file `NAME.as.ts` becomes `NAME.wasm.json`, the module in base 64, which any runtime can import. */
export async function compileKernels(from: string, to: string): Promise<void> {
  for (const path of readdirSync(from, { recursive: true, encoding: "utf8" })) {
    if (!path.endsWith(".as.ts")) continue;
    const target = join(to, `${basename(path, ".as.ts")}.wasm.json`);
    const { error } = await asc.main([join(from, path), "--outFile", "out.wasm", ...OPTIONS], {
      stderr: process.stderr,
      writeFile: (_name, wasm) => writeFileSync(target, JSON.stringify(Buffer.from(wasm).toString("base64"))),
    });
    if (error) throw error;
  }
}
