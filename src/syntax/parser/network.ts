import type { Tensor } from "../../nn/arena.js";
import { BiLstm } from "../../nn/lstm.js";
import { add, dropout, embed, gather, linear, rectify } from "../../nn/operations.js";
import type { Tape } from "../../nn/tape.js";
import type { Dense, Table, Weights } from "../../nn/weights.js";
import { DISTANCES, scoreArcs } from "./arcs.js";
import { FEATURES } from "./features.js";
import type { Settings } from "./model.js";

/** The ids of a word: its features, then its treebank. */
const IDS = FEATURES + 1;

/** A hidden layer and the linear layer that reads it. */
type Head = readonly [Dense, Dense];

/** The tagger and the biaffine parser (Dozat and Manning, 2017) over one stack of BiLSTMs. */
export class Network {
  private readonly features: Table;
  private readonly vectors: { readonly table: Table; readonly projection: Dense } | undefined;
  private readonly layers: BiLstm[];
  private readonly tagHidden: Dense;
  private readonly tagOutputs: readonly Dense[];
  private readonly queries: Head;
  private readonly keys: Dense;
  private readonly labelSides: readonly Dense[];
  private readonly labelOutput: Dense;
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
    this.labelSides = ["dependent", "head"].map((side) => weights.dense(`label.${side}`, top, label));
    this.labelOutput = weights.dense("label.output", label, labels.length);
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

  arcs(tape: Tape, states: Tensor, lengths: readonly number[]): Tensor {
    const queries = linear(tape, this.queries[1], this.activate(tape, linear(tape, this.queries[0], states)));
    return scoreArcs(tape, queries, this.activate(tape, linear(tape, this.keys, states)), lengths);
  }

  /** `heads` holds the row of each word's head. */
  labels(tape: Tape, states: Tensor, heads: ArrayLike<number>): Tensor {
    const [dependent, head] = this.labelSides.map((side) => linear(tape, side, states));
    return linear(tape, this.labelOutput, this.activate(tape, add(tape, dependent, gather(tape, head, heads))));
  }

  private activate(tape: Tape, x: Tensor): Tensor {
    return dropout(tape, rectify(tape, x), this.dropout / 2);
  }
}
