import { detached } from "../base/text-cache.js";
import { sentenceIndexAt, type TokenDocument, textOf } from "./excerpt.js";
import { Class, type Label, type Mention } from "./mention.js";
import type { Link } from "./relations/link.js";

export interface EntityRelation {
  /** Reads "this entity `type` the target", in ReRelEM's terms. */
  readonly type: string;
  /** The `id` of the other entity. */
  readonly target: string;
  readonly target_text: string;
  readonly evidence: Link["evidence"];
}

export interface Entity {
  readonly id: string;
  readonly text: string;
  /** In Unicode code points, end exclusive. */
  readonly start: number;
  readonly end: number;
  /** The three levels of the best label. */
  readonly category: string;
  readonly type: string | null;
  readonly subtype: string | null;
  /** Whole labels such as `LOCAL/HUMANO/PAIS`, the best first; several if the entity is vague. */
  readonly labels: readonly Label[];
  /** Only for a time: its value in ISO 8601, or null where the text does not fix it. */
  readonly value?: string | null;
  /** Other ways to read the same words as entities. */
  readonly alternatives?: readonly (readonly Entity[])[];
  readonly relations?: readonly EntityRelation[];
}

export function linksBySource(links: readonly Link[]): Map<Mention, Link[]> {
  const bySource = new Map<Mention, Link[]>();
  for (const link of links) {
    const known = bySource.get(link.source);
    if (known === undefined) bySource.set(link.source, [link]);
    else known.push(link);
  }
  return bySource;
}

type Place = Pick<Entity, "id" | "text" | "start" | "end">;

const TIMES: ReadonlySet<string> = new Set([Class.Time, "TME"]);

/** Makes plain objects of the mentions of one document. It takes the parts in order, since a link may lead back. */
export class EntityMaker {
  readonly #places = new WeakMap<Mention, Place>();

  /** With `links`, each entity has its `relations`. */
  entitiesOf(part: TokenDocument, mentions: readonly Mention[], links?: readonly Link[]): Entity[] {
    const bySource = links && linksBySource(links);
    const relation = ({ type, target, evidence }: Link): EntityRelation => {
      const { id, text } = this.#placeOf(part, target);
      return { type, target: id, target_text: text, evidence };
    };
    const entity = (mention: Mention): Entity => {
      const { id, text, start, end } = this.#placeOf(part, mention);
      const [category, type = null, subtype = null] = mention.labels[0].split("/");
      const made: { -readonly [Field in keyof Entity]: Entity[Field] } = {
        id,
        text,
        start,
        end,
        category,
        type,
        subtype,
        labels: [...mention.labels],
      };
      if (TIMES.has(category)) made.value = mention.time?.value ?? null;
      if (mention.readings) made.alternatives = mention.readings.map((reading) => reading.map(entity));
      if (bySource) made.relations = bySource.get(mention)?.map(relation) ?? [];
      return made;
    };
    return mentions.map(entity);
  }

  #placeOf(part: TokenDocument, mention: Mention): Place {
    const known = this.#places.get(mention);
    if (known !== undefined) return known;
    const { start, end } = part.locate(mention);
    const sentence = part.sentences[sentenceIndexAt(part, mention.start)].id;
    const id = `${sentence === undefined ? "" : `${sentence}:`}${start}-${end}`;
    const place = { id: detached(id), text: detached(textOf(part, mention)), start, end };
    this.#places.set(mention, place);
    return place;
  }
}
