contractions:
  ao: a o
  á: a a
  aos: a os
  ás: a as
  ó: a o
  ós: a os
  do: de o
  da: de a
  dos: de os
  das: de as
  dun: de un
  dunha: de unha
  duns: de uns
  dunhas: de unhas
  del: de el
  dela: de ela
  deles: de eles
  delas: de elas
  deste: de este
  desta: de esta
  destes: de estes
  destas: de estas
  disto: de isto
  dese: de ese
  desa: de esa
  deses: de eses
  desas: de esas
  diso: de iso
  daquel: de aquel
  daquela: de aquela
  daqueles: de aqueles
  daquelas: de aquelas
  daquilo: de aquilo
  doutro: de outro
  doutra: de outra
  doutros: de outros
  doutras: de outras
  dalgún: de algún
  dalgunha: de algunha
  dalgúns: de algúns
  dalgunhas: de algunhas
  "no": en o
  na: en a
  nos: en os
  nas: en as
  nun: en un
  nunha: en unha
  nuns: en uns
  nunhas: en unhas
  nel: en el
  nela: en ela
  neles: en eles
  nelas: en elas
  neste: en este
  nesta: en esta
  nestes: en estes
  nestas: en estas
  nisto: en isto
  nese: en ese
  nesa: en esa
  neses: en eses
  nesas: en esas
  niso: en iso
  naquel: en aquel
  naquela: en aquela
  naqueles: en aqueles
  naquelas: en aquelas
  naquilo: en aquilo
  noutro: en outro
  noutra: en outra
  noutros: en outros
  noutras: en outras
  nalgún: en algún
  nalgunha: en algunha
  nalgúns: en algúns
  nalgunhas: en algunhas
  co: con o
  coa: con a
  cos: con os
  coas: con as
  cun: con un
  cunha: con unha
  cuns: con uns
  cunhas: con unhas
  polo: por lo
  pola: por la
  polos: por los
  polas: por las
  tódolos: todos los
  tódalas: todas las

# Contractions that are also plain words. Each stays whole where a neighbour matches.
homographs:
  # The pronoun comes before a verb, the contraction before a masculine plural: "non nos viu", "nos últimos anos".
  nos:
    next: ^(\p{Ll}*[^\P{Ll}s]|\p{Ll}+mos)$
    except: >-
      catro cinco sete oito nove dez once doce quince vinte trinta corenta cincuenta sesenta setenta oitenta noventa cen
      mil xa ben aínda tan moi case últimos próximos mesmos termos extremos mínimos máximos organismos mecanismos
  # "o polo norte"
  polo: { previous: ^(o|do|no|ao|un|seu|de)$, except: menos que }
  polos: { previous: ^(os|dos|nos|aos|seus|de|dous)$ }

# Pronouns that are written as part of a verb. docs/models.md describes these rules.
enclitics:
  # "entenderse", "referíndose", "dárselle"
  - { pattern: "(.{2,}[aeiáéí]r|.+[áéí]ndo)(se|lles?)(me|che|nos|vos|lles?)?", sure: true }
  - { pattern: "(.*[aeioáí]r|.+ndo)(se|me|te|che|nos|vos|lles?)(nos|lles?)?" }
  # "reuniuse", "acompañouno", "foise"
  - { pattern: "(.{2,}[oeióéí]u)(se|me|lles?|n[oa]s?)(me|nos|lles?)?", sure: true }
  - { pattern: "(.+[oei]u|.+[aeo]i)(se|me|che|vos|lles?|n[oa]s?)(me|nos|lles?)?" }
  # "enfrontámonos"
  - { pattern: "(.+[áéí]mo)(nos)", words: $1s $2, sure: true }
  # The accent shows that the stress has not moved: "trátase", "díxolle". But "síntese" and "énfase" are nouns.
  - { pattern: "(.*[áéíóú].*(?:(?<!f|ást)a|(?<![tn])e|[on]))(se|lles?|(?<=[ao])me)(me|nos|lles?)?", sure: true }
  - { pattern: "(.*[áéíóú].*[aeon]|dá|é)(se|me|te|che|nos|vos|lles?|ll[oa]s?|[oa]s?)(me|nos|lles?)?" }
  - { pattern: "(.+[aei]ría)([oa]s?)" }
  # The future loses its accent: "realizarase".
  - { pattern: "(.{4,}[aei]r|.*(?:far|dar|ter|ver|ser))a(se|lles?)(lles?)?", words: $1á $2 $3, sure: true }
  - { pattern: "(.{4,}[aei]r|.*(?:far|dar|ter|ver|ser))an(se|lles?)(lles?)?", words: $1án $2 $3, sure: true }
  - { pattern: "(est)a(se|lles?)", words: $1á $2 }
  - { pattern: "(est)an(se|lles?)", words: $1án $2 }
  - { pattern: "(ve|di|[vfhd]an|.*ten|.*pon)(se|me|nos|lles?)" }
  # The infinitive loses its r: "facelo".
  - { pattern: "(.+[aeií])(l[oa]s?)", words: $1r $2 }

# How the network reads the pronouns that look like articles or contractions. The output keeps them as written.
hosts:
  pronouns: { o: lo, a: la, os: los, as: las, "no": lo, na: la, nas: las }
