# Spanish. pt.yaml says what each list is for.
name: Spanish
dropsSubjects: true

supplied: {is: es, are: son, has: tiene, have: tienen, of: de, in: en, I: yo, you: tú, he: él, we: nosotros,
  youAll: vosotros, they: ellos, born: nació, died: murió, onDay: el}

forms:
  common: [con, por, sobre, durante, tras, contra, bajo, ante, hacia, mediante, es, son, fue, fueron, era, eran, ser,
    sido, siendo, será, serán, sería, sea, está, están, estaba, estaban, estar, estuvo, ha, han, he, hemos, había,
    habían, haber, hay, puede, pueden, debe, va, su, sus, mi, mis, nuestro, nuestra, nuestros, otro, otra, otros, otras,
    mismo, misma, muy, mucho, mucha, muchos, muchas, algunos, algunas, algún, alguna, varios, varias, algo, alguien,
    más, porque, aunque, mientras, hoy, ayer, ahora, después, bien, sí]

  negation: ["no", nunca, jamás, ni, tampoco, siquiera]
  notOnly: [no sólo, no solo, no solamente, no obstante]
  hedge: [a el parecer, al parecer, quizá, quizás, tal vez, acaso, probablemente, posiblemente, eventualmente,
    difícilmente, aparentemente, presumiblemente, potencialmente, teóricamente, ojalá, a lo mejor]
  hearsay: [supuestamente, presuntamente, pretendidamente]
  limiter: [casi, apenas, mal, raramente, poco, prácticamente, sólo, solo, solamente, parcialmente, falsamente,
    erróneamente, menos, exclusivamente, únicamente, principalmente, mayoritariamente, generalmente, normalmente,
    habitualmente, frecuentemente, ocasionalmente, inicialmente, originalmente, antiguamente, anteriormente,
    temporalmente]
  focus: [sólo, solo, solamente, exclusivamente, únicamente, raramente, apenas, casi, principalmente, mayoritariamente]
  approximator: [a el menos, por lo menos, como mínimo, como máximo, hasta, cerca, aproximadamente]
  particle: [atrás, adelante, abajo]
  excess: [demasiado, tan, suficientemente]
  connective: [además, también, así, entonces, asimismo, incluso, aún, todavía, ya, pues, luego, sin embargo,
    no obstante, por ejemplo, por eso, por ello, por tanto, por lo tanto, por otro lado, por otra parte, por su parte,
    de hecho, en efecto, es decir, en cambio, en consecuencia, a su vez, de este modo, de esta forma, de esta manera,
    como resultado, en cualquier caso, afortunadamente, desafortunadamente, por el contrario, en resumen,
    en este sentido, en ese sentido, en realidad, en general, en particular, en definitiva, en principio, por último,
    sin duda, a el mismo tiempo, por supuesto, por consiguiente, por esta razón, a el menos, mientras tanto,
    por lo menos, como mínimo, como máximo]

  clitic: [me, te, se, le, les, nos, os, lo, la, los, las]
  reflexive: [se]
  hearsayAuxiliary: [habrá, habrán]

  condition: [si, siempre y cuando, con tal de, a menos que, a no ser que, salvo que, salvo si, excepto si, incluso si,
    sólo si, solo si, en caso de, en el caso de, suponiendo que, a condición de]
  concession: [aunque, si bien, aun cuando, incluso si, incluso cuando, a pesar de, pese a, por más que]
  habit: [cuando, siempre que, en cuanto, cada vez que, una vez que]
  purpose: [para, para que, a fin de, con el fin de, con el objetivo de, con objeto de, con vistas a]
  exclusion: [sin, en vez de, en lugar de, lejos de, excepto, salvo]
  exception: [excepto, salvo, menos, a excepción de, con excepción de]
  unreal: [como si, antes que, antes de, a punto de]
  comparison: [que]
  evidential: [según, de acuerdo con, de acuerdo a, en opinión de, a juicio de, en palabras de, a decir de,
    en la opinión de, conforme a]
  viewpoint: [para]
  interrogative: [si, qué, quién, quiénes, cuál, cuáles, cuándo, dónde, cómo, cuánto, cuánta, cuántos, cuántas, por qué]
  complementiser: [que, de que]

  relative: [que, quien, quienes, cual, cuales]
  relativePerson: [quien, quienes]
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
  temporal: [durante, tras, desde, antes, después, hace]
  interval: [después, antes, atrás, tras, más tarde]
  deadline: [hasta, para, dentro de]
  agent: [por]
  manner: [a, al, tras, después, antes, para, sin, por, además, en vez de, en lugar de]
  digression: [a pesar de, pese a, además de, a diferencia de, a el contrario de, en comparación con, a el igual que,
    tales como, así como, incluyendo, incluido, incluida, incluidos, incluidas, independientemente de, en cuanto a,
    entre otros, entre otras, entre ellos, entre ellas]
  verbalPreposition: [incluyendo, excluyendo, dado, dada, considerando, debido]
  compoundPreposition: [antes de, después de, dentro de, fuera de, a través de, a pesar de, además de, acerca de,
    cerca de, lejos de, delante de, detrás de, encima de, debajo de, alrededor de, junto a, junto con, debido a,
    gracias a, frente a, pese a, en cuanto a, a partir de, a lo largo de, en torno a, a causa de, por medio de,
    por parte de, en relación con, con respecto a, respecto a, a favor de, en contra de, en nombre de, en vez de,
    en lugar de]

  negativeQuantifier: [ningún, ninguno, ninguna, nadie, nada]
  universal: [todo, toda, todos, todas, cada, cualquier, cualquiera, pocos, pocas, ambos, ambas, sólo, solo, solamente]
  few: [pocos, pocas, sólo, solo, solamente]
  definite: [el, la, los, las]
  indefinite: [un, una, unos, unas]
  personal: [yo, tú, él, ella, nosotros, nosotras, vosotros, vosotras, ellos, ellas, usted, ustedes, mí, ti]
  demonstrative: [este, esta, estos, estas, ese, esa, esos, esas, aquel, aquella, aquellos, aquellas, esto, eso,
    aquello, ello, éste, ésta]
  courtesy: [sr, sr., sra, sra., señor, señora, don, doña, dr, dr., dra, dra.]
  prefix: [ex, vice]
  birth: [nacido, nacida, n.]
  death: [fallecido, fallecida, m.]

lemmas:
  modal: [poder, deber, parecer, necesitar, posible, probable, improbable, tener que, haber de, haber que]
  copula: [ser, estar]
  linking: [ser, estar, quedar, volver, permanecer, seguir, parecer, resultar]
  existential: [haber, llover, nevar, tratar se, granizar, amanecer, anochecer]
  event: [nacer, morir, fallecer, viajar, llegar, partir, regresar, volver, salir, huir, mudar, emigrar, casar, hablar,
    conversar, subir, bajar, caer, aumentar, disminuir, crecer, ocurrir, suceder, surgir, aparecer, desaparecer,
    debutar, reunir, aterrizar, volar, votar, abrir, cerrar, reabrir, comenzar, empezar, ganar, vencer, perder]
  presenting: [quedar, faltar, sobrar, llegar, venir, surgir, aparecer, existir, ocurrir, suceder, nacer, morir,
    fallecer]
  impersonal: [parecer, bastar, convenir, urgir, importar, ocurrir, suceder, resultar, constar, faltar, hacer, valer,
    costar, caber]

  speech: [decir, afirmar, declarar, contar, explicar, añadir, agregar, informar, anunciar, garantizar, asegurar,
    comentar, observar, recordar, responder, concluir, argumentar, alegar, defender, sostener, admitir, reconocer,
    confesar, revelar, adelantar, subrayar, destacar, señalar, precisar, puntualizar, manifestar, expresar, avisar,
    alertar, advertir, escribir, relatar, prever, estimar, aclarar, lamentar, criticar, acusar, denunciar, gritar,
    insistir, prometer, creer, pensar, considerar, opinar, apuntar, indicar, sugerir, preguntar, confirmar, reiterar,
    repetir, recalcar, remarcar, resaltar, enfatizar, detallar, describir, narrar, replicar, exclamar, murmurar,
    susurrar, bromear, ironizar, matizar, sentenciar, zanjar, aseverar, testificar, tuitear, comunicar, reportar,
    calcular, resumir, proclamar, mencionar, leer]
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
  consequence: [causar, provocar, originar, generar, resultar, llevar, hacer, convertir, dejar, permitir, obligar, dar,
    elevar, reducir, aumentar]
  feeling: [irritar, sorprender, indignar, preocupar, agradar, asustar, enfadar]

  collective: [casar, divorciar, separar, reunir, encontrar se, juntar, unir, fusionar, mezclar, combinar, comparar,
    confundir, conectar, intercambiar, empatar, enfrentar se, chocar, coincidir, discrepar, conversar, disputar,
    competir, cooperar, compartir, dividir, formar, componer, constituir, sumar, totalizar, alternar, diferir,
    distinguir, consistir, junto, juntos, juntas, conjuntamente, mutuamente, respectivamente, igual, diferente,
    distinto, similar, parecido, idéntico, compatible, casado, amigo, hermano, socio, vecino, rival, colega, pareja,
    par, acuerdo, alianza, abrazar se, besar se, clasificar, agrupar, subdividir, repartir, oscilar, variar, equilibrar,
    relacionar, opuesto, hacer de, formado, compuesto, constituido, dividido, integrado, integrar por]
  colour: [blanco, negro, rojo, verde, azul, amarillo, naranja, morado, marrón, gris, dorado, rosa]
  idiom: [formar parte, tomar parte, tomar posesión, hacer uso, hacer frente, hacer referencia, hacer falta,
    hacer hincapié, dar inicio, dar comienzo, dar origen, dar lugar, dar cuenta, dar paso, tener lugar, tener acceso,
    tener derecho, poner fin, prestar atención, sacar partido, llevar cabo, tener cuenta, poner marcha, poner peligro,
    poner manifiesto, entrar vigor]
  light: [dar, hacer, tener, tomar, poner, prestar]
  governing: [llevar a, depender de, consistir en, pertenecer a, referir a, contar con, basar en, corresponder a,
    equivaler a, optar por, disponer de, carecer de, vivir en, residir en, quedar en, permanecer en, estar en,
    situar en, encontrar en, trabajar en, participar en, entrar en, convertir en]
  placing: [poner en, poner a, colocar en, meter en, transformar en, convertir en, dividir en, someter a, llevar a,
    cambiar por, acusar de, atribuir a, dedicar a, dejar en, mantener en, comparar con, confundir con, asociar con,
    vincular a, privar de, dotar de, basar en, usar como, utilizar como, presentar como, pasar en, usar para,
    utilizar para, aprovechar para, poner bajo, tener por, tener como, dejar con]
  incomplete: [capaz, incapaz, igual, superior, inferior, equivalente, similar, parecido, idéntico, contrario,
    favorable, responsable, sujeto, dispuesto, propenso, relativo, procedente, originario, natural, cercano, anterior,
    posterior, dependiente, lleno, compatible, lejos, cerca, situado, ubicado, localizado, destinado, ligado, basado,
    diseñado, concebido, pensado, restringido, limitado]
  selective: [primero, primer, segundo, tercero, último, único, mayor, menor, mejor, peor, principal, mismo, más]
  nonFactual: [antiguo, ex, supuesto, presunto, falso, posible, probable, futuro, eventual, potencial, ficticio,
    imaginario]
  title: [presidente, presidenta, vicepresidente, ministro, ministra, secretario, secretaria, gobernador, gobernadora,
    alcalde, alcaldesa, senador, senadora, diputado, diputada, concejal, juez, jueza, fiscal, embajador, director,
    directora, profesor, profesora, general, coronel, capitán, rey, reina, príncipe, princesa, emperador, papa, obispo,
    entrenador, abogado, escritor, escritora, cantante, actor, actriz, periodista, economista, empresario, portavoz,
    canciller, líder, exministro, exministra, expresidente, vicepresidenta, consejero, consejera, concejala, comisario,
    eurodiputado, embajadora, rector, magistrado, magistrada, almirante, teniente, sargento, duque, conde, cardenal,
    arzobispo, poeta, pintor, pintora, arquitecto, músico, compositor, guitarrista, productor, cineasta, presentador,
    presentadora, historiador, filósofo, sociólogo, científico, físico, ingeniero, médico, abogada, empresaria,
    político, diplomático, activista, piloto, árbitro, tenista, ciclista, delantero, portero, centrocampista, técnico,
    seleccionador]
  kin: [mujer, marido, esposa, esposo, hijo, hija, padre, madre, hermano, hermana, tío, tía, amigo, amiga, viuda,
    sucesor, fundador, dueño, autor, autora, jefe, candidato, jugador, comandante, experto, analista, investigador,
    crítico, nieto, nieta, abuelo, abuela, sobrino, primo, compañero, compañera, socio, heredero, fundadora, dueña,
    jefa, candidata, jugadora, investigadora, dirigente, responsable, propietario, ganador, campeón, miembro, testigo,
    representante, especialista]
  institution: [gobierno, ejecutivo, oposición, sindicato, partido, defensa, fiscalía, policía, tribunal, ayuntamiento,
    comisión, ministerio, asociación, organización, empresa, banco, dirección, federación]
  kind: [río, ciudad, isla, empresa, agencia, banco, grupo, banda, club, partido, diario, revista, película, libro,
    novela, álbum, canción, programa, compañía, serie, capital, firma, aerolínea, editorial, cadena, periódico,
    asociación, organización, sindicato, equipo, disco, volcán, huracán, municipio]
  place: [estado, provincia, municipio, distrito, región, condado, departamento, ciudad, pueblo, localidad, barrio,
    comuna, isla, país, capital, territorio, zona]
  time: [año, mes, semana, día, hora, minuto, segundo, siglo, década, vez, tiempo, época, momento, período, mañana,
    tarde, noche, madrugada, verano, invierno, otoño, primavera, enero, febrero, marzo, abril, mayo, junio, julio,
    agosto, septiembre, octubre, noviembre, diciembre, lunes, martes, miércoles, jueves, viernes, sábado, domingo, ayer,
    hoy, ahora, actualmente, trimestre, semestre, temporada, inicio, principio, comienzo, final, fin, mediados, víspera,
    edad, fecha]
  month: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, setiembre, octubre, noviembre,
    diciembre]
  quantity: [mayoría, minoría, parte, mitad, tercio, cuarto, resto, número, cantidad, total, serie, conjunto, grupo,
    tipo, especie, forma, millón, millar, centenar, decena, docena, ciento, porcentaje, falta, ausencia, variedad, par,
    miembro, valor, nivel]
  way: [forma, manera, modo, razón, motivo, vez]

  # Learned by scripts/valency.ts, which writes these lists anew. docs/rules.md names the texts.
  # A verb, and a preposition that follows it in half or more of its uses with no object.
  prepositional: [abrir en, acercar a, adoptar en, advertir a, afectar a, afiliar a, alimentar de, aparecer en,
    aplicar a, apoyar a, ascender a, asistir a, asociar con, atacar a, atraer a, ayudar a, basar en, caracterizar por,
    carecer de, casar con, causar por, centrar en, coincidir con, colaborar con, colocar en, competir con, componer de,
    comprar por, concentrar en, concluir con, conducir a, confiar en, consistir en, contar con, contratar a,
    contribuir a, convertir en, corresponder a, cumplir con, dedicar a, dejar a, depender de, derivar de, derrotar a,
    descender de, desembarcar en, devolver a, diferir de, diseñar por, disfrutar de, disponer de, dividir en,
    embarcar en, emigrar a, enfrentar a, entrar en, entregar a, enviar a, especializar en, establecer en, fundar en,
    fusionar con, ganar a, incluir a, infectar a, influir en, interpretar por, introducir en, jugar en, liberar a,
    llegar a, llevar a, matar a, mostrar en, mudar a, nacer en, nombrar a, obligar a, oponer a, originar en,
    oscilar entre, otorgar a, parecer a, participar en, perder en, pertenecer a, proporcionar a, proteger a,
    provenir de, recaer en, recordar a, reducir a, reemplazar a, referir a, registrar en, regresar a, relacionar con,
    renunciar a, residir en, responder a, resultar en, retirar de, salir de, someter a, suceder en, transferir a,
    trasladar a, unir a, vencer a, vencer en, vincular a, vivir en]
  # Has an object or a clause in four of five active uses.
  transitive: [abarcar, aceptar, aconsejar, acordar, administrar, adquirir, afirmar, agotar, albergar, alcanzar,
    ampliar, anunciar, aprovechar, argumentar, asegurar, asignar, asumir, atribuir, bajar, buscar, calcular, causar,
    celebrar, cobrar, combinar, cometer, compartir, compensar, completar, componer, comprender, comprobar, conceder,
    concluir, conectar, confirmar, conquistar, conseguir, conservar, constituir, contener, crear, creer, cruzar, cubrir,
    dar, decidir, dedicar, definir, dejar, demostrar, denunciar, describir, desear, desencadenar, determinar, dividir,
    durar, ejercer, eliminar, encargar, encontrar, enfatizar, entender, escribir, escuchar, establecer, estimar,
    estrenar, evadir, evitar, exigir, extender, fabricar, facilitar, financiar, fomentar, formar, forzar, ganar,
    garantizar, generar, gestionar, hacer, identificar, impedir, implicar, imponer, incitar, incluir, incorporar,
    indicar, infringir, iniciar, inspirar, intentar, interceptar, introducir, leer, lograr, manejar, mantener, marcar,
    medir, mostrar, mover, necesitar, negociar, observar, obtener, ocupar, ofrecer, optar, ordenar, parecer, pedir,
    permitir, poseer, predecir, presentar, prestar, pretender, proclamar, prohibir, prometer, promover, proponer,
    proporcionar, protagonizar, provocar, querer, razonar, realizar, rechazar, recibir, reclamar, recuperar, reducir,
    reflejar, reforzar, relatar, repetir, reportar, representar, requerir, respirar, restaurar, revelar, romper, sacar,
    saquear, secretar, sentir, señalar, significar, soler, solicitar, soportar, sostener, sufrir, sugerir, suministrar,
    supervisar, tender, tener, tomar, usar, violar]
  # Is not in that list, but has an object or a clause in over half, and a noun as its object in two of five.
  oftenTransitive: [abandonar, abrir, acelerar, acoger, acomodar, activar, actualizar, acumular, adaptar, adoptar,
    alentar, alterar, analizar, aniquilar, anotar, anticipar, aplazar, aplicar, apoyar, aprobar, arrasar, asolar,
    atender, atrapar, aumentar, autorizar, añadir, bloquear, bombear, calificar, cambiar, cantar, captar, capturar,
    ceder, cerrar, comer, comparar, comprar, condensar, conferir, conmemorar, considerar, consolidar, construir,
    consumir, contraer, contrarrestar, controlar, convertir, convocar, cortar, costar, dañar, desafiar, desarrollar,
    descartar, desempeñar, destruir, diferenciar, difundir, disparar, documentar, dominar, donar, elevar, emitir,
    emplear, emprender, empujar, encabezar, encender, enfocar, enfrentar, enviar, erosionar, estimular, estudiar,
    evaluar, exagerar, exceder, exhibir, experimentar, explicar, exponer, expresar, firmar, fortalecer, frenar, girar,
    grabar, idear, ignorar, implementar, impulsar, incrementar, inducir, integrar, interpretar, inventar, investigar,
    jugar, justificar, lanzar, levantar, liberar, liderar, limitar, limpiar, llenar, llevar, mejorar, montar, negar,
    nombrar, notar, obedecer, obtenir, ocultar, orbitar, organizar, ostentar, otorgar, pagar, patentar, patrocinar,
    percibir, perder, perseguir, poblar, predicar, preparar, preservar, producir, programar, promulgar, propiciar,
    proteger, publicar, reasignar, recaudar, recoger, reconocer, reconstruir, redactar, registrar, regular, relanzar,
    remediar, rendir, replicar, resaltar, resolver, restablecer, restringir, retener, retirar, retomar, retratar,
    rodear, satisfacer, sellar, sentar, separar, superar, suspender, traer, transferir, transmitir, transportar,
    trasladar, trazar, utilizar, vender, ver, visitar]
  # Has a noun as its object in at most one of eight, and seldom a clause.
  intransitive: [actuar, aparecer, apuntar, ascender, asistir, avanzar, caer, carecer, coincidir, competir, concebir,
    conducir, confiar, consistir, contar, contratar, contribuir, correr, corresponder, crecer, depender, desaparecer,
    descansar, descender, diferir, disponer, dormir, emigrar, enterrar, entrar, entrenar, escapar, estar, existir,
    fallar, fallecer, funcionar, huir, influir, invitar, llegar, morir, nacer, nadar, ocurrir, oscilar, participar,
    partir, permanecer, pertenecer, provenir, recaer, regresar, residir, resultar, ser, surgir, trabajar, variar,
    vencer, venir, viajar, votar]
  # With a reflexive, has a subject before it in two of five uses, so that the reflexive is not impersonal: "casou-se".
  pronominal: [acercar, alimentar, ampliar, aplicar, asociar, basar, caracterizar, casar, celebrar, centrar, combinar,
    completar, componer, concentrar, conectar, conocer, considerar, convertir, dedicar, definir, demostrar, derivar,
    desarrollar, describir, dividir, emitir, encontrar, establecer, extender, formar, fusionar, hacer, incluir,
    introducir, lanzar, llamar, llevar, lograr, mantener, mostrar, mover, negar, obtener, ofrecer, originar, parecer,
    poner, presentar, producir, publicar, recuperar, reducir, referir, remontar, repetir, retirar, romper, sentir,
    trasladar, unir, usar, utilizar, vender, ver, volver]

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
