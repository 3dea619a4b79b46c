/**
 * A number of one kind, which the type checker does not accept where another kind is wanted: a role for a word, or a part
 * of speech for a role. Arithmetic gives a plain number, which any kind accepts, so `word + 1` needs no cast.
 */
export type Kind<Name extends string> = number & { readonly kind?: Name };

/** Gives every number of a table one kind. */
export type Kinds<Table, Of> = { readonly [Key in keyof Table]: Of };
