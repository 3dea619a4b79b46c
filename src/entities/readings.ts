import { Usage } from "./gazetteer/gazetteer.js";
import { Class, hasLabel, isUnder, type Label, type Mention, type Span } from "./mention.js";
import { classifyName, headLabel, listedLabels, usualLabel } from "./rules/classify.js";
import { isQuoted, isRoman, type Scene } from "./rules/scene.js";
import { Part, Shape } from "./word.js";

/** The class of the end of a name, if that is a name by itself: "Coimbra", but not "Letras". */
function tailLabel(scene: Scene, whole: Mention, tail: Span): Label | undefined {
  const first = scene.words[tail.start];
  const alone = tail.end - tail.start === 1;
  if (!first.capitalised) return undefined;
  const head = headLabel(scene.words, tail);
  const isOffice = hasLabel(whole, Class.Office);
  if (isOffice && first.parts & Part.realms) return undefined;
  if (head !== undefined && isUnder(head, Class.Organisation) && (!alone || (isOffice && head === Class.Government)))
    return head;
  const listed = listedLabels(scene, tail).find((label) => label !== Class.Person);
  const common =
    alone &&
    first.usage & Usage.Ordinary &&
    listed !== Class.Country &&
    !scene.gazetteer.placesAround(first.key).length;
  if (listed !== undefined && !common) return usualLabel(listed);
  if (first.shape === Shape.Upper && alone && !scene.shouted[tail.start]) return Class.Institution;
  return isOffice && !(first.usage & Usage.Ordinary) ? classifyName(scene, tail).label : undefined;
}

/** A person's name has no parts, except a ruler's: "Afonso X de Castela". */
function mayHaveParts({ words }: Scene, whole: Mention, joint: number): boolean {
  if (hasLabel(whole, Class.Individual)) return isRoman(words[joint - 1]);
  // "Igreja de São Roque" is named after a saint, and "Tratado de Roma" is not a treaty that lies in Rome.
  if (
    (words[joint + 1].parts & Part.saints && hasLabel(whole, Class.Building)) ||
    (hasLabel(whole, Class.Plan) && joint === whole.start + 1)
  )
    return false;
  if (hasLabel(whole, Class.Place)) return hasLabel(whole, Class.Building);
  return !hasLabel(whole, Class.Time) && !hasLabel(whole, Class.Value) && !isQuoted(words, whole);
}

/** The ways to read a name as smaller ones: [Universidade] de [Coimbra], presidente da [Câmara]. */
function splits(scene: Scene, whole: Mention): Mention[][] {
  const { words } = scene;
  for (let joint = whole.start + 1; joint < whole.end - 1; joint++) {
    if (!(words[joint].parts & Part.of) || !mayHaveParts(scene, whole, joint)) continue;
    const start = words[joint + 1].parts & Part.articles && joint + 2 < whole.end ? joint + 2 : joint + 1;
    const named = words.slice(whole.start, joint).some((word) => word.capitalised);
    const head = named ? [{ start: whole.start, end: joint, labels: whole.labels }] : [];
    if (start === whole.end - 1 && /^(1\d|20)\d\d$/.test(words[start].text)) {
      return [[...head, { start: joint, end: whole.end, labels: [Class.Date] }]];
    }
    const label = tailLabel(scene, whole, { start, end: whole.end });
    if (label === undefined) continue;
    const tail = { start, end: whole.end, labels: [label] };
    return [[tail], ...splits(scene, tail)].map((rest) => [...head, ...rest]);
  }
  return [];
}

export function withReadings(scene: Scene, mention: Mention): Mention {
  const readings = mention.end - mention.start > 2 ? splits(scene, mention) : [];
  return readings.length === 0 ? mention : { ...mention, readings };
}
