# Galician. pt.yaml says what each list is for.
name: Galician
dropsSubjects: true

supplied: {is: é, are: son, has: ten, have: teñen, of: de, in: en, I: eu, you: ti, he: el, we: nós, youAll: vós,
  they: eles, born: naceu, died: morreu, onDay: o}

forms:
  common: [con, por, sobre, durante, tras, contra, baixo, ante, cara, mediante, polo, pola, polos, polas, co, coa, cos,
    coas, nun, nunha, dun, dunha, é, son, foi, foron, era, eran, ser, sido, sendo, será, serán, sería, sexa, está,
    están, estaba, estaban, estar, estivo, ten, teñen, tiña, ter, había, hai, pode, poden, debe, vai, van, seu, súa,
    seus, súas, meu, miña, noso, nosa, nosos, nosas, outro, outra, outros, outras, mesmo, mesma, moi, moito, moita,
    moitos, moitas, algúns, algunhas, algún, algunha, varios, varias, algo, alguén, máis, porque, mentres, hoxe, onte,
    agora, despois, ben, si]

  negation: [non, nunca, xamais, nin, tampouco, sequera]
  notOnly: [non só, non soamente, non obstante]
  hedge: [a o parecer, ao parecer, quizais, quizá, talvez, tal vez, se cadra, acaso, probablemente, probabelmente,
    posiblemente, posibelmente, dificilmente, aparentemente, potencialmente, oxalá, quizás]
  hearsay: [supostamente, presuntamente, seica, disque]
  limiter: [case, apenas, mal, raramente, pouco, practicamente, só, soamente, parcialmente, falsamente, menos,
    exclusivamente, unicamente, principalmente, maioritariamente, xeralmente, normalmente, habitualmente,
    frecuentemente, inicialmente, orixinalmente, antigamente, anteriormente, temporalmente]
  focus: [só, soamente, apenas, exclusivamente, unicamente, raramente, case, principalmente, maioritariamente]
  approximator: [por o menos, a o menos, como mínimo, como máximo, ata, preto, aproximadamente]
  particle: [adiante, abaixo, fóra]
  excess: [demasiado, tan]
  connective: [ademais, tamén, así, entón, daquela, porén, incluso, aínda, xa, pois, logo, non obstante, con todo,
    por exemplo, por iso, por tanto, por o tanto, por outra banda, por outra parte, de feito, en efecto, é dicir,
    en cambio, en consecuencia, de este xeito, en calquera caso, por o contrario, en este sentido, en realidade,
    en xeral, en particular, en definitiva, por último, sen dúbida, a o mesmo tempo, por suposto, a a súa vez,
    por a súa parte, por o menos, a o menos, como mínimo, como máximo]

  clitic: [me, te, che, se, lle, lles, nos, vos, o, a, os, as, lo, la, los, las, "no", na, nas]
  reflexive: [se]
  hearsayAuxiliary: [terá, terán]

  condition: [se, con tal de, a menos que, a non ser que, agás que, salvo que, mesmo se, só se, en caso de,
    en o caso de, supoñendo que, a condición de]
  concession: [aínda que, se ben, mesmo se, mesmo cando, a pesar de, malia, por máis que]
  habit: [cando, sempre que, en canto, cada vez que]
  purpose: [para, para que, a fin de, con o fin de, con o obxectivo de, con o obxecto de]
  exclusion: [sen, en vez de, en lugar de, en o canto de, lonxe de, agás, excepto, salvo]
  exception: [agás, excepto, salvo, menos, a excepción de]
  unreal: [como se, coma se, antes que, antes de, ata que, a piques de]
  comparison: [que, ca, de o que]
  evidential: [segundo, conforme, de acordo con, en opinión de, a xuízo de, en palabras de, a dicir de, en a opinión de]
  accordance: [conforme]
  viewpoint: [para]
  interrogative: [se, quen, cal, cales, cando, onde, como, canto, canta, cantos, cantas, por que, o que]
  complementiser: [que, de que]

  relative: [que, quen, cal, cales]
  relativePerson: [quen]
  relativePlace: [onde]
  relativeTime: [cando]
  relativePossessive: [cuxo, cuxa, cuxos, cuxas]
  neuter: [o, iso, isto, aquilo, algo]

  and: [e, e mais, así como, tanto, como]
  but: [pero, mais, senón]
  or: [ou, e/ou]
  nor: [nin]

  between: [entre]
  reciprocal: [entre si, un a o outro, un con o outro]
  rangeStart: [de, desde, dende]
  rangeEnd: [a, ata, até]
  of: [de, do, da, dos, das]
  dative: [a, ao, á, aos, ás, ó]
  as: [como, coma]
  locative: [en, "no", na, nos, nas]
  temporal: [durante, tras, desde, dende, antes, despois, hai]
  interval: [despois, antes, atrás, máis tarde]
  deadline: [ata, até, dentro de]
  agent: [por, polo, pola, polos, polas]
  manner: [a, ao, tras, despois, antes, para, sen, por, ademais, en vez de]
  digression: [a pesar de, malia, ademais de, a diferenza de, a o contrario de, en comparación con, a o igual que,
    tales como, así como, incluíndo, independentemente de, en canto a, entre outros, entre outras, entre eles]
  verbalPreposition: [incluíndo, excluíndo, dado, dada, debido]
  compoundPreposition: [antes de, despois de, logo de, dentro de, fóra de, a través de, a pesar de, ademais de,
    acerca de, preto de, lonxe de, diante de, detrás de, arredor de, xunto a, xunto con, debido a, grazas a, fronte a,
    cara a, en canto a, a partir de, a o longo de, por mor de, por medio de, por parte de, en relación con, a favor de,
    en contra de, en vez de, en lugar de]

  negativeQuantifier: [ningún, ningunha, ninguén, nada]
  universal: [todo, toda, todos, todas, cada, calquera, poucos, poucas, ambos, ambas, só, soamente]
  few: [poucos, poucas, só, soamente]
  definite: [o, a, os, as]
  indefinite: [un, unha, uns, unhas]
  personal: [eu, ti, el, ela, nós, vós, eles, elas, vostede, vostedes, min]
  demonstrative: [este, esta, estes, estas, ese, esa, eses, esas, aquel, aquela, aqueles, aquelas, isto, iso, aquilo]
  courtesy: [sr, sr., sra, sra., señor, señora, don, dona, dr, dr.]
  prefix: [ex, vice]
  birth: [nado, nada, nacido, nacida, n.]
  death: [finado, finada, falecido, falecida, m.]

lemmas:
  modal: [poder, deber, parecer, semellar, precisar, necesitar, posible, posíbel, probable, probábel, ter que, ter de,
    haber de, haber que]
  copula: [ser, estar]
  linking: [ser, estar, quedar, ficar, volver, permanecer, seguir, parecer, semellar, resultar]
  existential: [haber, chover, nevar, tratar se, tronar, amencer]
  event: [nacer, morrer, falecer, finar, viaxar, chegar, partir, regresar, volver, saír, fuxir, mudar, emigrar, casar,
    falar, conversar, subir, baixar, caer, aumentar, diminuír, medrar, crecer, ocorrer, acontecer, xurdir, aparecer,
    desaparecer, reunir, aterrar, voar, votar, abrir, pechar, comezar, gañar, vencer, perder]
  presenting: [quedar, faltar, sobrar, chegar, vir, xurdir, aparecer, existir, ocorrer, acontecer, nacer, morrer,
    falecer]
  impersonal: [parecer, semellar, bastar, abondar, convir, cumprir, importar, ocorrer, acontecer, resultar, constar,
    faltar, facer, valer, custar]

  speech: [dicir, afirmar, declarar, contar, explicar, engadir, informar, anunciar, garantir, asegurar, comentar,
    observar, lembrar, recordar, responder, concluír, argumentar, alegar, defender, soster, admitir, recoñecer,
    confesar, revelar, adiantar, subliñar, salientar, destacar, sinalar, manifestar, avisar, alertar, advertir,
    escribir, relatar, prever, estimar, aclarar, lamentar, criticar, acusar, denunciar, berrar, insistir, prometer,
    crer, pensar, considerar, opinar, apuntar, indicar, suxerir, preguntar, confirmar, reiterar, repetir, recalcar,
    remarcar, resaltar, detallar, describir, narrar, replicar, exclamar, murmurar, rosmar, bromear, ironizar, matizar,
    aseverar, testificar, comunicar, calcular, resumir, proclamar, mencionar, agregar, expresar, ler]
  factive: [saber, lamentar, descubrir, notar, decatar, constatar, esquecer, ignorar, probar, comprobar, demostrar,
    ocorrer, acontecer, facer, lograr, conseguir, feito, verdade, mágoa, evidente, obvio]
  implicative: [probar, comprobar, demostrar, constatar, ocorrer, acontecer, facer, lograr, conseguir, feito, verdade, evidente, obvio]
  denial: [negar, desmentir, refutar, rexeitar, descartar, impedir, evitar, finxir, falso, mentira, imposible,
    imposíbel]
  asking: [preguntar, cuestionar, indagar]
  wish: [querer, desexar, esperar, agardar, pedir, esixir, demandar, ordenar, mandar, recomendar, propoñer, propor,
    permitir, deixar, autorizar, prohibir, preferir, temer, dubidar, soñar, imaxinar, supoñer, cumprir, preciso,
    necesario, posibilidade, hipótese, risco, esperanza]
  causing: [impedir, evitar, permitir, deixar, facer, cumprir, implicar]
  seeking: [buscar, procurar, precisar, precisar de, necesitar, pedir, esixir]
  privative: [prohibir, vetar, impedir, evitar, negar, rexeitar, suspender, cancelar, abolir, eliminar, excluír, faltar, carecer, condenar, limitar, restrinxir]
  objectControl: [obrigar, forzar, convencer, persuadir, convidar, invitar, autorizar, axudar, levar, animar, instar,
    aconsellar, ensinar, impedir, prohibir, permitir, acusar, pedir, mandar, deixar, facer, condenar]
  ascribing: [tachar de, cualificar de,
    ver, considerar, describir, cualificar, clasificar, definir, tratar, ter, identificar]
  consequence: [causar, provocar, orixinar, xerar, resultar, levar, facer, converter, deixar, permitir, obrigar, dar,
    elevar, reducir, aumentar]
  feeling: [irritar, sorprender, indignar, preocupar, agradar, asustar]

  collective: [casar, divorciar, separar, reunir, atopar se, xuntar, unir, fusionar, mesturar, combinar, comparar,
    confundir, conectar, intercambiar, empatar, enfrontar se, chocar, coincidir, discrepar, conversar, disputar,
    competir, cooperar, compartir, dividir, formar, compoñer, constituír, sumar, alternar, diferir, distinguir,
    consistir, xunto, xuntos, xuntas, conxuntamente, mutuamente, respectivamente, igual, diferente, distinto,
    semellante, parecido, idéntico, casado, amigo, irmán, socio, veciño, rival, colega, parella, par, acordo, alianza,
    clasificar, agrupar, subdividir, repartir, oscilar, variar, equilibrar, relacionar, oposto, facer de, formado,
    composto, constituído, dividido, integrado]
  colour: [branco, negro, vermello, verde, azul, amarelo, laranxa, morado, marrón, gris, dourado, rosa]
  idiom: [formar parte, facer parte, tomar parte, tomar posesión, facer uso, facer fronte, facer referencia,
    facer falta, facer fincapé, dar comezo, dar orixe, dar lugar, dar conta, ter lugar, ter acceso, ter dereito,
    poñer fin, pór fin, prestar atención, levar cabo, ter conta, poñer marcha, entrar vigor]
  light: [dar, facer, ter, tomar, poñer, pór, prestar]
  governing: [levar a, depender de, consistir en, pertencer a, referir a, contar con, basear en, corresponder a,
    optar por, dispor de, carecer de, vivir en, morar en, residir en, quedar en, ficar en, permanecer en, estar en,
    situar en, atopar en, traballar en, participar en, entrar en, converter en]
  placing: [poñer en, pór en, colocar en, meter en, transformar en, converter en, dividir en, someter a, levar a,
    cambiar por, acusar de, atribuír a, dedicar a, deixar en, manter en, comparar con, confundir con, privar de,
    dotar de, basear en, usar como, utilizar como, presentar como, pasar en, usar para, utilizar para, aproveitar para,
    poñer a, pór a, ter por, ter como, deixar con]
  incomplete: [capaz, incapaz, igual, superior, inferior, equivalente, semellante, parecido, idéntico, contrario,
    favorable, responsable, responsábel, suxeito, disposto, relativo, procedente, natural, próximo, anterior, posterior,
    dependente, cheo, lonxe, preto, situado, localizado, destinado, ligado, baseado, deseñado, concibido, pensado,
    restrinxido, limitado]
  selective: [primeiro, segundo, terceiro, último, derradeiro, único, maior, menor, mellor, peor, principal, mesmo,
    máis]
  nonFactual: [antigo, ex, suposto, presunto, falso, posible, posíbel, probable, futuro, eventual, potencial, ficticio,
    imaxinario]
  title: [presidente, presidenta, vicepresidente, ministro, ministra, conselleiro, conselleira, secretario, secretaria,
    alcalde, alcaldesa, senador, deputado, deputada, concelleiro, concelleira, xuíz, xuíza, fiscal, director, directora,
    profesor, profesora, xeneral, rei, raíña, papa, bispo, adestrador, avogado, escritor, escritora, cantante, actor,
    actriz, xornalista, empresario, voceiro, portavoz, líder, expresidente, vicepresidenta, senadora, gobernador,
    gobernadora, comisario, eurodeputado, embaixador, reitor, maxistrado, tenente, conde, cardeal, arcebispo, poeta,
    pintor, pintora, arquitecto, músico, compositor, produtor, cineasta, presentador, historiador, filósofo, sociólogo,
    científico, enxeñeiro, médico, avogada, economista, político, activista, piloto, dianteiro, porteiro, técnico,
    voceira]
  kin: [muller, marido, esposa, fillo, filla, pai, nai, irmán, irmá, amigo, amiga, sucesor, fundador, dono, autor,
    autora, xefe, candidato, xogador, experto, analista, investigador, neto, neta, avó, avoa, sobriño, curmán,
    compañeiro, socio, herdeiro, fundadora, xefa, candidata, investigadora, dirixente, responsable, propietario,
    gañador, membro, testemuña, representante, especialista]
  institution: [goberno, executivo, oposición, sindicato, partido, defensa, fiscalía, policía, tribunal, concello,
    comisión, ministerio, asociación, organización, empresa, banco, dirección, federación]
  kind: [río, cidade, vila, illa, empresa, axencia, banco, grupo, banda, club, partido, xornal, revista, filme, libro,
    novela, programa, compañía, capital, editorial, asociación, organización, sindicato, equipo, disco, concello]
  place: [estado, provincia, municipio, concello, distrito, rexión, comarca, cidade, vila, aldea, parroquia, barrio,
    illa, país, capital, territorio, zona]
  time: [ano, mes, semana, día, hora, minuto, segundo, século, década, vez, tempo, época, momento, período, mañá, tarde,
    noite, verán, inverno, outono, primavera, xaneiro, febreiro, marzo, abril, maio, xuño, xullo, agosto, setembro,
    outubro, novembro, decembro, luns, martes, mércores, xoves, venres, sábado, domingo, onte, hoxe, agora, actualmente,
    trimestre, semestre, tempada, inicio, comezo, final, fin, mediados, véspera, idade, data]
  month: [xaneiro, febreiro, marzo, abril, maio, xuño, xullo, agosto, setembro, outubro, novembro, decembro]
  quantity: [maioría, minoría, parte, metade, terzo, resto, número, cantidade, total, serie, conxunto, grupo, tipo,
    especie, forma, millón, milleiro, cento, ducia, porcentaxe, falta, ausencia, variedade, par, membro, valor, nivel]
  way: [forma, maneira, modo, xeito, razón, motivo, vez]

  # Learned by scripts/valency.ts, which writes these lists anew. docs/rules.md names the texts.
  # A verb, and a preposition that follows it in half or more of its uses with no object.
  prepositional: [acceder a, acompañar a, adaptar a, afectar a, afondar en, agrupar en, almacenar en, apostar por,
    ascender a, asistir a, atender a, atinxir a, atopar en, avanzar en, axudar a, axustar a, basear en, beneficiar de,
    caracterizar por, carecer de, centrar en, chegar a, coincidir con, colaborar en, comparar con, compor de,
    concentrar en, consistir en, constar de, contar con, contribuir a, contribuír a, converter en, corresponder a,
    crecer en, depender de, depositar en, derivar de, desembocar en, destinar a, dirixir a, dispor de, dispoñer de,
    distinguir entre, dividir en, encher de, encontrar en, enfrontar a, entrar en, enviar a, equivaler a, esprimir en,
    estender a, estribar en, expor en, falar de, felicitar a, gozar de, habitar en, ilustrar en, implantar en,
    implicar en, incidir en, incorporar a, influír en, informar a, insistir en, integrar en, introducir en, levar a,
    liberar a, limitar a, localizar en, mesturar con, multiplicar por, observar en, optar por, orientar a,
    oscilar entre, participar en, pensar en, permanecer en, pertencer a, poñer en, prover de, provir de, recoller en,
    recorrer a, referir a, reflectir en, relacionar con, remitir a, repercutir en, requirir de, respectar a,
    responder a, reunir con, servir de, situar en, solapar con, someter a, superar a, tender a, ter en, tirar de,
    traducir en, transformar en, tratar de, verter en, vivir en, volver a]
  # Has an object or a clause in four of five active uses.
  transitive: [abandonar, abordar, abrir, absorber, acadar, aceptar, achar, acometer, actualizar, adoitar, adoptar,
    adquirir, afirmar, aforrar, afrontar, aglutinar, agravar, alcanzar, alterar, amosar, ampliar, analizar, anunciar,
    apagar, apoiar, aprobar, aproveitar, articular, asegurar, asinar, asumir, atopar, atravesar, avaliar, axustar,
    buscar, calcular, causar, celebrar, centrar, certificar, clasificar, colocar, combater, combinar, comparar,
    compartir, compatibilizar, compensar, completar, comprar, comunicar, condicionar, confeccionar, conferir,
    configurar, conseguir, conservar, considerar, constituír, construír, consumir, contemplar, conter, controlar,
    convir, coordinar, corrixir, cortar, coñecer, cr, crear, crer, criticar, cruzar, cuantificar, cubrir, cumprir,
    custar, cómprer, dar, deber, decidir, declarar, dedicar, defender, definir, deixar, demandar, demostrar, denunciar,
    depositar, describir, descubrir, desempeñar, desenvolver, deseñar, desprazar, destruír, detallar, detectar,
    determinar, devolver, dificultar, dinamizar, editar, efectuar, elaborar, elevar, eliminar, elixir, emitir,
    encontrar, engadir, entender, entregar, enviar, esixir, especificar, esperar, esquecer, establecer, estender,
    estimar, estudar, examinar, executar, exercer, experimentar, expresar, extraer, fabricar, facer, facilitar,
    favorecer, fixar, fomentar, formar, formular, fornecer, garantir, gañar, gravar, har, identificar, impedir,
    implantar, implicar, importar, impoñer, impulsar, incentivar, incluír, incorporar, incrementar, indicar, iniciar,
    instalar, integrar, intensificar, intentar, interpretar, introducir, lamentar, lanzar, lavar, lembrar, liberar,
    limitar, limpar, lograr, manifestar, manter, marcar, medir, mellorar, merecer, mesturar, minimizar, mitigar,
    modificar, mostrar, motivar, obrigar, observar, obter, ocasionar, ocupar, ofrecer, optimizar, organizar, orixinar,
    outorgar, paliar, parecer, pedir, percorrer, perder, permitir, perseguir, planificar, poder, posibilitar, posuír,
    potenciar, poñer, preferir, preparar, prequentar, presentar, preservar, prestar, pretender, prever, previr,
    procurar, producir, programar, promover, propiciar, propor, proporcionar, propoñer, protexer, provocar, publicar,
    pór, quedar, quentar, querer, racionalizar, realizar, recibir, reclamar, recomendar, recompilar, recordar,
    recoñecer, recuperar, reducir, reflectir, reforzar, regular, remitir, representar, requirir, resaltar, restar,
    restaurar, restrinxir, reter, retirar, reunir, reutilizar, revelar, revisar, rexeitar, rexistrar, sacar, salientar,
    satisfacer, seguir, semellar, separar, significar, sinalar, situar, soar, someter, soportar, soster, subliñar,
    subministrar, substituír, sufrir, superar, supervisar, supor, supoñer, suxerir, tender, tentar, ter, tomar, traer,
    transformar, transportar, trar, traspoñer, usar, utilizar, valorizar, vender, ver, verificar, visitar, xerar,
    xustificar]
  # Is not in that list, but has an object or a clause in over half, and a noun as its object in two of five.
  oftenTransitive: [abarcar, abastecer, abranguer, acelerar, achegar, acoller, acreditar, acurtar, adaptar, adecuar,
    adicar, agrupar, albergar, almacenar, ameazar, aplicar, apreciar, apuntar, asignar, atenuar, atribuír, aumentar,
    autorizar, cambiar, canalizar, caracterizar, chamar, citar, cobrar, coidar, comer, complementar, comprender,
    comprobar, conceder, concentrar, concretar, condenar, conducir, conformar, consolidar, contrastar, contratar,
    convocar, cualificar, curtir, danar, degradar, descartar, designar, destacar, deter, diferenciar, difundir,
    diminuír, dirixir, distinguir, ditar, dotar, empregar, emprender, encher, engader, englobar, enriquecer, esgotar,
    estimular, estruturar, etiquetar, evitar, exceder, explotar, expor, expoñer, gardar, guiar, ignorar, impor, inhibir,
    investigar, involucrar, inxectar, ler, levar, manipular, menosprezar, mercar, mirar, moderar, modernizar, mover,
    multiplicar, necesitar, notar, ocultar, ordenar, orientar, ostentar, pagar, pechar, practicar, predicir, presentir,
    prexudicar, probar, procesar, prohibir, prolongar, queimar, reciclar, recoller, rectificar, regularizar, relacionar,
    render, renovar, reparar, repetir, resolver, revestir, rexenerar, secar, seleccionar, sensibilizar, sentar, sentir,
    solicitar, solucionar, suscitar, tardar, tirar, tramitar, transmitir, trasladar, unir, valorar, vixiar, xestionar,
    xogar, xuntar]
  # Has a noun as its object in at most one of eight, and seldom a clause.
  intransitive: [actuar, afondar, asistir, caber, caer, carecer, coincidir, colaborar, competir, compor, contar,
    contribuir, depender, derivar, desembocar, diferir, dispor, dispoñer, estear, estercar, estribar, evolucionar,
    existir, falar, felicitar, fogar, gozar, incidir, informar, intervir, morrer, ocorrer, operar, optar, oscilar,
    participar, partir, poidar, prover, provir, recorrer, repercutir, responder, traballar, viaxar, votar]
  # With a reflexive, has a subject before it in two of five uses, so that the reflexive is not impersonal: "casou-se".
  pronominal: [abordar, abrir, activar, adaptar, alimentar, almacenar, aplicar, asegurar, atopar, axustar, basear,
    beneficiar, caracterizar, centrar, clasificar, completar, comprometer, conceder, concentrar, conservar, converter,
    corresponder, coñecer, dar, declarar, desenvolver, destinar, diferenciar, dirixir, dispoñer, distinguir, dividir,
    efectuar, eliminar, encadrar, encher, encontrar, enviar, esprimir, estender, explicar, fixar, fundamentar,
    incrementar, instalar, integrar, introducir, levar, liberar, limitar, localizar, manter, modificar, mostrar,
    multiplicar, ocupar, orientar, presentar, quentar, realizar, reducir, referir, regular, remitir, requirir, reunir,
    separar, situar, solapar, someter, traducir, transformar, transportar, usar, ver, verificar, volver]

inflections:
  -ar: [-ar, Infinitive]
  -er: [-er, Infinitive]
  -ir: [-ir, Infinitive]
  -ndo: [-r, Gerund]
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
  -ou: [-ar, Finite Past Third Singular]
  -eu: [-er, Finite Past Third Singular]
  -iu: [-ir, Finite Past Third Singular]
  -ron: [-r, Finite Past Third Plural]
  -aba: [-ar, Finite Past Singular]
  -ía: [-er -ir, Finite Past Singular]
  -ei: [-ar, Finite First Singular]
  -ín: [-er -ir, Finite Past First Singular]
  -mos: [-r, Finite First Plural]
  -rá: [-r, Finite Future Third Singular]
  -rán: [-r, Finite Future Third Plural]
  -ría: [-r, Finite Conditional Singular]
  -rían: [-r, Finite Conditional Third Plural]
  é: [ser, Finite Present Third Singular]
  son: [ser, Finite Present Third Plural]
  foi: [ser, Finite Past Third Singular]
  hai: [haber, Finite Present Third Singular]
  houbo: [haber, Finite Past Third Singular]
  di: [dicir, Finite Present Third Singular]
  dixo: [dicir, Finite Past Third Singular]
  dixeron: [dicir, Finite Past Third Plural]
  ten: [ter, Finite Present Third Singular]
  fixo: [facer, Finite Past Third Singular]
