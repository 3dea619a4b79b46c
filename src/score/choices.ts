// The choices of the HAREM measures. This file imports nothing, so the command and the page list them without a scorer.

export const ALT_MODES = ["strict", "relaxed"] as const;
export type AltMode = (typeof ALT_MODES)[number];

export const VARIANTS = ["documented", "released"] as const;
export type Variant = (typeof VARIANTS)[number];

export const RELATION_SETS = ["all", "basic", "identity", "inclusion", "location"] as const;
