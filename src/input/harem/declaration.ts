/** The encoding that an XML declaration names, if the bytes start with one. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  return /^<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)["']/.exec(String.fromCharCode(...bytes.subarray(0, 200)))?.[1];
}
