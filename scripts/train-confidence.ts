// Trains the built-in confidence model. Run it after any change to the rules: `npm run train:confidence`.
import { writeFileSync } from "node:fs";
import { PROFILE_NAMES } from "../src/openie/settings.js";
import { fit, modelText } from "../src/pipeline/train-confidence.js";
import { examplesFrom, TRAINING_SETS } from "./gold-sets.js";

const profiles = PROFILE_NAMES.map((profile) => [
  profile,
  fit(TRAINING_SETS[profile].flatMap((set) => examplesFrom(set, profile))),
]);
writeFileSync(
  new URL("../src/openie/confidence/weights.json", import.meta.url),
  modelText(Object.fromEntries(profiles)),
);
