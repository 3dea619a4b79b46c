export { InputError, type Problem } from "./task/problem.js";
