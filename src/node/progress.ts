import { SingleBar } from "cli-progress";
import { type Input, statOf } from "./files/inputs.js";
import type { Report } from "./report.js";

const REDRAW_MS = 200;

/** Draws a bar on standard error until the function it returns is called. Of a pipe, only the rate is known. */
export function showProgress(inputs: readonly Input[], bytesRead: () => number, report: Report): () => void {
  const sizes = inputs.map(({ path }) => statOf(path));
  const total = sizes.reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
  const isSized = total > 0 && sizes.every((stats, i) => stats?.isFile() ?? inputs[i].path !== "-");
  const bar = new SingleBar({
    format: isSized ? "[{bar}] {percentage}%  {read}  {rate}/s  {eta_formatted} left" : "{read}  {rate}/s",
    barsize: 24,
    etaBuffer: 50,
    clearOnComplete: true,
    // The bar then leaves the terminal's modes alone, and a killed run has none to restore.
    linewrap: true,
    forceRedraw: true,
  });
  const figures = () => ({ read: size(bytesRead()), rate: size(bytesRead() / process.uptime()) });
  bar.start(total, bytesRead(), figures());
  const timer = setInterval(() => bar.update(bytesRead(), figures()), REDRAW_MS).unref();

  const { print } = report.messages;
  report.messages.print = (line) => {
    process.stderr.write("\r\x1b[K");
    print(line);
  };
  return () => {
    clearInterval(timer);
    bar.stop();
    report.messages.print = print;
  };
}

function size(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(2)} GB`;
  return bytes >= 1e6 ? `${(bytes / 1e6).toFixed(1)} MB` : `${Math.round(bytes / 1e3)} kB`;
}
