# How Spanish text is recognised and cut into sentences. Lists are words in lower case, with spaces between.
# The keys are described in docs/documents.md.

name: Spanish
common: >-
  a de que se por para como esta este estas está entre sobre desde durante contra porque ser estar era nos me te cada
  nada nunca tanto todo toda todos todas parte vez caso país casa antes vida no dos en un con pero el son eran están
  estaba había ese esa así aquí día días la las los y del una unos unas su sus es al lo le les más ya o fue ha han
  cuando muy sin también hasta hay donde yo él ella ellos ellas fueron eso esto estos esos según año años tiene tienen
  tenía puede hacer hace hizo dijo dice otro otra otros otras mismo nuevo nueva ahora siempre ciudad primer primera
  primero segundo tiempo mayor después tres hoy ayer solo bien quien cual ni mi si sí qué personas gobierno entonces
  sido tuvo va van pues sea tras e aunque mientras gran
spelling: "[ñ¿¡]|ll|[^qg]ue|[^q]ie[nrlmd]|(ión|iones|dad|ó|[ae]ron|aban?|ían?|bles?|ales|[^i]er[ao]s?)$"

titles: >-
  sr sra sres sras srta dr dra dres dña prof profa ing lic lcdo lcda arq gral cnel tte cmte mons fr pdte excmo excma
  ilmo ilma sto sta av avda pza ctra cf cfr vs ej p.ej ed coord trad mr mrs st
abbreviations: >-
  etc ud uds vd vds cía ltda inc jr hnos ee uu ee.uu aa cc oo aprox hab pág págs pp núm tel tfno dpto depto univ admón
  ibid cit máx mín ref a.c d.c
beforeNumbers: >-
  art arts cap caps fig figs tab vol vols pag num nro no sec párr apdo doc ene feb abr jun jul ago sep sept oct nov dic
starters: >-
  el la los las un una él ella ellos ellas yo este esta esto ese esa eso pero sin en por para con según cuando no se
  después además así también hay fue es si ya hoy ayer su sus
letters: áéíñóúüºª
doubt: 0.25
months: >-
  enero febrero marzo abril mayo junio julio agosto septiembre/setiembre octubre noviembre diciembre
notes: 'cita requerida'

# Whether a hyphen at the end of a line is a real one.
compounds:
  # "teórico-práctico". Other words seldom have a hyphen.
  usually: ["[áéíóú].*co-.{5}"]
