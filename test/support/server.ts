import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts `tripla serve` from `bin` on a free port of loopback. `stop` gives its exit status. */
export async function startServer(bin, args = []) {
  const child = spawn(process.execPath, [bin, "serve", "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const [first] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = /http:\S+/.exec(String(first))?.[0];
  if (url === undefined) throw new Error(`tripla serve ended with status ${first}.`);
  async function stop() {
    child.kill();
    return (await ended)[0];
  }
  return { url, pid: child.pid, stop };
}
