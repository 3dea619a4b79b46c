# The words of dates and times. An entry may have several words, and the longest one that fits is taken. Letter case
# does not count. Where a list is keyed, the key is the value of its words. This file says what each list is for.
month: {1: [janeiro], 2: [fevereiro], 3: [março], 4: [abril], 5: [maio], 6: [junho], 7: [julho], 8: [agosto], 9: [setembro],
  10: [outubro], 11: [novembro], 12: [dezembro]}
# A month only beside a day and a year.
shortMonth: {1: [jan], 2: [fev], 3: [mar], 4: [abr], 5: [mai], 6: [jun], 7: [jul], 8: [ago], 9: [set], 10: [out], 11: [nov], 12: [dez]}
weekday: {1: [segunda-feira, segunda feira, segunda], 2: [terça-feira, terça feira, terça], 3: [quarta-feira, quarta feira, quarta],
  4: [quinta-feira, quinta feira, quinta], 5: [sexta-feira, sexta feira, sexta], 6: [sábado], 7: [domingo]}
# Months and weekdays that are other words too.
ambiguous: [segunda, terça, quarta, quinta, sexta]
# The key is the month and the day.
holiday: {1225: [natal, dia de natal], 1224: [véspera de natal, noite de natal], 101: [dia de ano novo]}
season: [primavera, verão, outono, inverno, páscoa]
number: {1: [um, uma], 2: [dois, duas], 3: [três], 4: [quatro], 5: [cinco], 6: [seis], 7: [sete], 8: [oito], 9: [nove], 10: [dez],
  11: [onze], 12: [doze], 13: [treze], 14: [catorze, quatorze], 15: [quinze], 16: [dezasseis, dezesseis], 17: [dezassete, dezessete],
  18: [dezoito], 19: [dezanove, dezenove], 20: [vinte], 30: [trinta], 40: [quarenta], 50: [cinquenta, cinqüenta], 60: [sessenta],
  70: [setenta], 80: [oitenta], 90: [noventa], 100: [cem, cento], 200: [duzentos], 300: [trezentos], 400: [quatrocentos],
  500: [quinhentos], 1000: [mil], 0.5: [meio, meia]}
ordinal: {1: [primeiro, primeira], 2: [segundo], 3: [terceiro], 4: [quarto]}
ordinalEnding: [º, ª, °, .º, .ª]
andHalf: [e meio, e meia]
# A number that the text leaves open.
some: [alguns, algumas, uns, umas, poucos, poucas, muitos, muitas, vários, várias, dezenas de, centenas de, milhares de, milhões de]
about: [cerca de, quase, aproximadamente, perto de, mais ou menos, apenas, exatamente, exactamente, precisamente, uns, umas, só]
# With these a length is only a limit, so it leads to no date.
bound: [mais de, menos de, pelo menos, pouco mais de, pouco menos de, mais do que, ao menos]
unit: {minute: [minuto], hour: [hora], day: [dia], week: [semana], weekend: [fim de semana, fim-de-semana, final de semana],
  month: [mês], quarter: [trimestre], half: [semestre], year: [ano, ano fiscal], decade: [década], century: [século, séc., sec.]}
units: {second: [segundos], minute: [minutos], hour: [horas], day: [dias], week: [semanas], month: [meses], quarter: [trimestres],
  half: [semestres], year: [anos], decade: [décadas], century: [séculos]}
# Before the number of a decade: "anos 90".
decade: [anos, década]
# The key is the distance in days from the date of the document.
nearDay: {-2: [anteontem, antes de ontem], -1: [ontem, dia de ontem, noite passada], 0: [hoje, dia de hoje], 1: [amanhã], 2: [depois de amanhã]}
# The same, from the date named before.
nextDay: {-1: [véspera, noite anterior], 1: [manhã seguinte, noite seguinte]}
# The key is what is added to an hour below 12.
dayPart: {0: [manhã, madrugada], 12: [tarde, noite]}
noon: {12: [meio-dia], 0: [meia-noite]}
hourMark: [h, hs, hrs, horas, hora]
minuteMark: [m, min, minutos]
zone: [gmt, utc, bst, cet]
# Before an hour.
at: [às, à, pelas, das, por volta das, cerca das, até às, até as, desde as, para as, a partir das, entre as, e as]
era: {-1: [a.c., a.c, a. c., ac, antes de cristo], 1: [d.c., d.c, d. c., dc, depois de cristo]}
portion: [início, inícios, fim, fins, final, finais, meados, começo, princípio, princípios, metade, primeira metade, segunda metade,
  decorrer, resto, primeira quinzena, segunda quinzena]
# These count from the date of the document: the key is the direction.
near: {-1: [passado, passada, último, última, últimos, últimas], 1: [próximo, próxima, próximos, próximas, que vem],
  0: [este, esta, neste, nesta, deste, desta, corrente, em curso, presente, atual, actual]}
# These count from the date named before.
far: {-1: [anterior, anteriores, precedente], 1: [seguinte, seguintes, subsequente],
  0: [esse, essa, nesse, nessa, desse, dessa, aquele, aquela, naquele, naquela, daquele, daquela, mesmo, mesma]}
# Of `near` and `far`, those that may follow their noun.
follows: [passado, passada, último, próximo, próxima, que vem, corrente, em curso, anterior, anteriores, precedente, seguinte, seguintes, subsequente]
# A length after or before these is a distance from the date of the document, or from the date named before.
nearBefore: {-1: [há, faz, de há, até há], 1: [daqui a, dentro de]}
nearAfter: {-1: [atrás]}
farBefore: {1: [passados, passadas, ao fim de, ao cabo de, daí a, dali a]}
farAfter: {-1: [antes, mais cedo], 1: [depois, mais tarde]}
# A length before these is a distance from an event, whose date is not known.
fromEvent: {-1: [antes de, antes do, antes da, antes dos, antes das, antes que], 1: [após, depois de, depois do, depois da, depois dos, depois das, depois que]}
lasting: [durante, por, ao longo de, desde há, pelo período de]
# Beside these, a number of years is an age.
ageBefore: [aos, seus, com, tem, tinha, tenho, têm, tinham, idade de, completou, completa]
ageAfter: [de idade, mais velho, mais velha, mais novo, mais nova, -luz]
every: [todos os, todas as, a cada, cada, todo, toda, por]
frequency: [anualmente, mensalmente, semanalmente, diariamente, trimestralmente, às segundas-feiras, às terças-feiras,
  às quartas-feiras, às quintas-feiras, às sextas-feiras, aos sábados, aos domingos]
# Times with no value.
vague: [hoje em dia, atualmente, actualmente, recentemente, antigamente, mais tarde, em breve, na época, na altura, nessa época, nessa altura]
# Set phrases that tell no time.
idiom: [dia a dia, dia-a-dia, bom dia, boa noite, boa tarde, sexta-feira santa, domingo de ramos, rio de janeiro, ano novo, de um dia para o outro]
of: [de, do, da, dos, das]
article: [o, a, os, as]
# Prepositions that place something in time.
in: [em, no, na, nos, nas, a, ao, à, aos, durante, por volta de, por volta do, ao longo de, ao longo do, ao longo da, pelo, pela]
since: [desde]
after: [a partir de, a partir do, a partir da, a partir dos, após, depois de, depois do, depois da]
before: [antes de, antes do, antes da]
until: [até, até ao, até à, até aos, até a, até o]
# A date after this lies ahead: "adiou para março".
towards: [para]
from: [de, do, da, das, desde]
to: [a, ao, à, às, até, até ao, até à, até às, até a, até o]
between: [entre, entre as]
and: [e, e as, ou]
# A number after one of these is no year, and a date after one of these is a name.
numbering: [n.º, nº, n., n°, número, art., artigo, página, pág., p., pp., lei, decreto, portaria, voo, sala, tel., telefone, r$, us$, cr$]
street: [rua, avenida, av., praça, largo, ponte, estádio, travessa, escola, hospital]
# A number before one of these is no year.
measure: [mil, milhões, por cento, km, m, kg, t, ha, cc, cv, mw, kw, mhz, mb, gb, rpm, mm, cm, ml, euros, dólares, reais]
