import type { Problem } from "../../base/problem.js";
import { quotationStage } from "../../discourse/quotations/stage.js";
import { withSpeakers } from "../../discourse/speakers.js";
import type { Stage, Stated } from "../../discourse/statement.js";
import type { ConfidenceModel } from "../../openie/confidence/model.js";
import { Extractor } from "../../openie/extractor.js";
import { type Choices, resolveSettings, type Settings } from "../../openie/settings.js";
import type { Analysis, TreeSentence } from "../../syntax/parsed.js";
import { isModel } from "../model.js";
import { modelsOf } from "../models.js";
import { type Loading, use } from "../modules.js";
import type { Options } from "../options/schema.js";
import { hasModel, modelsIn, type Setup } from "../setup.js";

export const loadEntityStage = () => import("../entities/stage.js");
export const loadResolution = () => import("./resolution.js");

/** Its rows have no place for a status, so by default they hold only what reads rightly without one. */
const AS_LINGUAKIT: Choices = { profile: "relational", status: ["asserted", "modal"] };

/** Each option about entities implies `--entities`. */
export const wantsEntities = (options: Options<"extract">): boolean =>
  options.entities === true ||
  options.between !== undefined ||
  options.engine !== undefined ||
  hasModel(options, "entities", "gazetteer", "names");

function choicesOf(options: Options<"extract">): Choices {
  const defaults = options.format === "linguakit" ? AS_LINGUAKIT : {};
  const { profile = defaults.profile, status = defaults.status } = options;
  const given = [options.confidence].flat().find((model) => !isModel(model)) as ConfidenceModel | undefined;
  // A dropped subject must give a fact for its referent to be put in.
  const implicitSubjects = options.implicitSubjects || options.resolve;
  return {
    ...options,
    profile,
    status,
    implicitSubjects,
    confidence: given ?? modelsOf(modelsIn(options), "confidence").at(-1),
  };
}

/** The way from trees to the statements that are given out. */
export interface Extraction {
  readonly settings: Settings;
  /** Whether a stage needs whole documents. If not, `sentence` gives what `document` would for one that stands alone. */
  readonly needsDocuments: boolean;
  sentence(sentence: TreeSentence, problems: Problem[]): Stated;
  document(document: Analysis<TreeSentence>, problems: Problem[]): Analysis<Stated>;
}

/** Puts together the stages that the options ask for. */
export function* assembleExtraction({
  options,
  store,
}: Pick<Setup<"extract">, "options" | "store">): Loading<Extraction> {
  const settings = resolveSettings(choicesOf(options));
  const extractor = new Extractor(settings);
  const each =
    (step: <Sentence extends Stated>(sentence: Sentence) => Sentence): Stage =>
    (document) => ({ ...document, sentences: document.sentences.map(step) });

  const stages: Stage[] = [];
  if (wantsEntities(options)) stages.push((yield* use(loadEntityStage)).entityStage(options, store));
  stages.push(each((sentence) => extractor.rate(sentence)));
  stages.push(quotationStage(options.lines));
  if (options.resolve) {
    const { referenceStage, timeStage } = yield* use(loadResolution);
    stages.push(referenceStage({ keepsDropped: options.implicitSubjects }), timeStage());
  }
  stages.push(withSpeakers);
  stages.push(each((sentence) => extractor.select(sentence)));

  return {
    settings,
    needsDocuments: wantsEntities(options) || options.resolve === true,
    sentence: (sentence, problems) => extractor.extract(sentence, problems),
    document(document, problems) {
      const sentences: Stated[] = document.sentences.map((sentence) => extractor.read(sentence, problems));
      return stages.reduce((analysis: Analysis<Stated>, stage) => stage(analysis), { ...document, sentences });
    },
  };
}
