# How Portuguese text is recognised and cut into sentences. Lists are words in lower case, with spaces between.
# The keys are described in docs/documents.md.

name: Portuguese
common: >-
  de a o que e do da em um para com não uma os no se na por mais as dos como mas foi ao ele das tem à seu sua ou ser
  quando muito há nos já está eu também pelo pela até isso ela entre era depois sem aos são é você às num numa nas essa
  esse este esta onde ainda foram vai
spelling: "[ãõçâêôà]|[nl]h|ss|[aeiou]m$|(ou|eu|iu|ei|ais|eis|dade|eir[ao]s?|vel)$|-(se|me|l?[oa]s?)$"

titles: >-
  sr sra srs sras srta dr dra drs dras prof profa profs eng enga arq adv exmo exma exmos ilmo ilma revmo pe fr mons sto
  sta st gen gal cel ten maj sgt alm brig cmdt dep sen gov pres mr mrs ms av al trav pça rod estr cf cfr vs ex obs ed
  trad org orgs coord op p.ex i.e e.g
abbreviations: >-
  etc ltda lda cia inc jr corp co bros apto aprox depto dept univ fac assoc adm ind pág págs pp séc sécs cit ibid tel
  telef hab máx mín ref a.c d.c ph.d
beforeNumbers: >-
  art arts cap caps fig figs tab vol vols pag fl fls núm num nr no sec proc par ap cx dec doc jan fev abr jun jul ago
  set out nov
starters: >-
  o a os as um uma ele ela eles elas eu nós este esta esse essa isso isto mas porém contudo em no na nos nas para por
  com segundo depois quando se não já também há foi é além assim hoje ontem
