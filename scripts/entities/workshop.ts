import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Excerpt } from "../../src/entities/excerpt.js";
import { type LabelledText, readLabelled } from "../../src/entities/formats/labelled.js";
import { haremTokeniser } from "../../src/entities/formats/text.js";
import { buildGazetteer, wordsOfVectors } from "../../src/entities/gazetteer/build.js";
import { readGazetteer, writeGazetteer } from "../../src/entities/gazetteer/file.js";
import type { Gazetteer } from "../../src/entities/gazetteer/gazetteer.js";
import { toSecondHarem } from "../../src/entities/neural/conventions.js";
import { openModel, Tagger } from "../../src/entities/neural/tagger.js";
import { type Labelled, type Training, trainTagger, VECTOR_LIMITS } from "../../src/entities/neural/train.js";
import { Recogniser } from "../../src/entities/recogniser.js";
import { readWordVectors, type VectorSource } from "../../src/nn/word-vectors.js";
import { readNameLists } from "./name-lists.js";

const GAZETTEER_CREDIT =
  "Names from Wikipedia by DBpediaRelations-PT (CC BY-SA), IBGE and Central de Dados (PDDL 1.0) and " +
  "kelvins/municipios-brasileiros (MIT); words from Explosion's fastText vectors (CC0).";
const MODEL_CREDIT =
  "Trained on Linguateca's First HAREM, MiniHAREM and Second HAREM (LÂMPADA 2.0, CC BY 3.0), Universal NER " +
  "Portuguese-Bosque (CC BY-SA 4.0), Wikipedia (CC BY-SA) and Machado de Assis; Explosion's fastText vectors (CC0).";

interface FlatDocument {
  readonly doc_text: string;
  readonly entities: readonly { start_offset: number; end_offset: number; label: string }[];
}

type Recipe = Partial<Training> & Pick<Training, "labelled" | "epochs">;

/** Reads the data folder, and makes each model once: what is already in the work folder is used again. */
export class Workshop {
  readonly gazetteerFile: Uint8Array;
  readonly gazetteer: Gazetteer;
  readonly rules: Recogniser;
  readonly #tokenise = haremTokeniser();
  readonly #data: string;
  readonly #work: string;

  constructor(data: string, work: string) {
    this.#data = data;
    this.#work = work;
    mkdirSync(work, { recursive: true });
    this.gazetteerFile = this.#kept("gazetteer", () => {
      const names = readNameLists(join(data, "entities/gazetteers"));
      return writeGazetteer(buildGazetteer({ names, words: wordsOfVectors(this.#vectors()) }), GAZETTEER_CREDIT);
    });
    this.gazetteer = readGazetteer(this.gazetteerFile);
    this.rules = new Recogniser({ gazetteer: this.gazetteer });
  }

  xml(name: string): string {
    return readFileSync(join(this.#data, `entities/harem/${name}.xml`), "latin1");
  }

  harem(name: string): Labelled[] {
    return readLabelled(this.xml(name)).documents.map((document) => this.labelled(document));
  }

  bio(path: string): Labelled[] {
    return readLabelled(this.#text(`entities/${path}`)).documents.map((document) => this.labelled(document));
  }

  /** A set with ALT and vagueness resolved, and the offsets of its entities. */
  flat(name: string): { excerpt: Excerpt; entities: FlatDocument["entities"] }[] {
    const documents: FlatDocument[] = JSON.parse(this.#text(`entities/harem/flat/${name}.json`));
    return documents.map(({ doc_text, entities }) => ({
      excerpt: this.rules.read(this.#tokenise(doc_text)),
      entities,
    }));
  }

  labelled({ tokens, ...answers }: LabelledText): Labelled {
    return { excerpt: this.rules.read(tokens), ...answers };
  }

  /** Every `step`th line of Wikipedia, and a tenth as many of Machado de Assis. */
  unlabelled(step: number): Excerpt[] {
    const lines = (name: string, every: number): string[] =>
      this.#text(`entities/unlabelled/${name}.txt.gz`)
        .split("\n")
        .filter((_, i) => i % every === 0);
    return [...lines("wikipedia", step), ...lines("machado", 10 * step)].map((line) =>
      this.rules.read(this.#tokenise(line)),
    );
  }

  train(name: string, recipe: () => Recipe): Uint8Array {
    return this.#kept(name, () => {
      const { start = { vectors: readWordVectors(this.#vectors(), VECTOR_LIMITS) }, ...rest } = recipe();
      const onEpoch = (epoch: number, errors: number): void => {
        process.stderr.write(`${name}: epoch ${epoch}, ${(100 * errors).toFixed(2)}% of tags wrong\n`);
      };
      return trainTagger({ gazetteer: this.gazetteer, seed: 1, tags: false, harem: false, start, onEpoch, ...rest });
    });
  }

  recogniser(model: Uint8Array): Recogniser {
    return new Recogniser({ gazetteer: this.gazetteer, tagger: new Tagger(model) });
  }

  /** The model that has seen no text of Second HAREM. */
  base(): Uint8Array {
    return this.train("base", () => ({
      labelled: this.#firstHarem(),
      auxiliary: this.bio("uner/pt_bosque-ud-train.iob2"),
      unlabelled: this.unlabelled(2),
      epochs: 10,
      harem: true,
    }));
  }

  /** The base model, trained further on documents of Second HAREM, which count double, beside its own. */
  withSecondHarem(name: string, second: readonly Labelled[]): Uint8Array {
    return this.train(name, () => {
      const labelled = [
        ...second,
        ...second,
        ...this.#firstHarem().map((document) => ({ ...document, otherConventions: true })),
      ];
      return { labelled, start: { model: openModel(this.base()) }, epochs: 4, harem: true, credit: MODEL_CREDIT };
    });
  }

  #firstHarem(): Labelled[] {
    const documents = [...this.harem("first-harem.train"), ...this.harem("mini-harem.dev")];
    return documents.map((document) => toSecondHarem(document, this.gazetteer));
  }

  #vectors(): VectorSource {
    return { text: this.#text("vectors/pt.vec.gz"), nearest: this.#text("vectors/pt.nearest.tsv.gz") };
  }

  #text(path: string): string {
    const bytes = readFileSync(join(this.#data, path));
    return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
  }

  #kept(name: string, make: () => Uint8Array): Uint8Array {
    const path = join(this.#work, `${name}.safetensors`);
    if (!existsSync(path)) writeFileSync(path, make());
    return readFileSync(path);
  }
}
