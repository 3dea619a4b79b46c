// One call of the library, which holds all of its result: library.cjs FUNCTION OPTIONS FILE [GOLD]
const { readFileSync } = require("node:fs");

const [name, json, ...paths] = process.argv.slice(2);
const inputs = paths.map((path) => readFileSync(path, "utf8"));

import("tripla").then((tripla) => tripla[name](...inputs, JSON.parse(json)));
