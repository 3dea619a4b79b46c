// Builds the package when npm installs or packs it. This is JavaScript because tsx may not be there yet: in a global
// install from git, npm passes --global on to the clone, which is then left without its development dependencies.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const run = (command) => execSync(command, { stdio: "inherit" });

if (!existsSync("node_modules/tsx")) {
  run("npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts --no-audit --no-fund");
}
run("npm run build");
