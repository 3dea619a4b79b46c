# A sample for tripla extract --rules. docs/own-rules.md explains each key.
version: 1

patterns:
  # One relation, however the text words it.
  - name: founder
    lang: pt
    anchor: {lemma: [fundar, criar], without: {role: [PassiveAuxiliary, Agent]}}
    captures:
      who: {subjectOf: anchor}
      what: {objectOf: anchor, tag: Name}
    triple: {arg1: $what, rel: tem como fundador, arg2: $who}
    confidence: 0.9
    examples:
      - parse: |
          1 Vera    Vera    PROPN 2 nsubj
          2 fundou  fundar  VERB  0 root
          3 a       o       DET   4 det
          4 Lumarte Lumarte PROPN 2 obj
        gives:
          - {arg1: a Lumarte, rel: tem como fundador, arg2: Vera}
      - parse: |
          1 Vera    Vera    PROPN 3 nsubj
          2 não     não     ADV   3 advmod
          3 criou   criar   VERB  0 root
          4 a       o       DET   5 det
          5 Lumarte Lumarte PROPN 3 obj
        gives:
          - {arg1: a Lumarte, rel: tem como fundador, arg2: Vera, status: denied}
      - parse: |
          1 Vera     Vera    PROPN 2 nsubj
          2 criou    criar   VERB  0 root
          3 galinhas galinha NOUN  2 obj
        gives: []

  # A fact with no verb, which the built-in rules do not look for.
  - name: such-as
    lang: pt
    anchor: {tag: Noun, feature: Plural}
    captures:
      member: {childOf: anchor, role: Nominal, preposition: como}
    triple: {arg1: $member, rel: é exemplo de, arg2: $anchor}
    presupposed: true
    confidence: 0.8
    examples:
      - parse: |
          1 cidades cidade NOUN  0 root Number=Plur
          2 como    como   ADP   3 case
          3 Braga   Braga  PROPN 1 nmod
          4 e       e      CCONJ 5 cc
          5 Faro    Faro   PROPN 3 conj
        gives:
          - {arg1: Braga, rel: é exemplo de, arg2: cidades}
          - {arg1: Faro, rel: é exemplo de, arg2: cidades}

languages:
  pt:
    lemmas:
      speech: {add: [tuitar]}
    forms:
      hedge: {add: [se calhar]}

profile:
  titles: none
