import { corpus, smallFiles } from "../inputs.js";
import { against, type Cost, compare, program, tripla } from "../measure.js";
import { atMost, type Row } from "../table.js";

/** Bytes a second: slower than one thread writes `tsv`. */
const SLOW_READER = 15e6;

const extract = (workers: number, ...args: string[]) => tripla("extract", "--workers", String(workers), ...args);
const slower = (measure: string, a: Cost, b: Cost, target: number): Row =>
  atMost(measure, a.seconds / b.seconds, target, against(a, b));

/** How time and memory grow with the input, and what each way of giving the input costs. */
export default async function (): Promise<Row[]> {
  return [
    ...(await growth("")),
    ...(await growth(", into a slow reader", SLOW_READER)),
    ...(await standardInput()),
    ...(await compressed()),
    ...(await manyFiles(20_000)),
    ...(await manyFiles(4_000)),
  ];
}

async function growth(setting: string, readerRate?: number): Promise<Row[]> {
  const inputs = [corpus(200), corpus(2000)];
  const [small, large] = inputs.map(({ path }) => ({ ...extract(2, path), readerRate }));
  const { a, b } = await compare({ a: small, b: large });
  const sizes = inputs.map(({ bytes }) => `${Math.round(bytes / 1e6)} MB`);
  const memory = `${Math.round(b.peakMegabytes)} MB against ${Math.round(a.peakMegabytes)} MB`;
  return [
    slower(`Time of ${sizes[1]} to ${sizes[0]}, two threads${setting}`, b, a, 11),
    atMost("Peak memory of the same", b.peakMegabytes / a.peakMegabytes, 1.3, memory),
  ];
}

async function standardInput(): Promise<Row[]> {
  const { path } = corpus(200);
  const rows: Row[] = [];
  for (const [workers, threads] of [
    [1, "one thread"],
    [2, "two threads"],
  ] as const) {
    const { file, redirected, piped } = await compare({
      file: extract(workers, path),
      redirected: { ...extract(workers), redirected: path },
      piped: { ...extract(workers), piped: path },
    });
    rows.push(slower(`Time of \`< file\` to a named file, ${threads}`, redirected, file, 1.2));
    rows.push(slower(`Time of a pipe to a named file, ${threads}`, piped, file, 1.2));
  }
  return rows;
}

/** zlib has a thread of its own, so the slower of it and extraction sets the pace. */
async function compressed(): Promise<Row[]> {
  const packed = corpus(200, "conllu.gz").path;
  const { zlib, plain, both } = await compare({
    zlib: program("gunzip", packed),
    plain: extract(1, corpus(200).path),
    both: extract(1, packed),
  });
  const bound = Math.max(zlib.seconds, plain.seconds);
  const detail = `${against(both, plain)} plain and ${zlib.seconds.toFixed(2)} s for zlib alone`;
  return [
    atMost("Time of `.gz` to the slower of zlib and a plain file, one thread", both.seconds / bound, 1.2, detail),
  ];
}

async function manyFiles(bytesEach: number): Promise<Row[]> {
  const { folder, joined } = smallFiles(10_000, bytesEach);
  const { many, one } = await compare({ many: extract(2, folder), one: extract(2, joined) });
  return [slower(`Time of 10,000 files of ${bytesEach / 1000} kB to their concatenation, two threads`, many, one, 2)];
}
