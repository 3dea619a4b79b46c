// Writes the files that a shipped parser is trained on, from ../shared/data. Usage: tsx scripts/parsers/prepare.ts LANGUAGE FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { english } from "./english.js";
import { galician } from "./galician.js";
import { portuguese } from "./portuguese.js";
import { type Sentence, toConllu } from "./rows.js";
import { spanish } from "./spanish.js";

const [language, folder] = process.argv.slice(2);
const RECIPES: Record<string, (folder: string) => Record<string, Sentence[] | string>> = {
  pt: portuguese,
  es: spanish,
  en: english,
  gl: galician,
};

mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries(RECIPES[language](folder))) {
  const isText = typeof content === "string";
  const path = join(folder, isText ? name : `${language}-${name}.conllu`);
  writeFileSync(path, isText ? content : toConllu(content));
  console.log(isText ? path : `${path}: ${content.length} sentences, ${content.flat().length} words`);
}
