title: CoNLL-X with Floresta labels
tagsets: [floresta]

labels:
  Loose: ["?", VOC, TOP, FOC]
  Subject: [SUBJ]
  Object: [ACC]
  Indirect: [DAT]
  Oblique: [ADVL, ADVS, ADVO, PIV, PRED, "A<", "A<PRED", "KOMP<"]
  Agent: [PASS]
  Open: [SC, OC, "AS<", MV, AUX, PMV, PAUX, "AUX<"]
  Adverb: [">A", ">P", ">S"]
  Marker: [SUB, COM, PRT-AUX, "PRT-AUX<"]
  Determiner: [">N"]
  Nominal: ["N<", "P<", H, "NUM<"]
  Expletive: [ACC-PASS]
  Apposition: [APP, "N<PRED"]
  Conjunct: [CJT, PCJT, "CJT&ADVL", "CJT&PRED"]
  Coordinator: [CO]
  # The labels of a whole utterance. Below the root they mark one that is quoted or set beside another.
  Parataxis: [STA, UTT, QUE, EXC, CMD, P, "S<"]
  Punctuation: [PUNC]

rewrites:
  verb-heads: ["?", P]
  trailing-coordinators: []
  auxiliary-heads: [MV, AUX, PMV, PAUX, "AUX<", "?"]
  passive-auxiliaries: []
  conjunction-heads: [SUBJ, ACC, SC, OC, PIV, ADVL, ADVS, ADVO, "AS<"]
  preposition-heads: ["P<"]
  modifiers-by-tag: [ADVL, ADVS, ADVO, PIV, PRED, "A<", "A<PRED", "KOMP<", ">N", "N<", "N<PRED", APP]
  clausal-arguments: [ACC, PIV]
  copula-heads: [SC]
