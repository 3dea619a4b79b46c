title: LinguaKit (DepPattern)
tagsets: [linguakit]
joiner: "@"

# A label ends in L or R for the side that the dependent is on.
labels:
  Loose: [ROOT, _]
  Subject: [SubjL, SubjR]
  Object: [DobjL, DobjR, Dobj2L, Dobj2R, DobjComplL, DobjComplR]
  Oblique: [CircL, CircR, CregL, CregR, IobjL, IobjR, DobjPrepL, DobjPrepR]
  Open: [AtrL, AtrR]
  Adjective: [AdjnL, AdjnR]
  Auxiliary: [VSpecL, VSpecR, VSpecLocL]
  Determiner: [SpecL, SpecR]
  Nominal: [CprepL, CprepR, Term, TermL, TermR]
  Expletive: [ClitL, ClitR]
  Conjunct: [CoordL, CoordR]
  Punctuation: [PunctL, PunctR]

rewrites:
  proper-nouns: []
  coordinator-heads: [CoordL, CoordR]
  trailing-coordinators: []
  passive-auxiliaries: []
  relative-words: []
  preposition-heads: [Term, TermL, TermR]
  modifiers-by-tag: [AdjnL, AdjnR, SpecL, SpecR, CprepL, CprepR, CircL, CircR, CregL, CregR, IobjL, IobjR]
  clausal-arguments: [DobjL, DobjR, Dobj2L, Dobj2R, DobjComplL, DobjComplR, CregR, IobjR]
  copula-heads: [AtrL, AtrR]
  partial-parses: []
