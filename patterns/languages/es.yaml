# Spanish. pt.yaml says what each list is for.
name: Spanish
dropsSubjects: true

supplied: {is: es, are: son, has: tiene, have: tienen, of: de, in: en, I: yo, you: tú, he: él, we: nosotros,
  youAll: vosotros, they: ellos}

forms:
  common: [con, por, sobre, durante, tras, contra, bajo, ante, hacia, mediante, es, son, fue, fueron, era, eran, ser,
    sido, siendo, será, serán, sería, sea, está, están, estaba, estaban, estar, estuvo, ha, han, he, hemos, había,
    habían, haber, hay, puede, pueden, debe, va, su, sus, mi, mis, nuestro, nuestra, nuestros, otro, otra, otros, otras,
    mismo, misma, muy, mucho, mucha, muchos, muchas, algunos, algunas, algún, alguna, varios, varias, algo, alguien,
    más, porque, aunque, mientras, hoy, ayer, ahora, después, bien, sí]

  negation: ["no", nunca, jamás, ni, tampoco, siquiera]
  notOnly: [no sólo, no solo, no solamente, no obstante]
  hedge: [a el parecer, al parecer,
    quizá, quizás, tal vez, acaso, probablemente, posiblemente, eventualmente, difícilmente, aparentemente,
    presumiblemente, potencialmente, teóricamente, ojalá, a lo mejor]
  hearsay: [supuestamente, presuntamente, pretendidamente]
  limiter: [casi, apenas, mal, raramente, poco, prácticamente, sólo, solo, solamente, parcialmente, falsamente,
    erróneamente, menos]
  excess: [demasiado, tan, suficientemente]
  connective: [además, también, así, entonces, asimismo, incluso, aún, todavía, ya, pues, luego, sin embargo,
    no obstante, por ejemplo, por eso, por ello, por tanto, por lo tanto, por otro lado, por otra parte, por su parte,
    de hecho, en efecto, es decir, en cambio, en consecuencia, a su vez, de este modo, de esta forma, de esta manera,
    como resultado, en cualquier caso, afortunadamente, desafortunadamente, por el contrario, en resumen]

  clitic: [me, te, se, le, les, nos, os, lo, la, los, las]
  reflexive: [se]

  condition: [si, siempre y cuando, con tal de, a menos que, a no ser que, salvo que, salvo si, excepto si, incluso si,
    sólo si, solo si, en caso de, en el caso de, suponiendo que, a condición de]
  habit: [cuando, siempre que, en cuanto, cada vez que, una vez que]
  purpose: [para, para que, a fin de, con el fin de, con el objetivo de, con objeto de, con vistas a]
  exclusion: [sin, en vez de, en lugar de, lejos de, excepto, salvo]
  exception: [excepto, salvo, menos, a excepción de, con excepción de]
  unreal: [como si, antes que, antes de, a punto de]
  comparison: [que]
  evidential: [según, de acuerdo con, de acuerdo a, en opinión de, a juicio de, en palabras de]
  viewpoint: [para]
  interrogative: [si, qué, quién, quiénes, cuál, cuáles, cuándo, dónde, cómo, cuánto, cuánta, cuántos, cuántas, por qué]
  complementiser: [que, de que]

  relative: [que, quien, quienes, cual, cuales]
  relativePlace: [donde, adonde]
  relativeTime: [cuando]
  relativePossessive: [cuyo, cuya, cuyos, cuyas]
  neuter: [lo, eso, esto, aquello, algo]

  and: ["y", e, así como, tanto, como]
  but: [pero, sino, mas]
  or: [o, u, y/o]
  nor: [ni]

  between: [entre]
  reciprocal: [entre sí, uno a el otro, el uno a el otro]
  rangeStart: [de, desde]
  rangeEnd: [a, hasta]
  of: [de, del]
  dative: [a, al]
  as: [como]
  locative: [en]
  verbalPreposition: [incluyendo, excluyendo, dado, dada, considerando, debido]
  compoundPreposition: [antes de, después de, dentro de, fuera de, a través de, a pesar de, además de, acerca de,
    cerca de, lejos de, delante de, detrás de, encima de, debajo de, alrededor de, junto a, junto con, debido a,
    gracias a, frente a, pese a, en cuanto a, a partir de, a lo largo de, en torno a, a causa de, por medio de,
    por parte de, en relación con, con respecto a, respecto a, a favor de, en contra de, en nombre de, en vez de,
    en lugar de]

  negativeQuantifier: [ningún, ninguno, ninguna, nadie, nada]
  universal: [todo, toda, todos, todas, cada, cualquier, cualquiera, pocos, pocas, ambos, ambas, sólo, solo, solamente]
  definite: [el, la, los, las]
  indefinite: [un, una, unos, unas]
  personal: [yo, tú, él, ella, nosotros, nosotras, vosotros, vosotras, ellos, ellas, usted, ustedes, mí, ti]
  demonstrative: [este, esta, estos, estas, ese, esa, esos, esas, aquel, aquella, aquellos, aquellas, esto, eso,
    aquello, ello, éste, ésta]
  courtesy: [sr, sr., sra, sra., señor, señora, don, doña, dr, dr., dra, dra.]

lemmas:
  modal: [poder, deber, parecer, necesitar, posible, probable, improbable, tener que, haber de, haber que]
  copula: [ser, estar]
  linking: [ser, estar, quedar, volver, permanecer, seguir, parecer, resultar]
  existential: [haber, llover, nevar, tratar se]

  speech: [decir, afirmar, declarar, contar, explicar, añadir, agregar, informar, anunciar, garantizar, asegurar,
    comentar, observar, recordar, responder, concluir, argumentar, alegar, defender, sostener, admitir, reconocer,
    confesar, revelar, adelantar, subrayar, destacar, señalar, precisar, puntualizar, manifestar, expresar, avisar,
    alertar, advertir, escribir, relatar, prever, estimar, aclarar, lamentar, criticar, acusar, denunciar, gritar,
    insistir, prometer, creer, pensar, considerar, opinar, apuntar, indicar, sugerir, preguntar]
  factive: [saber, lamentar, descubrir, notar, constatar, olvidar, ignorar, probar, comprobar, demostrar, ocurrir,
    suceder, resultar, hacer, lograr, conseguir, hecho, verdad, lástima, evidente, obvio]
  implicative: [probar, comprobar, demostrar, constatar, ocurrir, suceder, resultar, hacer, lograr, conseguir, hecho, verdad, evidente, obvio]
  denial: [negar, desmentir, refutar, rechazar, descartar, impedir, evitar, fingir, falso, mentira, imposible]
  asking: [preguntar, cuestionar, indagar]
  wish: [querer, desear, esperar, pedir, exigir, ordenar, mandar, recomendar, proponer, permitir, dejar, autorizar,
    prohibir, preferir, temer, dudar, soñar, imaginar, suponer, bastar, convenir, preciso, necesario, posibilidad,
    hipótesis, riesgo, esperanza]
  causing: [impedir, evitar, permitir, dejar, hacer, bastar, convenir, implicar]
  seeking: [buscar, necesitar, pedir, exigir]
  privative: [prohibir, vetar, impedir, evitar, negar, rechazar, suspender, cancelar, abolir, eliminar, excluir, faltar, carecer, condenar, castigar, limitar, restringir]
  objectControl: [obligar, forzar, convencer, persuadir, invitar, autorizar, ayudar, llevar, animar, instar, aconsejar,
    enseñar, impedir, prohibir, permitir, acusar, pedir, mandar, ordenar, dejar, hacer, condenar]
  ascribing: [tachar de, tildar de, calificar de,
    ver, considerar, describir, calificar, clasificar, definir, tratar, tener, tomar, identificar, reconocer, interpretar]

  collective: [casar, divorciar, separar, reunir, encontrar se, juntar, unir, fusionar, mezclar, combinar, comparar,
    confundir, conectar, intercambiar, empatar, enfrentar se, chocar, coincidir, discrepar, conversar, disputar,
    competir, cooperar, compartir, dividir, formar, componer, constituir, sumar, totalizar, alternar, diferir,
    distinguir, consistir, junto, juntos, juntas, conjuntamente, mutuamente, respectivamente, igual, diferente,
    distinto, similar, parecido, idéntico, compatible, casado, amigo, hermano, socio, vecino, rival, colega, pareja,
    par, acuerdo, alianza, abrazar se, besar se]
  idiom: [formar parte, tomar parte, tomar posesión, hacer uso, hacer frente, hacer referencia, hacer falta,
    hacer hincapié, dar inicio, dar comienzo, dar origen, dar lugar, dar cuenta, dar paso, tener lugar, tener acceso,
    tener derecho, poner fin, prestar atención, sacar partido, llevar cabo, tener cuenta, poner marcha, poner peligro,
    poner manifiesto, entrar vigor]
  governing: [llevar a, depender de, consistir en, pertenecer a, referir a, contar con, basar en, corresponder a, equivaler a, optar por, disponer de, carecer de]
  incomplete: [capaz, incapaz, igual, superior, inferior, equivalente, similar, parecido, idéntico, contrario,
    favorable, responsable, sujeto, dispuesto, propenso, relativo, procedente, originario, natural, cercano, anterior,
    posterior, dependiente, lleno, compatible, lejos, cerca, situado, ubicado, localizado, destinado, ligado, basado]
  selective: [primero, primer, segundo, tercero, último, único, mayor, menor, mejor, peor, principal, mismo, más]
  nonFactual: [antiguo, ex, supuesto, presunto, falso, posible, probable, futuro, eventual, potencial, juguete]
  title: [presidente, presidenta, vicepresidente, ministro, ministra, secretario, secretaria, gobernador, gobernadora,
    alcalde, alcaldesa, senador, senadora, diputado, diputada, concejal, juez, jueza, fiscal, embajador, director,
    directora, profesor, profesora, general, coronel, capitán, rey, reina, príncipe, princesa, emperador, papa, obispo,
    entrenador, abogado, escritor, escritora, cantante, actor, actriz, periodista, economista, empresario, portavoz,
    canciller, líder]
  kin: [mujer, marido, esposa, esposo, hijo, hija, padre, madre, hermano, hermana, tío, tía, amigo, amiga, viuda, sucesor, fundador, dueño, autor, autora, jefe, candidato, jugador, comandante, experto, analista, investigador, crítico]
  kind: [río, ciudad, isla, empresa, agencia, banco, grupo, banda, club, partido, diario, revista, película, libro, novela, álbum, canción, programa, compañía, serie, capital]
  place: [estado, provincia, municipio, distrito, región, condado, departamento, ciudad, pueblo, localidad, barrio, comuna, isla]
  time: [año, mes, semana, día, hora, minuto, segundo, siglo, década, vez, tiempo, época, momento, período, mañana,
    tarde, noche, madrugada, verano, invierno, otoño, primavera, enero, febrero, marzo, abril, mayo, junio, julio,
    agosto, septiembre, octubre, noviembre, diciembre, lunes, martes, miércoles, jueves, viernes, sábado, domingo, ayer,
    hoy, ahora, actualmente]
  quantity: [mayoría, minoría, parte, mitad, tercio, cuarto, resto, número, cantidad, total, serie, conjunto, grupo,
    tipo, especie, forma, millón, millar, centenar, decena, docena, ciento, porcentaje, falta, ausencia, variedad, par,
    miembro, valor, nivel]

inflections:
  -ar: [-ar, Infinitive]
  -er: [-er, Infinitive]
  -ir: [-ir, Infinitive]
  -ando: [-ar, Gerund]
  -iendo: [-er -ir, Gerund]
  -ado: [-ar, Participle Masculine Singular]
  -ada: [-ar, Participle Feminine Singular]
  -ados: [-ar, Participle Masculine Plural]
  -adas: [-ar, Participle Feminine Plural]
  -ido: [-er -ir, Participle Masculine Singular]
  -ida: [-er -ir, Participle Feminine Singular]
  -idos: [-er -ir, Participle Masculine Plural]
  -idas: [-er -ir, Participle Feminine Plural]
  -a: [-ar, Finite Present Third Singular]
  -e: [-er -ir, Finite Present Third Singular]
  -an: [-ar, Finite Present Third Plural]
  -en: [-er -ir, Finite Present Third Plural]
  -ó: [-ar, Finite Past Third Singular]
  -ió: [-er -ir -iar, Finite Past Third Singular]
  -aron: [-ar, Finite Past Third Plural]
  -ieron: [-er -ir, Finite Past Third Plural]
  -aba: [-ar, Finite Past Singular]
  -aban: [-ar, Finite Past Third Plural]
  -ía: [-er -ir, Finite Past Singular]
  -ían: [-er -ir, Finite Past Third Plural]
  -é: [-ar, Finite First Singular]
  -í: [-er -ir, Finite Past First Singular]
  -mos: [-r, Finite First Plural]
  -rá: [-r, Finite Future Third Singular]
  -rán: [-r, Finite Future Third Plural]
  -ría: [-r, Finite Conditional Singular]
  -rían: [-r, Finite Conditional Third Plural]
  -iera: [-er -ir, Finite Subjunctive Past Singular]
  -ieran: [-er -ir, Finite Subjunctive Past Third Plural]
  es: [ser, Finite Present Third Singular]
  son: [ser, Finite Present Third Plural]
  fue: [ser, Finite Past Third Singular]
  fueron: [ser, Finite Past Third Plural]
  hay: [haber, Finite Present Third Singular]
  hubo: [haber, Finite Past Third Singular]
  dice: [decir, Finite Present Third Singular]
  dijo: [decir, Finite Past Third Singular]
  dijeron: [decir, Finite Past Third Plural]
  puede: [poder, Finite Present Third Singular]
  pueden: [poder, Finite Present Third Plural]
  podrá: [poder, Finite Future Third Singular]
  podría: [poder, Finite Conditional Singular]
  tiene: [tener, Finite Present Third Singular]
  tuvo: [tener, Finite Past Third Singular]
  hizo: [hacer, Finite Past Third Singular]
  niega: [negar, Finite Present Third Singular]
  quiere: [querer, Finite Present Third Singular]
  quería: [querer, Finite Past Singular]
