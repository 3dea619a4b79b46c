// AssemblyScript. Finds a word's leaf in 32 trees at once, with no branch (QuickScorer; Lucchese et al. 2015).
// Each value of each clue has a mask of the 16 leaves of each tree that it leaves possible, and the AND of a word's
// masks is its leaf. Walking the same trees node by node took 1,300 ns a word.

const BANK_TREES: usize = 32;
const MASK_BYTES: usize = 2 * BANK_TREES;
const LEAF_BYTES: usize = 16;
const TREE_BYTES: usize = 16 * LEAF_BYTES;
const B: u8 = 1;
const I: u8 = 2;
const O: u8 = 3;

/** The scores of the two leaves that the halves of `pair` name. */
function twoLeaves(leaves: usize, pair: u32): v128 {
  return i32x4.add(
    v128.load(leaves + (ctz(pair) as usize) * LEAF_BYTES),
    v128.load(leaves + (ctz(pair >>> 16) as usize) * LEAF_BYTES, TREE_BYTES),
  );
}

function eightLeaves(leaves: usize, found: v128): v128 {
  return i32x4.add(
    i32x4.add(
      inline.always(twoLeaves(leaves, i32x4.extract_lane(found, 0))),
      inline.always(twoLeaves(leaves + 2 * TREE_BYTES, i32x4.extract_lane(found, 1))),
    ),
    i32x4.add(
      inline.always(twoLeaves(leaves + 4 * TREE_BYTES, i32x4.extract_lane(found, 2))),
      inline.always(twoLeaves(leaves + 6 * TREE_BYTES, i32x4.extract_lane(found, 3))),
    ),
  );
}

/** A bank is the masks of 32 trees, by clue and value, and then their leaves. */
function scoreBank(bank: usize, row: usize, rowBytes: usize): v128 {
  let a = i32x4.splat(-1);
  let b = a;
  let c = a;
  let d = a;
  for (const end = row + rowBytes; row < end; row++, bank += 32 * MASK_BYTES) {
    const mask = bank + (load<u8>(row) as usize) * MASK_BYTES;
    a = v128.and(a, v128.load(mask));
    b = v128.and(b, v128.load(mask, 16));
    c = v128.and(c, v128.load(mask, 32));
    d = v128.and(d, v128.load(mask, 48));
  }
  return i32x4.add(
    i32x4.add(inline.always(eightLeaves(bank, a)), inline.always(eightLeaves(bank + 8 * TREE_BYTES, b))),
    i32x4.add(
      inline.always(eightLeaves(bank + 16 * TREE_BYTES, c)),
      inline.always(eightLeaves(bank + 24 * TREE_BYTES, d)),
    ),
  );
}

/**
 * Labels words from left to right, by the banks that lie from address 0 to `rows`. `before` and `before2` are where a
 * row takes the labels of the two words before it.
 */
export function label(rows: usize, rowBytes: usize, before: usize, before2: usize, labels: usize, words: usize): void {
  const bankBytes = rowBytes * 32 * MASK_BYTES + BANK_TREES * TREE_BYTES;
  let last: u8 = 0;
  let lastButOne: u8 = 0;
  for (let word: usize = 0, row = rows; word < words; word++, row += rowBytes) {
    store<u8>(row + before, last);
    store<u8>(row + before2, lastButOne);
    let scores = i32x4.splat(0);
    for (let bank: usize = 0; bank < rows; bank += bankBytes) {
      scores = i32x4.add(scores, inline.always(scoreBank(bank, row, rowBytes)));
    }
    const b = i32x4.extract_lane(scores, 0);
    const i = i32x4.extract_lane(scores, 1);
    lastButOne = last;
    last = i32x4.extract_lane(scores, 2) >= max(b, i) ? O : b >= i ? B : I;
    store<u8>(labels + word, last);
  }
}
