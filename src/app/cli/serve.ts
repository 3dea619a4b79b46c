import { Command, InvalidArgumentError } from "commander";
import type { ServeOptions } from "../server/server.js";
import { wholeNumber } from "./options.js";

const DEFAULT_PORT = 8035;
const MAX_WORKERS = 64;

/** Node takes an empty address, as an unset variable gives, for every address. */
function address(value: string): string {
  if (/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f.:]*)$/i.test(value)) return value;
  throw new InvalidArgumentError("Give a name or an address alone, with no port, such as 127.0.0.1.");
}

export function serveCommand(): Command {
  return new Command("serve")
    .description("explore triples and score runs in a browser, or call tripla over HTTP")
    .option("-p, --port <n>", "the port to listen on; 0 takes any free one", wholeNumber(0, 65535), DEFAULT_PORT)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets other machines in", address, "127.0.0.1")
    .option(
      "--allow-host <name>",
      "another name that requests may call the server by, as behind a proxy; may be repeated",
      (name, earlier: string[] = []) => [...earlier, address(name)],
    )
    .option(
      "-j, --workers <n>",
      "large requests to run at once (default: one a core, up to 4)",
      wholeNumber(1, MAX_WORKERS),
    )
    .addHelpText(
      "after",
      `
Examples:
  tripla serve
  tripla serve --port 9000
  curl http://127.0.0.1:${DEFAULT_PORT}/api/extract --json '{"input": "A fundação doou computadores à escola."}'`,
    )
    .action(async (options: ServeOptions) => {
      const { serve } = await import("../server/server.js");
      const { url, isPublic } = await serve(options);
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(0));
      process.stdout.write(`tripla is at ${url}\n`);
      if (isPublic) process.stderr.write("Other machines can reach it, and it asks for no password.\n");
      if (process.stderr.isTTY) process.stderr.write("Open that address in a browser. Ctrl+C stops the server.\n");
    });
}
