import { existsSync, readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { DATA } from "./inputs.js";
import { settings } from "./settings.js";
import { markdown, type Row } from "./table.js";

// npm run bench -- [suite...] [--small] [--cpu] [--rounds N]

const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const unknown = settings.suites.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite named ${unknown}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}
if (!existsSync(DATA)) {
  console.error(`Skipped: the benchmarks make their input from the treebanks in ${DATA}, which is absent.`);
  process.exit(0);
}

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.version}. ` +
    `Whole process, ${settings.clock === "cpu" ? "CPU" : "wall"} time, best of ${settings.rounds}.`,
);
for (const name of settings.suites.length > 0 ? settings.suites : known) {
  const rows: Row[] = await (await import(`./suites/${name}.js`)).default();
  console.log(`\n## ${name}\n\n${markdown(rows)}`);
  if (settings.scale === 1 && rows.some(({ met }) => met === false)) process.exitCode = 1;
}
