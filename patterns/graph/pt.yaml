# The words of a graph's relations, in Portuguese. This file explains each key; the other languages follow it.

# What a relation may hold though its sentence does not.
supplied: { be: ser, have: ter, not: não, will: ir, of: de, as: como, and: e, to: a, born: nascer, died: morrer,
  with: com, seat: sede, seated: ter sede em,
  in: em, dated: datar de, located: ficar em, reflexive: -se }

# Auxiliaries that only mark tense, aspect or voice, and so are left out of a relation. `future` ones leave `will` behind.
auxiliaries: ter haver estar ser vir
future: ir
# Verbs whose "por" is no agent: "conhecido por Tó".
naming: conhecer chamar designar tratar apelidar trocar
# Verbs that mean the same with and without "se".
plainReflexives: casar divorciar reunir encontrar
# The ending of a participle, and that of its masculine singular.
participle: ["[oa]s?$", o]

# "é fundadora de" says what "fundou" does. A feminine or plural noun is looked up by its lemma too.
agents:
  fundar: fundador fundadora cofundador cofundadora co-fundador co-fundadora
  criar: criador criadora
  inventar: inventor inventora
  descobrir: descobridor descobridora
  vencer: vencedor vencedora
  ganhar: ganhador ganhadora
  suceder a: sucessor sucessora
  liderar: líder
  traduzir: tradutor tradutora
  casar com: marido esposa esposo mulher cônjuge

# Nouns that tie their bearer to something else, beside the offices and terms of kinship of patterns/languages/.
relational: >-
  membro sócio sócia integrante parte capital sede filial subsidiária divisão unidade afluente proprietário acionista aluno
  discípulo herdeiro sobrinho primo genro nora sogro cunhado viúvo aliado rival adversário natural cidadão

# Words that compare a thing with one that was spoken of before, so that its phrase needs its context.
pointers: outro outra outros outras mesmo mesma mesmos mesmas semelhante restante demais seguinte anterior referido

# Nouns for a substance or a field. They name a general concept even after an article: "a soja".
masses: >-
  soja milho trigo arroz café açúcar algodão cacau leite carne vinho azeite tabaco madeira cortiça petróleo gás carvão
  etanol gasolina gasóleo diesel ouro prata cobre ferro aço alumínio lítio urânio oxigénio oxigênio hidrogénio hidrogênio
  carbono plástico eletricidade energia álcool cocaína cancro câncer malária dengue diabetes futebol ténis tênis xadrez
  matemática física química biologia medicina filosofia agricultura turismo democracia capitalismo socialismo internet

# Relations that say the same, under the wording that a graph gives them.
synonyms:
  casar com: [ser casado com, estar casado com]
  nascer em: [ser nascido em]
  morrer em: [falecer em]
  ficar em: [localizar-se em, situar-se em, ser localizado em, estar localizado em, ser situado em, estar situado em]
  ter sede em: [ser sediado em, estar sediado em]
