import { InputError } from "../../base/problem.js";
import { figure } from "../../base/wording.js";
import type { Excerpt, Tokenised } from "../../entities/excerpt.js";
import { readLabelled } from "../../entities/formats/labelled.js";
import { haremTokeniser } from "../../entities/formats/text.js";
import { buildGazetteer, wordsOfVectors } from "../../entities/gazetteer/build.js";
import { writeGazetteer } from "../../entities/gazetteer/file.js";
import { Gazetteer } from "../../entities/gazetteer/gazetteer.js";
import { readNameList } from "../../entities/gazetteer/list.js";
import { categoryOf, type Mention } from "../../entities/mention.js";
import { openModel, Tagger } from "../../entities/neural/tagger.js";
import { type Labelled, type Training, trainTagger, VECTOR_LIMITS } from "../../entities/neural/train.js";
import { Recogniser } from "../../entities/recogniser.js";
import { declaredEncoding } from "../../input/harem/declaration.js";
import { readWordVectors } from "../../nn/word-vectors.js";
import { readText } from "../../node/files/source.js";
import { unlessQuiet } from "../../node/messages.js";
import { readBytes, shipped, shippedModels } from "../../node/models.js";
import { openRecogniser } from "../../pipeline/entities/engine.js";
import { partsOfSpeech } from "../../pipeline/entities/syntax.js";
import { readModel } from "../../pipeline/model.js";
import { Parsers } from "../../pipeline/text.js";
import { scoreOf, sum } from "../../score/counts.js";
import { spanCounts } from "../../score/span.js";
import { claimWeightsPath, type VectorOptions, vectorSource, writeModel, wroteModel } from "./training.js";

export interface TrainEntitiesOptions extends VectorOptions {
  readonly output: string;
  readonly dev?: string;
  readonly base?: string;
  readonly unlabelled?: readonly string[];
  readonly auxiliary?: readonly string[];
  readonly pos?: boolean;
  readonly parser?: string;
  readonly epochs: number;
  readonly seed: number;
  readonly names?: readonly string[];
  readonly encoding?: string;
  readonly quiet?: boolean;
}

/** Writes what `make` gives. */
async function writeResult(
  inputs: readonly string[],
  options: TrainEntitiesOptions,
  make: () => Promise<Uint8Array>,
): Promise<void> {
  const { output, dev, base, vectors, nearest, parser, unlabelled = [], auxiliary = [] } = options;
  const others = [dev, base, vectors, nearest, parser].filter((path) => path !== undefined);
  await claimWeightsPath([...inputs, ...unlabelled, ...auxiliary, ...others], options);
  const bytes = await make();
  await writeModel(output, bytes);
  unlessQuiet(options)(wroteModel(output, bytes));
}

export function compileGazetteer(options: TrainEntitiesOptions): Promise<void> {
  const { names: paths = [], encoding } = options;
  return writeResult(paths, options, async () => {
    const lists = await Promise.all(paths.map(async (path) => readNameList(await readText(path, encoding), path)));
    const source = await vectorSource(options);
    const gazetteer = buildGazetteer({ names: lists.flat(), words: source && wordsOfVectors(source) });
    if (source !== undefined) return writeGazetteer(gazetteer);
    // With no words of its own, it would take the first word of every sentence for a name.
    const { tables } = openRecogniser({ engine: "rules" }, shippedModels()).resources.gazetteer;
    return writeGazetteer(
      new Gazetteer({ ...gazetteer.tables, wordKeys: tables.wordKeys, wordUsages: tables.wordUsages }),
    );
  });
}

function spanScore(recogniser: Recogniser, documents: readonly Labelled[]): string {
  const spans = (mentions: readonly Mention[]) =>
    mentions.map(({ start, end, labels }) => ({ start, end, label: categoryOf(labels[0] ?? "") }));
  const counts = documents.map(({ excerpt, mentions }) => spanCounts(spans(mentions), spans(recogniser.find(excerpt))));
  return Object.entries(scoreOf(sum(counts)))
    .map(([name, share]) => `${name} ${(100 * share).toFixed(2)}`)
    .join("  ");
}

export function trainEntities(paths: readonly string[], options: TrainEntitiesOptions): Promise<void> {
  const { epochs, seed, encoding, pos: tags = false } = options;
  const say = unlessQuiet(options);
  return writeResult(paths, options, async () => {
    const store = shippedModels();
    const recogniser = openRecogniser({ engine: "rules" }, store);
    const parser = options.parser && (await readModel(readBytes(options.parser), options.parser, ["parser"]));
    const parsers = new Parsers({ parser }, store);
    const { gazetteer } = recogniser.resources;
    const excerptOf = (tokens: Tokenised): Excerpt =>
      recogniser.read(tags ? { ...tokens, tags: partsOfSpeech(parsers.of(parsers.languages[0]), tokens) } : tokens);

    async function read(files: readonly string[] = []): Promise<{ documents: Labelled[]; harem: boolean }> {
      const sets = await Promise.all(
        files.map(async (file) => readLabelled(await readText(file, encoding ?? declaredEncoding), file)),
      );
      const empty = sets.findIndex(({ documents }) =>
        documents.every(({ mentions }) => mentions.every(({ labels }) => labels.length === 0)),
      );
      if (empty >= 0) throw new InputError("There is no labelled entity in this file.", { file: files[empty] });
      const documents = sets
        .flatMap((set) => set.documents)
        .map(({ tokens, ...answers }) => ({ excerpt: excerptOf(tokens), ...answers }));
      return { documents, harem: sets.every(({ harem }) => harem) };
    }

    const { documents: labelled, harem } = await read(paths);
    const dev = options.dev === undefined ? undefined : await read([options.dev]);
    const auxiliary = (await read(options.auxiliary)).documents;
    const texts = await Promise.all((options.unlabelled ?? []).map((path) => readText(path, encoding)));
    const tokenise = haremTokeniser();
    const unlabelled = texts.flatMap((text) => text.split("\n")).map((line) => excerptOf(tokenise(line)));
    const source = await vectorSource(options);
    const base = options.base ?? shipped("entities-pt");
    const start: Training["start"] = source
      ? { vectors: readWordVectors(source, VECTOR_LIMITS) }
      : { model: openModel(readBytes(base), base) };

    const entities = labelled.reduce((count, { mentions }) => count + mentions.length, 0);
    say(`Training on ${figure(entities)} entities.`);
    const onEpoch = (epoch: number, errors: number): void =>
      say(`epoch ${epoch}/${epochs}  ${(100 * errors).toFixed(2)}% of tags wrong`);
    const model = trainTagger({
      labelled,
      auxiliary,
      unlabelled,
      start,
      gazetteer,
      epochs,
      seed,
      tags,
      harem,
      onEpoch,
    });
    if (dev)
      say(`${options.dev}: ${spanScore(new Recogniser({ gazetteer, tagger: new Tagger(model) }), dev.documents)}`);
    return model;
  });
}
