export { type Match, matchTriples, type ScoreOptions, type ScoreResult, score, type Triples } from "./score/library.js";
export { InputError, type Problem } from "./task/problem.js";
