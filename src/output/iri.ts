/** A text as one segment of an IRI: letters stay, a space is `_`, and all else is percent-encoded. */
export function segment(text: string): string {
  // Spaces are left to the end, which spares most texts any call of this function.
  const escaped = text.normalize().replace(/[^ \p{L}\p{M}\p{N}-]/gu, (char) => {
    const encoded = encodeURIComponent(/\p{Cs}/u.test(char) ? "\uFFFD" : char);
    return encoded === char ? `%${char.charCodeAt(0).toString(16).toUpperCase()}` : encoded;
  });
  return escaped.replaceAll(" ", "_");
}

/** The IRI of a node of the graph, after the base. */
export const nodePath = (id: string): string => `entity/${id.split("/").map(segment).join("/")}`;
