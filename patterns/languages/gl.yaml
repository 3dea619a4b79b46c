# Galician. pt.yaml says what each list is for.
name: Galician
dropsSubjects: true

supplied: {is: é, are: son, has: ten, have: teñen, of: de, in: en, I: eu, you: ti, he: el, we: nós, youAll: vós,
  they: eles}

forms:
  common: [con, por, sobre, durante, tras, contra, baixo, ante, cara, mediante, polo, pola, polos, polas, co, coa, cos,
    coas, nun, nunha, dun, dunha, é, son, foi, foron, era, eran, ser, sido, sendo, será, serán, sería, sexa, está,
    están, estaba, estaban, estar, estivo, ten, teñen, tiña, ter, había, hai, pode, poden, debe, vai, van, seu, súa,
    seus, súas, meu, miña, noso, nosa, nosos, nosas, outro, outra, outros, outras, mesmo, mesma, moi, moito, moita,
    moitos, moitas, algúns, algunhas, algún, algunha, varios, varias, algo, alguén, máis, porque, mentres, hoxe, onte,
    agora, despois, ben, si]

  negation: [non, nunca, xamais, nin, tampouco, sequera]
  notOnly: [non só, non soamente, non obstante]
  hedge: [a o parecer, ao parecer,
    quizais, quizá, talvez, tal vez, se cadra, acaso, probablemente, probabelmente, posiblemente, posibelmente,
    dificilmente, aparentemente, potencialmente, oxalá]
  hearsay: [supostamente, presuntamente, seica, disque]
  limiter: [case, apenas, mal, raramente, pouco, practicamente, só, soamente, parcialmente, falsamente, menos]
  excess: [demasiado, tan]
  connective: [ademais, tamén, así, entón, daquela, porén, incluso, aínda, xa, pois, logo, non obstante, con todo,
    por exemplo, por iso, por tanto, por o tanto, por outra banda, por outra parte, de feito, en efecto, é dicir,
    en cambio, en consecuencia, de este xeito, en calquera caso, por o contrario]

  clitic: [me, te, che, se, lle, lles, nos, vos, o, a, os, as, lo, la, los, las, "no", na, nas]
  reflexive: [se]

  condition: [se, con tal de, a menos que, a non ser que, agás que, salvo que, mesmo se, só se, en caso de,
    en o caso de, supoñendo que]
  habit: [cando, sempre que, en canto, cada vez que]
  purpose: [para, para que, a fin de, con o fin de, con o obxectivo de, con o obxecto de]
  exclusion: [sen, en vez de, en lugar de, en o canto de, lonxe de, agás, excepto, salvo]
  exception: [agás, excepto, salvo, menos, a excepción de]
  unreal: [como se, coma se, antes que, antes de, ata que, a piques de]
  comparison: [que, ca, de o que]
  evidential: [segundo, conforme, de acordo con, en opinión de, a xuízo de, en palabras de]
  accordance: [conforme]
  viewpoint: [para]
  interrogative: [se, quen, cal, cales, cando, onde, como, canto, canta, cantos, cantas, por que, o que]
  complementiser: [que, de que]

  relative: [que, quen, cal, cales]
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
  verbalPreposition: [incluíndo, excluíndo, dado, dada, debido]
  compoundPreposition: [antes de, despois de, logo de, dentro de, fóra de, a través de, a pesar de, ademais de,
    acerca de, preto de, lonxe de, diante de, detrás de, arredor de, xunto a, xunto con, debido a, grazas a, fronte a,
    cara a, en canto a, a partir de, a o longo de, por mor de, por medio de, por parte de, en relación con, a favor de,
    en contra de, en vez de, en lugar de]

  negativeQuantifier: [ningún, ningunha, ninguén, nada]
  universal: [todo, toda, todos, todas, cada, calquera, poucos, poucas, ambos, ambas, só, soamente]
  definite: [o, a, os, as]
  indefinite: [un, unha, uns, unhas]
  personal: [eu, ti, el, ela, nós, vós, eles, elas, vostede, vostedes, min]
  demonstrative: [este, esta, estes, estas, ese, esa, eses, esas, aquel, aquela, aqueles, aquelas, isto, iso, aquilo]
  courtesy: [sr, sr., sra, sra., señor, señora, don, dona, dr, dr.]

lemmas:
  modal: [poder, deber, parecer, semellar, precisar, necesitar, posible, posíbel, probable, probábel, ter que, ter de,
    haber de, haber que]
  copula: [ser, estar]
  linking: [ser, estar, quedar, ficar, volver, permanecer, seguir, parecer, semellar, resultar]
  existential: [haber, chover, nevar, tratar se]

  speech: [dicir, afirmar, declarar, contar, explicar, engadir, informar, anunciar, garantir, asegurar, comentar,
    observar, lembrar, recordar, responder, concluír, argumentar, alegar, defender, soster, admitir, recoñecer,
    confesar, revelar, adiantar, subliñar, salientar, destacar, sinalar, manifestar, avisar, alertar, advertir,
    escribir, relatar, prever, estimar, aclarar, lamentar, criticar, acusar, denunciar, berrar, insistir, prometer,
    crer, pensar, considerar, opinar, apuntar, indicar, suxerir, preguntar]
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

  collective: [casar, divorciar, separar, reunir, atopar se, xuntar, unir, fusionar, mesturar, combinar, comparar,
    confundir, conectar, intercambiar, empatar, enfrontar se, chocar, coincidir, discrepar, conversar, disputar,
    competir, cooperar, compartir, dividir, formar, compoñer, constituír, sumar, alternar, diferir, distinguir,
    consistir, xunto, xuntos, xuntas, conxuntamente, mutuamente, respectivamente, igual, diferente, distinto,
    semellante, parecido, idéntico, casado, amigo, irmán, socio, veciño, rival, colega, parella, par, acordo, alianza]
  idiom: [formar parte, facer parte, tomar parte, tomar posesión, facer uso, facer fronte, facer referencia,
    facer falta, facer fincapé, dar comezo, dar orixe, dar lugar, dar conta, ter lugar, ter acceso, ter dereito,
    poñer fin, pór fin, prestar atención, levar cabo, ter conta, poñer marcha, entrar vigor]
  governing: [levar a, depender de, consistir en, pertencer a, referir a, contar con, basear en, corresponder a, optar por, dispor de, carecer de]
  incomplete: [capaz, incapaz, igual, superior, inferior, equivalente, semellante, parecido, idéntico, contrario,
    favorable, responsable, responsábel, suxeito, disposto, relativo, procedente, natural, próximo, anterior, posterior,
    dependente, cheo, lonxe, preto, situado, localizado, destinado, ligado, baseado]
  selective: [primeiro, segundo, terceiro, último, derradeiro, único, maior, menor, mellor, peor, principal, mesmo,
    máis]
  nonFactual: [antigo, ex, suposto, presunto, falso, posible, posíbel, probable, futuro, eventual, potencial, xoguete]
  title: [presidente, presidenta, vicepresidente, ministro, ministra, conselleiro, conselleira, secretario, secretaria,
    alcalde, alcaldesa, senador, deputado, deputada, concelleiro, concelleira, xuíz, xuíza, fiscal, director, directora,
    profesor, profesora, xeneral, rei, raíña, papa, bispo, adestrador, avogado, escritor, escritora, cantante, actor,
    actriz, xornalista, empresario, voceiro, portavoz, líder]
  kin: [muller, marido, esposa, fillo, filla, pai, nai, irmán, irmá, amigo, amiga, sucesor, fundador, dono, autor, autora, xefe, candidato, xogador, experto, analista, investigador]
  kind: [río, cidade, vila, illa, empresa, axencia, banco, grupo, banda, club, partido, xornal, revista, filme, libro, novela, programa, compañía, capital]
  place: [estado, provincia, municipio, concello, distrito, rexión, comarca, cidade, vila, aldea, parroquia, barrio, illa]
  time: [ano, mes, semana, día, hora, minuto, segundo, século, década, vez, tempo, época, momento, período, mañá, tarde,
    noite, verán, inverno, outono, primavera, xaneiro, febreiro, marzo, abril, maio, xuño, xullo, agosto, setembro,
    outubro, novembro, decembro, luns, martes, mércores, xoves, venres, sábado, domingo, onte, hoxe, agora, actualmente]
  quantity: [maioría, minoría, parte, metade, terzo, resto, número, cantidade, total, serie, conxunto, grupo, tipo,
    especie, forma, millón, milleiro, cento, ducia, porcentaxe, falta, ausencia, variedade, par, membro, valor, nivel]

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
