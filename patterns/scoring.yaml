# The words that `tripla score` knows. They define its measures, so a change here changes published scores.

# `markers` tell a gold set's language; on a tie the earlier language wins. `contractions` are split by folding.
# `auxiliaries`, with clitics and negation, are passed over when errors are sorted by verb. They bear on no score.
# `copula` replaces the placeholder <Ser> of the translated Re-OIE2016 sets.
languages:
  pt:
    markers: o a os as de que e é do da dos das no na em um uma não com para por ao à foi são pelo pela se seu sua mais
    auxiliaries: >-
      ser sou somos era eram fui fomos foram fora será serão seria seriam seja sejam fosse fossem for forem sido sendo serem
      estar estou está estamos estão estava estavam esteve estiveram estará estarão estaria esteja estivesse estado estando
      ter tenho tem temos têm tinha tinham teve tiveram terá terão teria teriam tenha tenham tivesse tido tendo terem
      haver há havia haviam houve haverá ir vou vai vamos vão ia iam irá irão iria iriam vem vêm vinha
      poder posso pode podemos podem podia podiam pôde poderá poderão poderia poderiam possa possam
      dever devo deve devemos devem devia deviam deverá deverão deveria deveriam me te nos lhe lhes nunca já também ainda
    copula: é
    contractions:
      - into: de
        prefix: d
        before: &determiners >-
          o a os as um uma uns umas ele ela eles elas este esta estes estas isto esse essa esses essas isso
          aquele aquela aqueles aquelas aquilo outro outra outros outras
      - { into: em, prefix: n, before: *determiners }
      - { into: de, prefix: d, before: aqui aí ali }
      - { into: por, prefix: pel, before: o a os as }
      - { into: a, prefix: a, before: o os }
    irregular:
      à: a a
      às: a as
      àquele: a aquele
      àquela: a aquela
      àqueles: a aqueles
      àquelas: a aquelas
      àquilo: a aquilo
  es:
    markers: el la los las de que y es del al en un una no con para por a fue son se su sus lo más
    auxiliaries: >-
      ser soy somos era eran fueron será serán sería serían sea sean fuera fueran sido siendo
      estar estoy está estamos están estaba estaban estuvo estuvieron estará estaría esté estado
      haber he ha hemos han había habían hubo habrá habrán habría habrían haya hayan hubiera ir va van iba iban
      poder puede pueden podía podían pudo pudieron podrá podrán podría podrían deber debe deben debía debería
      me te nos le les nunca ya también
    copula: es
    contractions: []
    irregular: { del: de el, al: a el }
  en:
    markers: the of and to in is was a that for with on by it he she are were has from
    auxiliaries: >-
      be am been being have had having do does did will would shall should can cannot could may might must
      s re ve ll d m t n not never also isn aren wasn weren hasn haven hadn don doesn didn won wouldn couldn
    copula: is
    contractions: []
    irregular: {}
  gl:
    markers: o a os as de que e é do da dos das no na en un unha non con para por ao á foi son polo pola se seu súa máis
    auxiliaries: >-
      ser somos era eran foron fora será serán sería serían sexa sexan fose sido sendo
      estar está estamos están estaba estaban estivo estiveron estará ter ten temos teñen tiña tiñan tivo terá
      haber hai había houbo ir vai van ía ían poder pode poden podía puido poderá podería deber debe deben debería
      me te che nos lle lles nunca xa tamén
    copula: é
    contractions:
      - into: de
        prefix: d
        before: &galician >-
          o a os as un unha uns unhas el ela eles elas este esta estes estas isto ese esa eses esas iso
          aquel aquela aqueles aquelas aquilo outro outra outros outras
      - { into: en, prefix: n, before: *galician }
      - { into: por, prefix: pol, before: o a os as }
      - { into: con, prefix: c, before: o os un unha uns unhas }
      - { into: a, prefix: a, before: o os }
    irregular: { á: a a, ás: a as, ó: a o, ós: a os, coa: con a, coas: con as }

# What a table's header may call each column. Letter case, accents, spaces and punctuation do not count.
# Numbered arguments (arg0, arg1, argument_2, argumento 3) are known besides.
columns:
  id: [sentid, sentenceid, idfrase, iddafrase, idsentenca, idoracion, sid, id]
  sentence: [sentence, sentencetext, text, sent, frase, sentenca, oracao, oracion, texto]
  subject: [subject, subj, sujeito, sujeto, suxeito, head]
  rel: [rel, relation, predicate, pred, relacao, relacion, predicado, verb, verbo]
  object: [object, obj, objeto, objecto, obxecto, tail]
  confidence: [confidence, conf, confianca, confianza]
  file: [file]
  document: [docid, documentid]
