# How Galician text is recognised and cut into sentences. Lists are words in lower case, with spaces between.
# The keys are described in docs/documents.md.

name: Galician
common: >-
  a de que se por para como esta este estas está entre sobre desde durante contra porque ser estar era nos me te cada
  nada nunca tanto todo toda todos todas parte vez caso país casa antes vida no dos o os as e do da das na nas ao aos é
  foi ou eu ela elas eles seu seus meu teu pode ter onde ano anos novo nova outro outra outros outras mesmo mesma quer
  vai estes neste nesta deste desta dela isto agora sempre cidade primeiro primeira segundo tempo maior en un con pero
  el son eran están estaba había ese esa así aquí día días non unha unhas uns máis mais ten teñen á ás ó ós súa súas
  cando moito moita moitos moitas moi hai xa tamén polo pola polos polas ata iso despois sen co coa cos coas nun nunha
  dun dunha cun cunha aínda foron tiña dixo fixo fai facer dicir di del dous dúas tres hoxe onte só ben quen cal nin lle
  lles miña nós persoas goberno entón sido tivo van pois sexa eses tras
spelling: "ñ|ll|^x|[aeiou]x[eo]|(ións?|ou|eu|iu|ei|ais|dades?|eir[ao]s?|[aei]ron|aban?|ían?|bles?|ouse|use)$"

titles: >-
  sr sra sres srs sras srta dr dra dna prof profa profas enx lic excmo excma ilmo ilma rvdo sto sta xen av avda cf cfr
  vs ex ed coord trad p.ex mr mrs st
abbreviations: >-
  etc vde vdes cía ltda inc jr aprox hab páx páxs pp núm tel tfno dpto depto univ adm séc ibid cit máx mín ref a.c d.c
  ee uu ee.uu al
beforeNumbers: >-
  art arts cap caps fig figs tab vol vols pax num no sec par apdo doc xan feb abr xul ago set out nov dec
starters: >-
  o a os as un unha el ela eles elas eu nós este esta ese esa isto iso pero mais porén en no na nos nas para por con
  segundo cando non despois ademais así tamén hai foi é se xa hoxe onte
letters: áéíïñóúüºª
doubt: 1.3
months: >-
  xaneiro febreiro marzo abril maio xuño xullo agosto setembro outubro novembro decembro
notes: '[Cc]ómpre referencia'

# Whether a hyphen at the end of a line is a real one.
compounds:
  # "teórico-práctico". Other words seldom have a hyphen.
  usually: ["[áéíóú].*co-.{5}"]
