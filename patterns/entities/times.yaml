# Words of dates, times and values. An entry may have several words. Letter case does not count.
numberWords: [dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quatorze, quinze,
  dezasseis, dezesseis, dezassete, dezessete, dezoito, dezanove, dezenove, vinte, trinta, quarenta, cinquenta, cinqüenta,
  sessenta, setenta, oitenta, noventa, cem, cento, duzentos, trezentos, quatrocentos, quinhentos, seiscentos, setecentos,
  oitocentos, novecentos, mil]
one: [um, uma, meio, meia]
half: [e meio, e meia]
vagueCounts: [alguns, algumas, algum, uns, umas, poucos, poucas, pouco, muitos, muitas, muito, vários, várias, tantos, longo,
  longos, bastante, muito pouco, dezenas de, centenas de, milhares de, milhões de]
multipliers: [mil, milhão, milhões, bilhão, bilhões, bilião, biliões, trilhão, trilhões, mi, bi]
approximators: [cerca de, mais de, menos de, quase, aproximadamente, perto de, pelo menos, pouco mais de, coisa de, em torno de,
  mais do que, acima de]
upTo: [até]
months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
shortMonths: [jan, fev, mar, abr, mai, jun, jul, ago, set, out, nov, dez, jan., fev., mar., abr., mai., jun., jul., ago., set.,
  out., nov., dez.]
weekdays: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo, fim-de-semana, fim de semana]
shortWeekdays: [segunda, terça, quarta, quinta, sexta]
recurringDays: [segundas-feiras, terças-feiras, quartas-feiras, quintas-feiras, sextas-feiras, sábados, domingos, fins-de-semana,
  fins de semana]
day: [dia, dias]
year: [ano]
decade: [anos, década de, décadas de, anos de, década dos]
century: [século, séculos, séc., sec., milénio, milênio]
eras: [a.c., d.c., a.c, d.c, ac, dc, a. c., d. c., antes de cristo, depois de cristo]
units: [dia, dias, semana, semanas, mês, meses, ano, anos, década, décadas, século, séculos, trimestre, trimestres, semestre,
  semestres, quinzena, milénio, milênio, milénios, milênios, hora, horas, minuto, minutos, segundos]
years: [anos, ano]
hours: [h, horas, hora, hs, hrs]
minutes: [minutos, min, m]
noon: [meio-dia, meia-noite]
dayParts: [manhã, tarde, noite, madrugada]
seasons: [primavera, verão, outono, inverno, natal, páscoa]
periods: [momento, momentos, época, altura, período, tempo, tempos, temporada, instante]
portions: [início, inícios, fim, fins, final, finais, meados, começo, princípio, princípios, metade, primeira metade,
  segunda metade, decorrer, idos, virada, viragem]
adverbs: [hoje, ontem, amanhã, anteontem, hoje em dia, depois de amanhã, mais tarde, antigamente, outrora, em tempos]
frequencies: [anualmente, mensalmente, semanalmente, diariamente, frequentemente, freqüentemente, raramente, às vezes, por vezes,
  muitas vezes, de vez em quando, com frequência, com freqüência, dia a dia, todo dia, todo ano, várias vezes, algumas vezes]
every: [todos os, todas as, a cada, por]
occasions: [vezes]
placedBefore: [último, última, últimos, últimas, próximo, próxima, próximos, próximas, mesmo, mesma, primeiro, primeira,
  primeiros, primeiras, passado, passada, outro, corrente, presente, terceiro, quarto, segundo, restantes]
placedAfter: [passado, passada, passados, seguinte, seguintes, anterior, anteriores, que vem, próximo, corrente]
offsets: [depois, antes, atrás, mais tarde, após]
ago: [há, faz, havia, daqui a, dentro de, passado, passados, passadas, até há, desde há, de há, ao fim de, depois de, após]
lasting: [durante, por, em, ao longo de]
of: [de, do, da, dos, das, de o, de a, de os, de as]
at: [às, à, pelas, das, as, até às, por volta das, a partir das, cerca das, ao, desde as, para as, a as]
prepositions: [em, no, na, nos, nas, de, do, da, dos, das, a, ao, à, aos, até, até ao, até à, até aos, até a, desde, durante, após,
  para, pelo, pela, pelos, num, numa, a partir de, a partir do, a partir da, a partir dos, antes de, antes do, antes da, depois de,
  depois do, depois da, ao longo de, ao longo do, ao longo da, ao longo dos, ao longo das, por volta de, por volta do, em cerca de]
articles: [o, a, os, as]
demonstratives: [este, esta, estes, estas, esse, essa, esses, essas, aquele, aquela, neste, nesta, nestes, nestas, nesse, nessa,
  nesses, nessas, naquele, naquela, naqueles, naquelas, deste, desta, destes, desse, dessa, daquele, daquela, àquela,
  a partir deste, a partir desse, a partir dessa, a partir desta]
from: [de, entre, desde, das, dos, do, entre as, entre os, entre o]
to: [a, e, até, às, ao, aos, e as, e o, e os]
and: [e]
currencySigns: [r$, us$, u$, cr$, $, €, £, usd, eur, esc., r $, us $, cr $]
currencies: [euro, euros, dólar, dólares, real, reais, escudo, escudos, conto, contos, libra, libras, franco, francos, marcos,
  pesetas, pesos, ienes, liras, cruzeiros, cruzados, cêntimos, centavos, réis, mil-réis, coroas, rublos, yuans, kwanzas,
  meticais, patacas, tostões, €, $, eur, usd]
measures: ["%", por cento, pontos percentuais, km, quilómetros, quilômetros, quilómetro, quilômetro, kms, m, metro, metros, cm,
  centímetros, mm, milímetros, milhas, pés, polegadas, léguas, ha, hectares, alqueires, m2, m², km2, km², m3, m³, kg, quilo, quilos,
  quilogramas, g, gramas, mg, t, tonelada, toneladas, l, litro, litros, ml, graus, ºc, °c, º c, ° c, km/h, cv, cc, kw, mw, w, watts, volts, hz,
  khz, mhz, ghz, kb, mb, gb, tb, bits, bytes, kbps, mbps, rpm, calorias, kcal, anos-luz]
measureTails: [quadrados, cúbicos, por hora, por segundo, centígrados, celsius, / h]
# A number after one of these words names something, and counts nothing.
numbering: [n.º, nº, n., n°, no., número, art., artigo, artigos, página, páginas, pág., p., pp., capítulo, cap., figura, fig., tabela,
  tel., tel, telefone, fax, cep, vol., versão, alínea, parágrafo, §, sala, lote, apartado]
beforeAdverbs: [de, até, desde, para, a partir de]
fixedDates: [na época, na altura, no momento, até ao momento, até o momento, um dia, certo dia]
# Set phrases that tell no time.
idioms: [ao mesmo tempo]
