title: Universal Dependencies v1
extends: ud
without: [obj, obl, flat, fixed, orphan, clf]

labels:
  Subject: [nsubjpass, csubjpass]
  Object: [dobj]
  Oblique: ["nmod:tmod", "nmod:npmod"]
  Agent: ["nmod:agent"]
  Adverb: [neg]
  PassiveAuxiliary: [auxpass]
  Name: [name, foreign]
  Fixed: [mwe]
  Orphan: [remnant]

# A short sentence of spaCy's may have no label that v1 lacks, so its two harmless rewrites are here as well.
rewrites:
  trailing-coordinators: []
  chained-conjuncts: []
  infinitive-markers: []
  modifiers-by-tag: [neg]
  nominals-of-verbs: []
