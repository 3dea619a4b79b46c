// One call of the library, which holds all of its result: library.cjs FUNCTION OPTIONS FILE [GOLD]
const { readFileSync } = require("node:fs");

const [name, json, ...paths] = process.argv.slice(2);
const { text, ...options } = JSON.parse(json);
const inputs = paths.map((path) => readFileSync(path, "utf8"));

import("tripla").then((tripla) => tripla[name](...(text ? [tripla.parse(inputs[0])] : inputs), options));
