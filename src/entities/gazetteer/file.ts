import { type Arrays, ModelFile, writeModel } from "../../nn/model-file.js";
import { Gazetteer, type GazetteerTables } from "./gazetteer.js";

const FORMAT = { kind: "gazetteer", version: 1 };

interface GazetteerSettings extends Pick<GazetteerTables, "classes"> {
  readonly credit?: string;
}

export function writeGazetteer({ tables: { classes, ...columns } }: Gazetteer, credit?: string): Uint8Array {
  const arrays: Arrays = {};
  for (const [name, column] of Object.entries(columns)) {
    arrays[name] = { shape: [column.length], data: column instanceof Uint32Array ? new Int32Array(column) : column };
  }
  return writeModel(FORMAT, { classes, credit }, arrays);
}

export function readGazetteer(bytes: Uint8Array, file?: string): Gazetteer {
  const model = new ModelFile<GazetteerSettings>(bytes, FORMAT, file);
  const keys = (name: string): Uint32Array => {
    const { buffer, byteOffset, length } = model.array(name, Int32Array);
    return new Uint32Array(buffer, byteOffset, length);
  };
  return new Gazetteer({
    classes: model.settings.classes,
    nameKeys: keys("nameKeys"),
    nameClasses: model.array("nameClasses", Uint16Array),
    wordKeys: keys("wordKeys"),
    wordUsages: model.array("wordUsages", Uint8Array),
    placeKeys: keys("placeKeys"),
    placeParents: keys("placeParents"),
    aliasKeys: keys("aliasKeys"),
    aliasTargets: keys("aliasTargets"),
  });
}
