# How Portuguese text is cut into tokens and words, as UD Bosque does it. Lists are words in
# lower case, with spaces between. The keys are described in docs/parser.md.

contractions:
  ao: a o
  aos: a os
  à: a a
  às: a as
  àquele: a aquele
  àquela: a aquela
  àqueles: a aqueles
  àquelas: a aquelas
  àquilo: a aquilo
  do: de o
  da: de a
  dos: de os
  das: de as
  dum: de um
  duma: de uma
  duns: de uns
  dumas: de umas
  dele: de ele
  dela: de ela
  deles: de eles
  delas: de elas
  deste: de este
  desta: de esta
  destes: de estes
  destas: de estas
  disto: de isto
  desse: de esse
  dessa: de essa
  desses: de esses
  dessas: de essas
  disso: de isso
  daquele: de aquele
  daquela: de aquela
  daqueles: de aqueles
  daquelas: de aquelas
  daquilo: de aquilo
  doutro: de outro
  doutra: de outra
  doutros: de outros
  doutras: de outras
  dalgum: de algum
  dalguma: de alguma
  dalguns: de alguns
  dalgumas: de algumas
  daqui: de aqui
  daí: de aí
  dali: de ali
  "no": em o
  na: em a
  nos: em os
  nas: em as
  num: em um
  numa: em uma
  nuns: em uns
  numas: em umas
  nele: em ele
  nela: em ela
  neles: em eles
  nelas: em elas
  neste: em este
  nesta: em esta
  nestes: em estes
  nestas: em estas
  nisto: em isto
  nesse: em esse
  nessa: em essa
  nesses: em esses
  nessas: em essas
  nisso: em isso
  naquele: em aquele
  naquela: em aquela
  naqueles: em aqueles
  naquelas: em aquelas
  naquilo: em aquilo
  noutro: em outro
  noutra: em outra
  noutros: em outros
  noutras: em outras
  nalgum: em algum
  nalguma: em alguma
  nalguns: em alguns
  nalgumas: em algumas
  pelo: por o
  pela: por a
  pelos: por os
  pelas: por as

# Contractions that are also plain words. Each stays whole where a neighbour matches.
homographs:
  # The pronoun comes before a verb, the contraction before a masculine plural: "não nos viu", "nos últimos anos".
  nos:
    next: ^(\p{Ll}*[^\P{Ll}s]|\p{Ll}+mos|pôs|quis|propôs|impôs)$
    except: >-
      quatro cinco sete oito nove dez onze doze treze catorze quinze vinte trinta quarenta cinquenta sessenta cem mil
      já bem ainda tão muito quase cerca últimos próximos mesmos termos ramos extremos mínimos máximos empréstimos
      organismos mecanismos primos
  # "o pelo do gato", but "o pelo menos"
  pelo: { previous: ^(o|do|no|ao|um|seu|de)$, except: menos }
  pelos: { previous: ^(os|dos|nos|aos|seus|de)$ }

# "vendeu-se", "deu-se-lhe", "vendê-lo"
clitics: me te se nos vos lhe lhes o a os as lo la los las no na nas mo ma mos mas to ta lho lha lhos lhas
# "vender-se-á" is "venderá" and "se"; "vendê-lo-ia" is "venderia" and "lo".
mesoclisis:
  endings: ei ás á emos eis ão ia ias íamos íeis iam
  stems: { r: r, á: ar, ê: er, i: ir, í: ir, ô: or }
# How the network reads a verb and its pronoun. The output keeps them as written.
hosts:
  # "vendeu-a" holds no article or preposition.
  pronouns: { o: lo, a: la, os: los, as: las, "no": lo, na: la, nas: las }
  # "comprá-la" is read as "comprar" and "la". The first ending that matches counts, and ^ starts a word.
  before: lo la los las
  endings: { ^fá: faz, ^trá: traz, ^di: diz, ^fi: fiz, ^qui: quis, fê: fez, mo: mos, ^pô: pôr, á: ar, ê: er, i: ir, í: ir, ô: or }
