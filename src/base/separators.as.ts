// AssemblyScript. Lists the tabs and line feeds of a text, 64 bytes at a time, so that the reader never scans a byte.

function matches(at: usize, byte: i8): u64 {
  const wanted = i8x16.splat(byte);
  return (
    (i8x16.bitmask(i8x16.eq(v128.load(at), wanted)) as u64) |
    ((i8x16.bitmask(i8x16.eq(v128.load(at, 16), wanted)) as u64) << 16) |
    ((i8x16.bitmask(i8x16.eq(v128.load(at, 32), wanted)) as u64) << 32) |
    ((i8x16.bitmask(i8x16.eq(v128.load(at, 48), wanted)) as u64) << 48)
  );
}

/** Stores the offsets of the four lowest bits, set or not, and returns the other bits. Fixed runs spare branches. */
function storeFour(out: usize, base: usize, bits: u64): u64 {
  store<u32>(out, base + (ctz(bits) as u32));
  bits &= bits - 1;
  store<u32>(out, base + (ctz(bits) as u32), 4);
  bits &= bits - 1;
  store<u32>(out, base + (ctz(bits) as u32), 8);
  bits &= bits - 1;
  store<u32>(out, base + (ctz(bits) as u32), 12);
  return bits & (bits - 1);
}

/**
 * Reads the text at address 0, which is padded with zeros to a multiple of 64. Writes the offset of each separator at
 * `separators`, and at `lineEnds` the index in that list of each line feed. Returns the number of line feeds.
 */
export function findSeparators(length: usize, separators: usize, lineEnds: usize): u32 {
  let found: u32 = 0;
  let lines: u32 = 0;
  for (let at: usize = 0; at < length; at += 64) {
    let feeds = inline.always(matches(at, 10));
    const both = feeds | inline.always(matches(at, 9));

    // A carriage return inside a line would break a row of the output.
    for (let returns = inline.always(matches(at, 13)) & ~(feeds >> 1); returns; returns &= returns - 1) {
      const place = at + (ctz(returns) as u32);
      if (load<u8>(place, 1) !== 10) store<u8>(place, 32);
    }

    let out = separators + (found << 2);
    let rest = inline.always(storeFour(out, at, both));
    rest = inline.always(storeFour(out + 16, at, rest));
    rest = inline.always(storeFour(out + 32, at, rest));
    rest = inline.always(storeFour(out + 48, at, rest));
    for (out += 64; rest; out += 16) rest = inline.always(storeFour(out, at, rest));

    let line = lineEnds + (lines << 2);
    lines += popcnt(feeds) as u32;
    do {
      store<u32>(line, found + (popcnt(both & (feeds - 1) & ~feeds) as u32));
      feeds &= feeds - 1;
      store<u32>(line, found + (popcnt(both & (feeds - 1) & ~feeds) as u32), 4);
      feeds &= feeds - 1;
      line += 8;
    } while (feeds);
    found += popcnt(both) as u32;
  }
  return lines;
}
