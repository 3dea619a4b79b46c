# How to write a sentence again from its words, where a file has no text. Lists are words with spaces between.
# Portuguese contractions and mesoclisis come from tokens/pt.yaml.

any:
  noSpaceBefore: ". , ; : ! ? ... … !? ?! ) ] } » ” ’ '' % ‰ / -RRB- -RSB- -RCB- $% $/"
  noSpaceAfter: "( [ { « “ ‘ „ `` ` ¿ ¡ / $/ -LRB- -LSB- -LCB-"
  # What the Penn Treebank and PALAVRAS write for some marks.
  escapes: { -LRB-: "(", -RRB-: ")", -LSB-: "[", -RSB-: "]", -LCB-: "{", -RCB-: "}", "``": '"', "''": '"', "`": "'",
    $%: "%", $/: / }

en:
  noSpaceBefore: "'s 're 've 'll 'd 'm n't ’s ’re ’ve ’ll ’d ’m n’t"
  noSpaceAfter: "$ £ € #"

pt:
  noSpaceBefore: $
  noSpaceAfter: d' l' d’ l’
  # "mudou-se"
  enclisis: hyphen
  # After a verb's r these become "lo" and its kin, and the r is dropped: "vendê-lo".
  afterR: { o: lo, a: la, os: los, as: las }
  # DptOIE writes "en".
  aliases: { en: em }
  # Writers usually leave the first apart, and often the second.
  rare: >-
    dum duma duns dumas doutro doutra doutros doutras dalgum dalguma dalguns dalgumas noutro noutra noutros noutras
    nalgum nalguma nalguns nalgumas nuns numas
  optional: num numa

es:
  # "quejándose", with the accent that the longer word needs.
  enclisis: accent
  contractions: { al: a el, del: de el }

gl:
  enclisis: accent
  afterR: { o: lo, a: la, os: los, as: las }
  contractions: { ao: a o, aos: a os, á: a a, ás: a as, do: de o, da: de a, dos: de os, das: de as, "no": en o,
    na: en a, nos: en os, nas: en as, co: con o, coa: con a, cos: con os, coas: con as, polo: por o, pola: por a,
    polos: por os, polas: por as, dun: de un, dunha: de unha, duns: de uns, dunhas: de unhas, nun: en un,
    nunha: en unha, nuns: en uns, nunhas: en unhas, cun: con un, cunha: con unha, cuns: con uns, cunhas: con unhas,
    del: de el, dela: de ela, deles: de eles, delas: de elas, nel: en el, nela: en ela, neles: en eles,
    nelas: en elas, deste: de este, desta: de esta, destes: de estes, destas: de estas, disto: de isto, dese: de ese,
    desa: de esa, deses: de eses, desas: de esas, diso: de iso, daquel: de aquel, daquela: de aquela,
    daqueles: de aqueles, daquelas: de aquelas, neste: en este, nesta: en esta, nestes: en estes, nestas: en estas,
    nisto: en isto, nese: en ese, nesa: en esa, neses: en eses, nesas: en esas, niso: en iso, naquel: en aquel,
    naquela: en aquela, naqueles: en aqueles, naquelas: en aquelas, doutro: de outro, doutra: de outra,
    doutros: de outros, doutras: de outras, noutro: en outro, noutra: en outra, noutros: en outros,
    noutras: en outras }
