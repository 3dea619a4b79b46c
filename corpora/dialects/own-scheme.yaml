# The scheme of pt-own.tsv, a made-up parser's output with Portuguese names for its labels.
version: 1
title: A school grammar's labels
columns: [ID, FORM, UPOS, HEAD, DEPREL]
labels:
  Loose: [raiz]
  Subject: [sujeito]
  Object: [objeto]
  Oblique: [complemento]
  Nominal: [termo]
  Determiner: [artigo]
  Punctuation: [sinal]
tags: {Noun: [nome], Name: [próprio], Verb: [verbo], Determiner: [art], Preposition: [prep]}
rewrites:
  preposition-heads: [termo]
