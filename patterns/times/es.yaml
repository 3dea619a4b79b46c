# pt.yaml says what each list is for.
month: {1: [enero], 2: [febrero], 3: [marzo], 4: [abril], 5: [mayo], 6: [junio], 7: [julio], 8: [agosto], 9: [septiembre, setiembre],
  10: [octubre], 11: [noviembre], 12: [diciembre]}
shortMonth: {1: [ene], 2: [feb], 3: [mar], 4: [abr], 5: [may], 6: [jun], 7: [jul], 8: [ago], 9: [sep, sept], 10: [oct], 11: [nov], 12: [dic]}
weekday: {1: [lunes], 2: [martes], 3: [miércoles], 4: [jueves], 5: [viernes], 6: [sábado], 7: [domingo]}
holiday: {1225: [navidad, día de navidad], 1224: [nochebuena], 1231: [nochevieja], 101: [día de año nuevo]}
season: [primavera, verano, otoño, invierno, semana santa]
number: {1: [un, uno, una], 2: [dos], 3: [tres], 4: [cuatro], 5: [cinco], 6: [seis], 7: [siete], 8: [ocho], 9: [nueve], 10: [diez],
  11: [once], 12: [doce], 13: [trece], 14: [catorce], 15: [quince], 16: [dieciséis], 17: [diecisiete], 18: [dieciocho],
  19: [diecinueve], 20: [veinte], 21: [veintiún, veintiuno, veintiuna], 22: [veintidós], 23: [veintitrés], 24: [veinticuatro],
  25: [veinticinco], 26: [veintiséis], 27: [veintisiete], 28: [veintiocho], 29: [veintinueve], 30: [treinta], 40: [cuarenta],
  50: [cincuenta], 60: [sesenta], 70: [setenta], 80: [ochenta], 90: [noventa], 100: [cien, ciento], 200: [doscientos],
  300: [trescientos], 400: [cuatrocientos], 500: [quinientos], 1000: [mil], 0.5: [medio, media]}
ordinal: {1: [primer, primero], 2: [segundo], 3: [tercer], 4: [cuarto]}
ordinalEnding: [º, ª, °, .º, .ª, er]
andHalf: [y medio, y media]
some: [algunos, algunas, unos, unas, pocos, pocas, muchos, muchas, varios, varias, unos pocos, unas pocas, un par de, cientos de, miles de, millones de]
about: [cerca de, casi, aproximadamente, alrededor de, apenas, exactamente, unos, unas, solo, sólo, tan solo, tan sólo, ya, justo, ahora]
bound: [más de, menos de, al menos, por lo menos, poco más de, algo más de]
unit: {minute: [minuto], hour: [hora], day: [día, jornada], week: [semana], weekend: [fin de semana], month: [mes], quarter: [trimestre],
  half: [semestre], year: [año, año fiscal], decade: [década], century: [siglo]}
units: {second: [segundos], minute: [minutos], hour: [horas], day: [días], week: [semanas], month: [meses], quarter: [trimestres],
  half: [semestres], year: [años], decade: [décadas], century: [siglos]}
decade: [años, década]
nearDay: {-2: [anteayer, antes de ayer, anteanoche, antier], -1: [ayer, día de ayer, anoche, pasada noche, noche pasada],
  0: [hoy, día de hoy, pasada madrugada], 1: [mañana, día de mañana], 2: [pasado mañana]}
nextDay: {-1: [víspera, noche anterior], 1: [mañana siguiente, noche siguiente]}
dayPart: {0: [mañana, madrugada], 12: [tarde, noche]}
meridiem: {0: [a.m., a. m., am], 12: [p.m., p. m., pm]}
noon: {12: [mediodía], 0: [medianoche]}
hourMark: [h, hs, horas]
minuteMark: [m, min, minutos]
zone: [gmt, utc, bst, cet]
at: [a las, a la, hacia las, sobre las, de las, hasta las, desde las, para las, a partir de las, entre las, y las, alrededor de las]
era: {-1: [a.c., a.c, a. c., ac, a. de c., antes de cristo], 1: [d.c., d.c, d. c., dc, d. de c., después de cristo]}
portion: [principio, principios, comienzo, comienzos, inicio, inicios, fin, fines, final, finales, mediados, primeros, mitad,
  primera mitad, segunda mitad, resto, primera quincena, segunda quincena, lo que va]
near: {-1: [pasado, pasada, último, última, últimos, últimas], 1: [próximo, próxima, próximos, próximas, que viene, entrante],
  0: [este, esta, este mismo, esta misma, corriente, en curso, presente, actual]}
far: {-1: [anterior, anteriores, precedente], 1: [siguiente, siguientes], 0: [ese, esa, aquel, aquella, mismo, misma, dicho]}
follows: [pasado, pasada, último, próximo, próxima, que viene, entrante, en curso, actual, anterior, anteriores, precedente, siguiente, siguientes]
nearBefore: {-1: [hace, hace hoy, hasta hace], 1: [dentro de]}
nearAfter: {-1: [atrás]}
farBefore: {1: [pasados, pasadas, al cabo de]}
farAfter: {-1: [antes], 1: [después, más tarde]}
fromEvent: {-1: [antes de, antes del, antes que], 1: [después de, después del, después que]}
lasting: [durante, por, a lo largo de, desde hace, desde hacía]
ageBefore: [a los, sus, con, tiene, tenía, tengo, tienen, tenían, edad de, cumplió, cumple]
ageAfter: [de edad, mayor, menor, luz]
every: [todos los, todas las, cada, por]
frequency: [anualmente, mensualmente, semanalmente, diariamente, trimestralmente, a diario, los lunes, los martes,
  los miércoles, los jueves, los viernes, los sábados, los domingos]
vague: [hoy en día, hoy día, hoy por hoy, actualmente, recientemente, antiguamente, más tarde, en la actualidad, en esa época, en aquella época]
idiom: [día a día, buenos días, buenas noches, buenas tardes, año nuevo, santo domingo, lunes negro, jueves santo, viernes santo]
of: [de, del]
article: [el, la, los, las]
in: [en, a, al, durante, hacia, alrededor de, a lo largo de, a lo largo del, por]
since: [desde]
after: [a partir de, a partir del, tras, después de, después del]
before: [antes de, antes del]
until: [hasta]
towards: [para]
from: [de, del, desde, de las, desde las]
to: [a, al, hasta, a las, hasta las]
between: [entre, entre las]
and: [y, y las, o]
numbering: [n.º, nº, núm., número, art., artículo, página, pág., p., pp., ley, decreto, resolución, vuelo, sala, tel., teléfono, us$]
street: [calle, avenida, plaza, paseo, puente, estadio, colegio, hospital]
measure: [mil, millones, por ciento, km, m, kg, t, cc, cv, mw, kw, mhz, mb, gb, rpm, mm, cm, ml, euros, dólares, pesetas, pesos]
