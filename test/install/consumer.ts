// A user's program. It is only compiled, against the types of the packed package.
import {
  chunks,
  entities,
  extract,
  extractStream,
  InputError,
  loadModel,
  loadRules,
  type Options,
  parse,
  score,
  slicer,
  type Triple,
} from "tripla";

const text = "Marta Reis nasceu em Faro.";
const options: Options = { text: true, resolve: true, status: ["asserted"], rules: await loadRules("version: 1") };
const triples: Triple[] = extract(text, options);
const [start, end] = triples[0].doc_spans?.arg1[0] ?? [0, 0];
const model = await loadModel(new Uint8Array(), { file: "parser.safetensors" });

async function* documents() {
  yield { id: "a", text, date: "2024-03-31" };
}
const later: Promise<Triple[]> = extract(documents());
for await (const { doc_id } of extractStream(documents(), { model })) console.log(doc_id);

console.log(
  slicer(text)(start, end),
  later,
  parse(text).length,
  entities([{ text }])[0].category,
  chunks(parse(text))[0].text,
);
console.log(score(triples, "").measures, new InputError("").place.line);

// @ts-expect-error There is no such option.
extract(text, { statuses: ["asserted"] });
// @ts-expect-error A list is wanted.
extract(text, { status: "asserted" });
// @ts-expect-error There is no such profile.
extract(text, { profile: "fast" });
