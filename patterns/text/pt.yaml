# How Portuguese text is recognised and cut into sentences. Lists are words in lower case, with spaces between.
# The keys are described in docs/documents.md.

name: Portuguese
common: >-
  a de que se por para como esta este estas está entre sobre desde durante contra porque ser estar era nos me te cada
  nada nunca tanto todo toda todos todas parte vez caso país casa antes vida no dos o os as e do da das na nas ao aos é
  foi ou eu ela elas eles seu seus meu teu pode ter onde ano anos novo nova outro outra outros outras mesmo mesma quer
  vai estes neste nesta deste desta dela isto agora sempre cidade primeiro primeira segundo tempo maior em um uma uns
  umas com não mais mas ele tem têm à às sua suas quando muito muita muitos muitas há já também pelo pela pelos pelas
  até isso depois sem são você num numa essa esse essas esses ainda foram eram estão estava tinha havia disse fez faz
  fazer dizer diz dele aqui assim dia dias dois duas três hoje ontem só bem quem qual nem lhe minha nós após apenas
  pessoas governo então tudo sido teve vão pois seja
spelling: "[ãõçâêôà]|[nl]h|ss|[aeiou]m$|(ou|eu|iu|ei|ais|eis|dades?|eir[ao]s?|vel|ava|ões)$|-(se|me|l?[oa]s?)$|[áéíóú].*i[ao]s?$"

titles: >-
  sr sra srs sras srta dr dra drs dras prof profa profs eng enga arq adv exmo exma exmos ilmo ilma revmo pe fr mons sto
  sta st gen gal cel ten maj sgt alm brig cmdt dep sen gov pres mr mrs ms av al trav pça rod estr cf cfr vs ex obs ed
  trad org orgs coord op p.ex i.e e.g
abbreviations: >-
  etc ltda lda cia inc jr corp co bros apto aprox depto dept univ fac assoc adm ind pág págs pp séc sécs cit ibid tel
  telef hab máx mín ref a.c d.c ph.d r v
beforeNumbers: >-
  art arts cap caps fig figs tab vol vols pag fl fls núm num nr no sec proc par ap cx dec doc jan fev abr jun jul ago
  set out nov
starters: >-
  o a os as um uma ele ela eles elas eu nós este esta esse essa isso isto mas porém contudo em no na nos nas para por
  com segundo depois quando se não já também há foi é além assim hoje ontem
letters: áàâãçéêíóôõúüºª
doubt: 0
months: >-
  janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
notes: '[Nn]ota \d{1,3}|carece de fontes\??'

# Whether a hyphen at the end of a line is a real one.
compounds:
  after: ex vice pós pré pró recém além aquém grão grã bem sem não luso afro anglo sul norte
  notAfter: des per com con pre pro ante tele meta moto sobre entre para inter super micro macro auto extra anti contra
  notBefore: mente mento mentos dade dades dor dores dora ram rem mos ria rias riam ção ções ado ada ados adas dos das nos
  # "vendeu-se", "fala-se"
  always: (.(ou|eu|iu|[aeiôo]r|[aeê]m|ão|va|ia|á|ê|ei|ndo|[aeiuô]z|ôs)|^[a-zçú]{3,}[ae])-se$
  usually:
    - ...-lhes?$|...(ou|eu|iu|ei|[aei]r|[ae]m|ndo|[ae])-me$|..(ou|eu|iu|ei|[ae]m|ndo|[aei]r|sse)-(te|nos)$
    - ..(ou|eu|iu|ei|[ae]m|ndo)-[oa]s$
    - "[áêéíô]-l[oa]s?$|(am|em|ão)-n[oa]s?$"
    # "anti-higiénico", "micro-ondas", "maníaco-depressivo"
    - ^(ant|sem|mult|min)i-[ih]|^(micr|aut|ne|macr)o-[oh]|^(contr|infr|ultr|extr)a-[ah]|^(sup|hip)er-[rh]
    - "[áéíóúâêô].*co-.{5}"
