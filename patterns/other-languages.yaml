# Languages that have no rules of their own, and are known only so that their text is named and skipped.
# The keys are those of patterns/text/. A `script` is a range of letters, each word of which speaks for the language.

fr:
  name: French
  common: >-
    de la le les et des en un une du est que qui dans pour pas au aux sur par il elle ils elles a ont avec ce cette ces
    son sa ses se ne plus sont été était mais ou où à nous vous je on leur comme très tout tous fait être avait deux aussi
    après depuis chez sans y entre
  letters: àâæçéèêëîïôœùûü
  spelling: "^(l|d|qu|n|s|c|j)['’]|[èùœ]|eau|ée?s?$|(eurs?|eux|aux|ait|aient|oire?|ique|ement|tions?|ez)$"

it:
  name: Italian
  common: >-
    di e il la che a in un una per è del della dei delle degli le i gli con non si da al alla nel nella sono ha hanno ma
    come più anche lo questo questa suo sua dal dalla sul sulla era stato stata essere tra dopo molto ci ed se o loro anni
    due quando tutti ai
  letters: àèéìòù
  spelling: "^(l|dell|all|nell|un|d)['’]|[òìù]|zz|tt|cch|gli|(zion[ei]|ità|[^aeiou]i|are|ato|ata|ono)$"

de:
  name: German
  common: >-
    der die das und in den von zu mit ist des sich im für auf nicht ein eine einen einem einer dem als auch es an er sie
    hat haben aus bei nach wird werden wurde sind war um am über noch wie ich wir aber oder zum zur dass durch vor nur
    sehr
  letters: äöüß
  spelling: "[äöüßwk]|sch|cht|tz|(ung|ungen|keit|lich|ete)$"

nl:
  name: Dutch
  common: >-
    de het een van en in is dat op te voor met zijn niet aan er die ook als bij om door naar uit maar heeft hebben werd
    wordt was hij zij ze ik we wij dan nog over deze dit tot je
  letters: éëï
  spelling: "ij|aa|oe|ee|sch|[wk]|(heid|lijk)$"

ca:
  name: Catalan
  common: >-
    de la el els les i que a en un una del dels al als per amb és no va van ha han es més com però seu seva aquest aquesta
    són hi ho molt també fins quan ser entre està anys pel aquests havia sobre
  letters: àçèéíïòóúü·
  spelling: "^(l|d|s)['’]|[òè·]|ny|ix|(ció|cions|tat|ment|ts|ns)$"

ro:
  name: Romanian
  common: >-
    de și şi în a la cu din pe un o care este să nu că se au pentru mai al ale lui fost sunt ce sau prin după dar fi el ea
    acest această
  letters: ăâîșşțţ
  spelling: "[ășşțţî]|(ului|ilor|ul|ii)$"

la:
  name: Latin
  common: >-
    et in est non ad cum ut qui quae quod sed ex de a ab per sunt esse enim autem atque etiam hoc eius quam nec vel inter
    erat lorem ipsum dolor sit amet
  letters: æœ
  spelling: "(orum|arum|ibus|ae|[a-z]{3}um|tur|unt|it)$"

pl:
  name: Polish
  common: >-
    i w na z się nie do to że jest o a jak po od przez dla ale są był była oraz jego tym czy za tak który która roku
  letters: ąćęłńóśźż
  spelling: "[ąćęłńśźżwk]|sz|cz|rz"

cs:
  name: Czech
  common: >-
    a se v na je že s z o do to i k ve pro za by ale jako po od jsou byl byla který která jsem není také roce
  letters: áčďéěíňóřšťúůýž
  spelling: "[čďěňřšťůýžk]"

hr:
  name: Croatian or Serbian
  common: >-
    i je u na se da za su od s sa a o koji koja ne iz će bi kao što ali nije bio bila godine
  letters: čćđšž
  spelling: "[čćđšžk]|ij|nj|lj"

sv:
  name: Swedish
  common: >-
    och i att det som en på är av för med till den har de inte om ett han hon men var jag sig från vi så kan år
  letters: åäöé
  spelling: "[åäök]"

da:
  name: Danish or Norwegian
  common: >-
    og i at det som en på er af av for med til den har de ikke om et han hun men var jeg sig seg fra vi så kan år blev ble
    å
  letters: åæøé
  spelling: "[åæøk]"

fi:
  name: Finnish
  common: >-
    ja on ei että oli se hän mutta ovat myös kun tai kuin sen joka mukaan ole vuonna niin jo tämä
  letters: äö
  spelling: "[äök]|aa|ii|uu|(ssa|lla|sta|nen)$"

hu:
  name: Hungarian
  common: >-
    a az és hogy nem is egy volt van meg de csak már ez mint még vagy el ki azt szerint
  letters: áéíóöőúüű
  spelling: "[őűöük]|sz|gy|cs"

tr:
  name: Turkish
  common: >-
    ve bir bu da de için ile olarak çok daha en gibi olan ne o ama sonra kadar var değil her
  letters: çğıöşüâî
  spelling: "[ğışöük]|(lar|ler)$"

eu:
  name: Basque
  common: >-
    eta da ez du ere bat dira izan zen zuen dute baina hau egin beste bere edo dago behar ditu
  letters: ñ
  spelling: "tz|tx|k"

id:
  name: Indonesian
  common: >-
    yang dan di ini itu dengan untuk dari dalam tidak pada akan ke juga adalah oleh ada saya mereka atau telah sudah
  letters: é
  spelling: "k|^(meng|ber)|(nya|ang|ah)$"

sw:
  name: Swahili
  common: >-
    na ya wa kwa za katika ni la kuwa cha hiyo kwamba lakini huo hii sana yake wake watu baada
  spelling: "[wk]"

tl:
  name: Tagalog
  common: >-
    ang ng sa na mga ay at si ni ito para hindi siya ako isang kanyang niya
  letters: ñ
  spelling: "k|^(nag|mag|pag)"

vi:
  name: Vietnamese
  common: >-
    và của là có không được trong cho các người một những với này đã để khi
  letters: à-ỹ
  spelling: "[đơưăạ-ỹ]"

ru:
  name: Russian
  script: "Ѐ-ӿ"
  common: и в не на что с он как по это из был она
  spelling: "[ыэё]"

uk:
  name: Ukrainian
  script: "Ѐ-ӿ"
  common: і в не на що з він як та це до у
  spelling: "[іїєґ]"

bg:
  name: Bulgarian
  script: "Ѐ-ӿ"
  common: и в не на че с се е от за да са
  spelling: "ъ"

el:
  name: Greek
  script: "Ͱ-Ͽἀ-῿"

ar:
  name: Arabic
  script: "\u0600-\u06ff"
  common: في من على إلى
  spelling: "ة"

fa:
  name: Persian
  script: "\u0600-\u06ff"
  common: در به از که
  spelling: "[پچژگکی]"

he:
  name: Hebrew
  script: "\u0590-\u05ff"

hi:
  name: Hindi
  script: "\u0900-\u097f"

bn:
  name: Bengali
  script: "\u0980-\u09ff"

ta:
  name: Tamil
  script: "\u0b80-\u0bff"

hy:
  name: Armenian
  script: "\u0530-\u058f"

ka:
  name: Georgian
  script: "\u10a0-\u10ff"

am:
  name: Amharic
  script: "\u1200-\u137f"

ko:
  name: Korean
  script: "가-힣"

th:
  name: Thai
  script: "\u0e00-\u0e7f"

zh:
  name: Chinese
  script: "一-鿿"

ja:
  name: Japanese
  script: "一-鿿ぁ-ヿ"
  spelling: "[ぁ-ヿ]"

# Wins where most words belong to no language above.
und:
  name: another language
  letters: "À-ɏḀ-ỿ"
  spelling: "..."
  doubt: 3.5
