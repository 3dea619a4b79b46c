// The stages of `--resolve`, which are loaded together.
export { referenceStage } from "../../discourse/references/stage.js";
export { timeStage } from "../../discourse/times/stage.js";
