import type { Tensor } from "../../nn/arena.js";
import { BiLstm } from "../../nn/lstm.js";
import { add, dropout, embed, gather, linear, rectify } from "../../nn/operations.js";
import type { Tape } from "../../nn/tape.js";
import type { Dense, Table, Weights } from "../../nn/weights.js";
import { DISTANCES, scoreArcs } from "./arcs.js";
import { FEATURES } from "./features.js";
import type { Settings } from "./model.js";
import { NAME_TAGS } from "./names.js";

/** The ids of a word: its features, then its treebank. */
const IDS = FEATURES + 1;

/** A hidden layer and the linear layer that reads it. */
type Head = readonly [Dense, Dense];

/** The tagger, the finder of names and the biaffine parser (Dozat and Manning, 2017) over one stack of BiLSTMs. */
export class Network {
  private readonly features: Table;
  private readonly vectors: { readonly table: Table; readonly projection: Dense } | undefined;
  private readonly layers: BiLstm[];
  private readonly tagHidden: Dense;
  private readonly tagOutputs: readonly Dense[];
  private readonly queries: Head;
  private readonly keys: Dense;
  private readonly sides: readonly Dense[];
  private readonly labelOutput: Dense;
  private readonly nameHead: Head | undefined;
  private readonly dropout: number;

  /** `vectors` are the pretrained values, which only training gives. */
  constructor(weights: Weights, { sizes, upos, tags, labels }: Settings, vectors?: Float32Array) {
    const { word, lstm, layers, tag, arc, label, vectorRows, vectorColumns } = sizes;
    this.dropout = sizes.dropout;
    this.features = weights.table("features", sizes.features, word);
    if (vectorRows > 0) {
      const table = weights.table("vectors", vectorRows, vectorColumns, { initial: vectors, fixed: true });
      this.vectors = { table, projection: weights.dense("vectors.projection", vectorColumns, word) };
    }
    const top = 2 * lstm;
    this.layers = Array.from({ length: layers }, (_, i) => new BiLstm(weights, `lstm${i}`, i === 0 ? word : top, lstm));
    this.tagHidden = weights.dense("tag.hidden", top, tag);
    const outputs = { upos: upos.length, features: tags.length, start: 2 };
    this.tagOutputs = Object.entries(outputs).map(([name, size]) => weights.dense(`tag.${name}`, tag, size));
    this.queries = [weights.dense("arc.dependent", top, arc), weights.dense("arc.query", arc, arc + DISTANCES)];
    this.keys = weights.dense("arc.head", top, arc);
    this.sides = ["dependent", "head"].map((side) => weights.dense(`label.${side}`, top, label));
    this.labelOutput = weights.dense("label.output", label, labels.length);
    if (sizes.names) {
      this.nameHead = [
        weights.dense("names.hidden", top, sizes.names),
        weights.dense("names.output", sizes.names, NAME_TAGS),
      ];
    }
  }

  /** All that depends on a word alone: its share of the first layer's gates. */
  readWords(tape: Tape, ids: ArrayLike<number>, vectorRows: ArrayLike<number>): Tensor {
    let x = embed(tape, this.features, ids, IDS);
    if (this.vectors)
      x = add(tape, x, linear(tape, this.vectors.projection, embed(tape, this.vectors.table, vectorRows)));
    return this.layers[0].project(tape, dropout(tape, x, this.dropout));
  }

  /** The state of each word in its sentence. Each layer after the first adds to the one below. */
  encode(tape: Tape, words: Tensor, lengths: readonly number[]): Tensor {
    let x = this.layers[0].recur(tape, words, lengths);
    for (const layer of this.layers.slice(1))
      x = add(tape, x, layer.apply(tape, dropout(tape, x, this.dropout), lengths));
    return dropout(tape, x, this.dropout);
  }

  /** The scores of each word's UPOS, of its tag (UPOS and features), and of its starting a new sentence. */
  tag(tape: Tape, states: Tensor): Tensor[] {
    const hidden = rectify(tape, linear(tape, this.tagHidden, states));
    return this.tagOutputs.map((output) => linear(tape, output, hidden));
  }

  /** The scores of each word's place in a name, if the model knows names. */
  names(tape: Tape, states: Tensor): Tensor | undefined {
    const { nameHead } = this;
    return nameHead && linear(tape, nameHead[1], rectify(tape, linear(tape, nameHead[0], states)));
  }

  arcs(tape: Tape, states: Tensor, lengths: readonly number[]): Tensor {
    const queries = linear(tape, this.queries[1], this.activate(tape, linear(tape, this.queries[0], states)));
    return scoreArcs(tape, queries, this.activate(tape, linear(tape, this.keys, states)), lengths);
  }

  /** What each word gives to the choice of a label, as the dependent and as the head. */
  labelSides(tape: Tape, states: Tensor): Tensor[] {
    return this.sides.map((side) => linear(tape, side, states));
  }

  /** The scores of the labels of some arcs, given the rows of their words. */
  labels(tape: Tape, sides: readonly Tensor[], dependents: ArrayLike<number>, heads: ArrayLike<number>): Tensor {
    const both = add(tape, gather(tape, sides[0], dependents), gather(tape, sides[1], heads));
    return linear(tape, this.labelOutput, this.activate(tape, both));
  }

  private activate(tape: Tape, x: Tensor): Tensor {
    return dropout(tape, rectify(tape, x), this.dropout / 2);
  }
}
