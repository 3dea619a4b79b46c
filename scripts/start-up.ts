// Changes to the bundles that only make them start sooner.
import { readFileSync } from "node:fs";
import type { Plugin } from "rolldown";

/** V8 reads a string of JSON faster than it compiles the same data as an object literal. */
export const jsonAsText: Plugin = {
  name: "json-as-text",
  load: {
    filter: { id: /[\\/](src|models)[\\/].*\.json$/ },
    handler(id) {
      const json = JSON.stringify(JSON.parse(readFileSync(id, "utf8")));
      return { code: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(json)});`, moduleType: "js" };
    },
  },
};

/** An `import` of a Node module reads all its exports, and so loads the streams, promises and more that it has on demand. */
export const builtInsOnDemand: Plugin = {
  name: "built-ins-on-demand",
  // commander can start other programs as subcommands. We have none, and that module brings all of networking with it.
  transform: {
    filter: { id: /commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", "undefined"),
  },
  renderChunk: (code) =>
    code.replace(
      /^import \{([^}]*)\} from ("node:\w+");$/gm,
      (_, names: string, module: string) =>
        `const {${names.replaceAll(" as ", ": ")}} = process.getBuiltinModule(${module});`,
    ),
};
