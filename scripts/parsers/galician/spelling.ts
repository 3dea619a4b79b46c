// Galician and Portuguese share most of their words, under different spellings.
import { withoutAccents } from "../../../src/syntax/parser/features.js";

/** Frequent words that no rule of spelling gives: Portuguese, then Galician. */
const WORDS = new Map(
  `não non|uma unha|umas unhas|um un|mas pero|mais máis|ele el|muito moito|muita moita|muitos moitos|muitas moitas|também tamén
  depois despois|até ata|há hai|já xa|sua súa|suas súas|isso iso|esse ese|essa esa|esses eses|essas esas|aquele aquel|alguma algunha
  algumas algunhas|nenhum ningún|nenhuma ningunha|ninguém ninguén|dois dous|duas dúas|fez fixo|fizeram fixeron|disse dixo|disseram dixeron
  diz di|dizem din|dizer dicir|faz fai|fazem fan|vão van|são son|teve tivo|tiveram tiveron|esteve estivo|houve houbo|pôde puido|quis quixo
  veio veu|pôs puxo|quer quere|têm teñen|fosse fose|seja sexa|ontem onte|amanhã mañá|manhã mañá|então entón|enquanto mentres|porém porén
  contudo emporiso|embora malia|sob baixo|após tras|perante ante|apenas só|ainda aínda|assim así|ali alí|quase case|tudo todo|tão tan
  através través|pessoa persoa|pessoas persoas|coisa cousa|coisas cousas|criança neno|crianças nenos|mãe nai|irmão irmán|mão man|mãos mans
  minha miña|você vostede|tu ti|pouco pouco|dinheiro diñeiro|povo pobo|polícia policía|equipa equipo|receber recibir|recebeu recibiu
  viver vivir|viveu viviu|escrever escribir|escreveu escribiu|conseguiu conseguiu|nível nivel|janeiro xaneiro|julho xullo|dez dez|vezes veces
  próprio propio|própria propia|novamente novamente|perto preto|longe lonxe|além ademais|entretanto mentres|qualquer calquera|oito oito`
    .split(/\||\n\s*/)
    .map((pair) => pair.split(" ") as [string, string]),
);

const RULES: readonly (readonly [RegExp, string])[] = [
  [/ção$/, "ción"],
  [/ções$/, "cións"],
  [/([sx])ão$/, "$1ión"],
  [/([sx])ões$/, "$1ións"],
  [/([aei]r)ão$/, "$1án"],
  [/ão$/, "ón"],
  [/ões$/, "óns"],
  [/([aei])ram$/, "$1ron"],
  [/ava(m|mos|s)?$/, "aba$1"],
  [/([aei]r)ia(m?)$/, "$1ía$2"],
  [/[áa]vel$/, "able"],
  [/ível$/, "ible"],
  [/áveis$/, "ables"],
  [/íveis$/, "ibles"],
  [/agem$/, "axe"],
  [/agens$/, "axes"],
  [/m$/, "n"],
  [/[êé]ncia/, "encia"],
  [/ância/, "ancia"],
  [/[áa]ri([oa]s?)$/, "ari$1"],
  [/óri([oa]s?)$/, "ori$1"],
  [/(log|nom|graf|sof)ia(s?)$/, "$1ía$2"],
  [/lh/g, "ll"],
  [/nh/g, "ñ"],
  [/ss/g, "s"],
  [/ç/g, "z"],
  [/z(?=[eiéí])/g, "c"],
  [/j|g(?=[eiéêí])/g, "x"],
  [/^qu(?=a)/, "c"],
  [/[âã]/g, "á"],
  [/ê/g, "é"],
  [/[ôõ]/g, "ó"],
];

/** A guess at the Galician form of a Portuguese word in lower case. */
export const respell = (word: string): string =>
  WORDS.get(word) ?? RULES.reduce((form, [pattern, replacement]) => form.replace(pattern, replacement), word);

/** What is left of a Galician word, or of such a guess, without the details in which the two are apt to differ. */
export const skeleton = (word: string): string =>
  withoutAccents(word)
    .replace(/v/g, "b")
    .replace(/h|[cp](?=[tcz])/g, "")
    .replace(/cu(?=[aeo])|qu/g, "c")
    .replace(/z/g, "c")
    .replace(/([pbc])l/g, "$1r")
    .replace(/bei?s$|bres$/, "bres")
    .replace(/(?<=..)[ie](?=.)/g, "e")
    .replace(/(?<=..)[ou](?=.)/g, "o")
    .replace(/e(?=a|o)/g, "")
    .replace(/(.)\1/g, "$1");
