# pt.yaml says what each list is for.
month: {1: [xaneiro], 2: [febreiro], 3: [marzo], 4: [abril], 5: [maio], 6: [xuño], 7: [xullo], 8: [agosto], 9: [setembro],
  10: [outubro], 11: [novembro], 12: [decembro]}
shortMonth: {1: [xan], 2: [feb], 3: [mar], 4: [abr], 5: [mai], 6: [xuñ], 7: [xul], 8: [ago], 9: [set], 10: [out], 11: [nov], 12: [dec]}
weekday: {1: [luns, segunda feira], 2: [martes, terza feira], 3: [mércores, corta feira, cuarta feira], 4: [xoves, quinta feira],
  5: [venres, sexta feira], 6: [sábado], 7: [domingo]}
holiday: {1225: [nadal, día de nadal], 1224: [noiteboa], 1231: [noitevella], 101: [día de aninovo]}
season: [primavera, verán, outono, inverno, semana santa]
number: {1: [un, unha], 2: [dous, dúas], 3: [tres], 4: [catro], 5: [cinco], 6: [seis], 7: [sete], 8: [oito], 9: [nove], 10: [dez],
  11: [once], 12: [doce], 13: [trece], 14: [catorce], 15: [quince], 16: [dezaseis], 17: [dezasete], 18: [dezaoito], 19: [dezanove],
  20: [vinte], 30: [trinta], 40: [corenta], 50: [cincuenta], 60: [sesenta], 70: [setenta], 80: [oitenta], 90: [noventa],
  100: [cen, cento], 200: [douscentos], 300: [trescentos], 400: [catrocentos], 500: [cincocentos], 1000: [mil], 0.5: [medio, media]}
ordinal: {1: [primeiro], 2: [segundo], 3: [terceiro], 4: [cuarto]}
ordinalEnding: [º, ª, °, .º, .ª]
andHalf: [e medio, e media]
some: [algúns, algunhas, uns, unhas, poucos, poucas, moitos, moitas, varios, varias, un par de, centos de, miles de, millóns de]
about: [preto de, cerca de, case, aproximadamente, arredor de, apenas, exactamente, uns, unhas, só, xa]
bound: [máis de, menos de, polo menos, pouco máis de, algo máis de]
unit: {minute: [minuto], hour: [hora], day: [día], week: [semana], weekend: [fin de semana], month: [mes], quarter: [trimestre],
  half: [semestre], year: [ano, ano fiscal], decade: [década], century: [século]}
units: {second: [segundos], minute: [minutos], hour: [horas], day: [días], week: [semanas], month: [meses], quarter: [trimestres],
  half: [semestres], year: [anos], decade: [décadas], century: [séculos]}
decade: [anos, década]
nearDay: {-2: [antonte, antes de onte], -1: [onte, día de onte, noite pasada, pasada noite], 0: [hoxe, día de hoxe], 1: [mañá], 2: [pasadomañá, pasado mañá]}
nextDay: {-1: [véspera, noite anterior], 1: [mañá seguinte, noite seguinte]}
dayPart: {0: [mañá, madrugada], 12: [tarde, noite]}
meridiem: {0: [a.m., a. m.], 12: [p.m., p. m.]}
noon: {12: [mediodía], 0: [medianoite]}
hourMark: [h, horas]
minuteMark: [m, min, minutos]
zone: [gmt, utc, bst, cet]
at: [ás, á, sobre as, das, ata as, até as, desde as, dende as, para as, a partir das, entre as, e as, arredor das]
era: {-1: [a.c., a.c, a. c., ac, antes de cristo], 1: [d.c., d.c, d. c., dc, despois de cristo]}
portion: [principio, principios, comezo, comezos, inicio, inicios, fin, fins, final, finais, mediados, primeiros, metade,
  primeira metade, segunda metade, resto, primeira quincena, segunda quincena]
near: {-1: [pasado, pasada, último, última, últimos, últimas], 1: [próximo, próxima, próximos, próximas, vindeiro, vindeira, vindeiros, vindeiras, que vén],
  0: [este, esta, neste, nesta, deste, desta, este mesmo, esta mesma, en curso, presente, actual]}
far: {-1: [anterior, anteriores, precedente], 1: [seguinte, seguintes],
  0: [ese, esa, nese, nesa, dese, desa, aquel, aquela, naquel, naquela, daquel, mesmo, mesma]}
follows: [pasado, pasada, último, próximo, próxima, vindeiro, vindeira, que vén, en curso, anterior, anteriores, precedente, seguinte, seguintes]
nearBefore: {-1: [hai, fai, ata hai], 1: [dentro de, de aquí a]}
nearAfter: {-1: [atrás]}
farBefore: {1: [pasados, pasadas, ao cabo de, ó cabo de]}
farAfter: {-1: [antes], 1: [despois, máis tarde]}
fromEvent: {-1: [antes de, antes do, antes da, antes dos, antes das], 1: [despois de, despois do, despois da, despois dos, despois das]}
lasting: [durante, por, ao longo de, desde hai, dende hai]
ageBefore: [aos, seus, ós, con, ten, tiña, teño, teñen, tiñan, idade de, cumpriu, cumpre]
ageAfter: [de idade, maior, menor, luz]
every: [todos os, todas as, cada, por]
frequency: [anualmente, mensualmente, semanalmente, diariamente, trimestralmente, a diario, os luns, os martes,
  os mércores, os xoves, os venres, os sábados, os domingos]
vague: [hoxe en día, actualmente, recentemente, antigamente, máis tarde, na actualidade, nesa época, naquela época]
idiom: [día a día, bos días, boas noites, boas tardes, ano novo, río de xaneiro, santo domingo, xoves santo, venres santo]
of: [de, do, da, dos, das]
article: [o, a, os, as]
in: [en, no, na, nos, nas, a, ao, ó, á, durante, cara a, arredor de, ao longo de, ao longo do, ao longo da, polo, pola]
since: [desde, dende]
after: [a partir de, a partir do, a partir da, tras, tralo, trala, despois de, despois do, despois da]
before: [antes de, antes do, antes da]
until: [ata, até]
towards: [para]
from: [de, do, da, das, desde, dende]
to: [a, ao, ó, á, ás, ata, até, ata as]
between: [entre, entre as]
and: [e, e as, ou]
numbering: [n.º, nº, núm., número, art., artigo, páxina, páx., p., pp., lei, decreto, voo, sala, tel., teléfono]
street: [rúa, avenida, praza, paseo, ponte, estadio, colexio, hospital]
measure: [mil, millóns, por cento, km, m, kg, t, ha, cc, cv, mw, kw, mhz, mb, gb, rpm, mm, cm, ml, euros, dólares, pesetas]
