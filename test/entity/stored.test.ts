import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { entities, loadModel } from "../../src/node/library.js";
import { inProject } from "../support/command.js";

const fixture = (name) => readFileSync(inProject(`test/fixtures/entities/${name}`));

describe("what tripla 0.1.0 wrote still opens", () => {
  test("a tagger", async () => {
    const model = await loadModel(gunzipSync(fixture("tagger-0.1.0.safetensors.gz")));
    expect(entities("O doente tomou morfina.", { model })).toMatchObject([{ text: "morfina", labels: ["Drug"] }]);
  });

  test("a gazetteer", async () => {
    const model = await loadModel(fixture("gazetteer-0.1.0.safetensors"));
    expect(entities("Gosto de Zurbalém.", { model, engine: "rules" })).toMatchObject([
      { text: "Zurbalém", subtype: "ILHA" },
    ]);
  });
});
