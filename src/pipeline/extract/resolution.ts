// The stages of `--resolve`, which are loaded together.
export { timeStage } from "../../discourse/times/stage.js";
