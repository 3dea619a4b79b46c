# Portuguese. This file also says what each list is for; the other languages follow it.
# Write items in lower case. An item may have several words, with contractions split as UD splits them (de o).
name: Portuguese
# Whether a finite verb may stand with no subject.
dropsSubjects: true

# A switch that is not set is as here if the language drops subjects, and otherwise the opposite, as in English.
grammar:
  # A copula may only give emphasis: "*Foi* o Rui *que* pintou o teto".
  clefts: true
  # A gerund after a passive may belong to the agent: "a ponte foi fechada, *alegando* falta de verba".
  freeGerunds: true
  # Two things get an article each, so "o poeta e escritor" is one person.
  repeatsArticles: true
  # An infinitive may look like a present, and a participle like a past: "sell", "sold".
  ambiguousVerbForms: false
  # A relative clause may have no pronoun: "the novel Alda wrote".
  bareRelatives: false
  # The word of purpose also marks any infinitive: "asked him *to* leave".
  infinitiveMarker: false
  # A condition in the indicative may be shown by word order alone: "*had he* known".
  invertsConditions: false
  # An adverb may be a part of its verb: "put *together* a petition".
  particles: false
  # A preposition may stand without its noun: "the house she lives *in*".
  strandsPrepositions: false

# Words that a triple may hold though its sentence does not. `onDay` is the preposition before a date with a day.
supplied: {is: é, are: são, has: tem, have: têm, of: de, in: em, I: eu, you: tu, he: ele, we: nós, youAll: vós,
  they: eles, born: nasceu, died: morreu, onDay: em}

forms:
  # Function words that no other list has. They tell the sentence's language.
  common: [com, por, sobre, até, desde, durante, após, contra, sob, perante, do, da, dos, das, no, na, nos, nas, ao,
    aos, à, às, pelo, pela, pelos, pelas, num, numa, é, são, foi, foram, era, eram, ser, sido, sendo, será, serão,
    seria, seja, sejam, fosse, for, sou, somos, está, estão, estava, estavam, estar, estou, esteve, tem, têm, tinha,
    tinham, ter, teria, tenha, havia, há, vai, vão, vou, vamos, irá, seu, sua, seus, suas, meu, minha, meus, minhas,
    nosso, nossa, nossos, nossas, outro, outra, outros, outras, mesmo, mesma, muito, muita, muitos, muitas, alguns,
    algumas, algum, alguma, vários, várias, algo, alguém, mais, menos, porque, embora, enquanto, pois, hoje, ontem,
    agora, depois, bem, pode, podem, deve, devem, ante, baixo, mediante, si]

  # Adverbs. All but `notOnly`, `excess` and `connective` stay in the slots, since the fact changes without them.
  negation: [não, nao, nunca, jamais, nem, tampouco, sequer]
  # Looks like negation and is none.
  notOnly: [não só, não apenas, não somente, não obstante]
  # Makes the fact modal.
  hedge: [a o que tudo indica, ao que tudo indica, a o que parece, ao que parece, talvez, provavelmente, possivelmente,
    eventualmente, porventura, quiçá, dificilmente, aparentemente, presumivelmente, potencialmente, hipoteticamente,
    teoricamente, oxalá, idealmente]
  # Makes the fact someone's claim.
  hearsay: [supostamente, alegadamente, pretensamente]
  limiter: [quase, mal, raramente, pouco, praticamente, só, apenas, somente, parcialmente, falsamente, erradamente,
    erroneamente, equivocadamente, menos, exclusivamente, unicamente, principalmente, maioritariamente,
    majoritariamente, predominantemente, geralmente, normalmente, habitualmente, frequentemente, ocasionalmente,
    inicialmente, originalmente, antigamente, anteriormente, temporariamente, provisoriamente]
  # Those of them that bear on the complements too, so that none can be dropped: "*só* vende rádios para exportação".
  focus: [só, apenas, somente, exclusivamente, unicamente, raramente, quase, principalmente, maioritariamente,
    majoritariamente, predominantemente]
  # Makes the number after it a bound or a guess: "*pelo menos* dez".
  approximator: [por o menos, a o menos, em o mínimo, em o máximo, até, cerca, aproximadamente]
  # An adverb that is a part of the verb before it: "foi *embora*", "bounced *back*".
  particle: [embora, fora, abaixo, adiante, avante]
  # A degree that is measured by what follows: "*demasiado* grande para entrar".
  excess: [demasiado, demais, tão, suficientemente]
  # Links the sentence to another, and is never part of a fact.
  connective: [porém, contudo, todavia, entretanto, portanto, assim, aliás, afinal, então, também, ainda, já, inclusive,
    enfim, logo, pois, aí, daí, até, mesmo, além disso, além de isso, por exemplo, por isso, por isto, em o entanto,
    no entanto, por outro lado, por um lado, por sua vez, por seu lado, de fato, de facto, em a verdade, com efeito,
    ou seja, isto é, por fim, em suma, apesar de isso, de esse modo, de este modo, de essa forma, de esta forma,
    como resultado, em qualquer caso, em todo o caso, de qualquer forma, por outras palavras, em outras palavras,
    por conseguinte, consequentemente, infelizmente, felizmente, naturalmente, assim por diante, mais uma vez, em geral,
    a o menos, por o menos, de qualquer maneira, por o seu lado, por a sua parte, por o contrário, a o contrário,
    em resumo, a propósito, de toda maneira, de todo modo, de qualquer modo, em lugar de isso, em vez de isso,
    a partir de aí, com isso, em esse sentido, em este sentido, em esse contexto, em este contexto, em consequência,
    em contrapartida, em seguida, de esse jeito, de essa maneira, de esta maneira, em princípio, em particular,
    em síntese, em a prática, em a realidade, por sinal, por último, sem dúvida, a o mesmo tempo, diante de isso,
    para isso, para tanto, por esse motivo, por essa razão, por este motivo, por esta razão, destarte, ademais,
    outrossim, em a espécie, em face de o exposto, ante o exposto, por o exposto, em o mínimo, em o máximo]

  # Unstressed pronouns, which belong to the verb.
  clitic: [me, te, se, lhe, lhes, nos, vos, o, a, os, as, lo, la, los, las, no, na, nas, -se, -me, -lhe]
  reflexive: [se, -se]
  # Before a participle, reports what is alleged: "o suspeito *terá* fugido".
  hearsayAuxiliary: [terá, terão]

  # What introduces an adverbial clause or a complement.
  condition: [se, caso, contanto que, a menos que, a não ser que, salvo se, exceto se, excepto se, mesmo que, mesmo se,
    só se, em caso de, em o caso de, no caso de, em a hipótese de, supondo que, com a condição de, sob a condição de,
    em a eventualidade de, em a condição de]
  # Whatever follows, the main clause holds. It is a condition on its own clause only if it is in `condition` too.
  concession: [embora, ainda que, se bem que, mesmo que, mesmo se, mesmo quando, apesar de, conquanto, por mais que,
    posto que]
  # A condition if the clause is in the present or the subjunctive: "quando chove".
  habit: [quando, sempre que, assim que, logo que, desde que, cada vez que]
  purpose: [para, pra, para que, a fim de, de modo a, de forma a, de maneira a, com o objetivo de, com o objectivo de,
    com o fim de, com vista a, em o sentido de]
  # What follows did not happen.
  exclusion: [sem, em vez de, a o invés de, ao invés de, em lugar de, longe de, exceto, excepto, salvo]
  # Narrows what goes before, which is false without it.
  exception: [exceto, excepto, salvo, menos, fora, com exceção de, com excepção de, a a exceção de, a a excepção de]
  # What follows may not have happened.
  unreal: [como se, antes que, antes de, até que, prestes a]
  # Completes a comparison, which is false without it.
  comparison: [de o que, do que, quanto, que]
  # Names who says so: "segundo a polícia".
  evidential: [segundo, conforme, de acordo com, consoante, em a opinião de, na opinião de, em a avaliação de,
    em a visão de, em o entender de, em as palavras de, em a perspectiva de, em a perspetiva de, em a ótica de,
    em a óptica de, em a versão de, em a análise de, em o entendimento de, a o ver de]
  # Those of them that mean "depending on", unless a comma sets them off: "varia *conforme* o pacote".
  accordance: [conforme, consoante]
  # Names who says so only before a person at the head of the sentence: "Para Alda Pervim, ...".
  viewpoint: [para]
  interrogative: [se, quem, qual, quais, quando, onde, como, quanto, quanta, quantos, quantas, por que, porquê, o que]
  complementiser: [que, de que]

  relative: [que, quem, qual, quais]
  # Those of them that stand only for people.
  relativePerson: [quem]
  # A relative that may stand for a whole clause with nothing to show it, and does so before a verb of `consequence`.
  clauseRelative: []
  relativePlace: [onde, aonde]
  relativeTime: [quando]
  relativePossessive: [cujo, cuja, cujos, cujas]
  # Before a relative, stands for a whole clause or for nothing named: "o que".
  neuter: [o, isso, isto, aquilo, tudo, algo]

  and: [e, bem como, assim como, tanto, como, quanto]
  but: [mas, porém, contudo, todavia, senão]
  or: [ou, e/ou, quer, ora, seja]
  nor: [nem]

  # Prepositions. What follows one of `between` is a group, and is never split.
  between: [entre]
  reciprocal: [entre si, um a o outro, um com o outro, um de o outro, uns a os outros]
  # A range is one complement: "de 1990 a 1995".
  rangeStart: [de, desde]
  rangeEnd: [a, até, para]
  of: [de, do, da, dos, das]
  dative: [a, ao, à, aos, às]
  as: [como]
  locative: [em, no, na, nos, nas]
  # Introduces a time, whatever its noun.
  temporal: [durante, após, desde, antes, depois, aquando, há]
  # After a length of time, says from when it is counted: "dois dias *depois*".
  interval: [depois, após, antes, atrás, mais tarde, mais cedo]
  # Introduces the time by which something will have happened.
  deadline: [até, dentro de, daqui a]
  # Introduces the agent of a passive.
  agent: [por, pelo, pela, pelos, pelas]
  # Introduces a gerund or infinitive that has the subject of its main clause: "*ao* sair", "*by* founding a school".
  manner: [a, ao, após, depois, antes, para, sem, por, apesar, além, em vez de]
  # Introduces a comparison, an example or an obstacle, which is no circumstance of the fact.
  digression: [apesar de, além de, para além de, a despeito de, a o contrário de, em comparação com, em contraste com,
    a exemplo de, a a semelhança de, tal como, tais como, assim como, bem como, incluindo, independentemente de,
    não obstante, diferentemente de, quanto a, entre outros, entre outras, entre eles, entre elas, entre os quais,
    entre as quais]
  # A verb form that serves as a preposition, and states nothing.
  verbalPreposition: [incluindo, excluindo, tirando, dado, dada, dados, dadas, visto, considerando, devido, supondo]
  compoundPreposition: [antes de, depois de, dentro de, fora de, através de, apesar de, além de, acerca de, perto de,
    longe de, diante de, atrás de, acima de, abaixo de, junto a, junto de, junto com, juntamente com, devido a,
    graças a, frente a, face a, quanto a, em frente a, em frente de, a partir de, a o longo de, a o lado de,
    a o redor de, em torno de, por causa de, por meio de, por volta de, por parte de, em relação a, com relação a,
    em função de, em virtude de, em busca de, a respeito de, com respeito a, a favor de, em favor de, em nome de,
    com base em, em meio a, por trás de, em cima de, em termos de, em vez de, de acordo com, a despeito de, como resultado de, em vista de, a o fim de, em conjunto com, em comparação com, em consequência de, em troca de, a cargo de, em direção a, em direcção a]

  # Determiners and pronouns.
  negativeQuantifier: [nenhum, nenhuma, nenhuns, nenhumas, ninguém, nada]
  # Says something of all or of few of a kind, so that a wider kind gives a wider claim.
  universal: [todo, toda, todos, todas, cada, qualquer, quaisquer, tudo, poucos, poucas, ambos, ambas, só, apenas,
    somente]
  # Says that the fact holds of few, so that a wider fact would say more.
  few: [poucos, poucas, só, apenas, somente]
  definite: [o, a, os, as]
  indefinite: [um, uma, uns, umas]
  personal: [eu, tu, ele, ela, nós, vós, eles, elas, você, vocês, mim, ti]
  demonstrative: [este, esta, estes, estas, esse, essa, esses, essas, aquele, aquela, aqueles, aquelas, isto, isso,
    aquilo]
  # A form of address, which says nothing of its bearer.
  courtesy: [sr, sr., sra, sra., senhor, senhora, dona, dom, d., dr, dr., dra, dra., seu]
  # Joined by a hyphen to a title, makes another title: "*ex*-ministra".
  prefix: [ex, vice, co, então, recém]
  # In the brackets after a name, stands before a date of birth, and one of death.
  birth: [nascido, nascida, nasceu, n.]
  death: [falecido, falecida, morto, morta, morreu, m.]

lemmas:
  modal: [poder, dever, parecer, precisar, necessitar, arriscar, possível, provável, improvável, ter de, ter que,
    haver de]
  copula: [ser, estar]
  # Takes an attribute, as a copula does.
  linking: [ser, estar, ficar, tornar, permanecer, continuar, parecer, virar]
  # With the word after it, makes one relation with the next verb: "*try and* repair".
  chaining: []
  # Never has a subject.
  existential: [haver, chover, nevar, tratar se, trovejar, amanhecer, anoitecer, cuidar se]
  # Says what happened with no complement, or with any one place or person: "viajou (para Recife) em maio".
  event: [nascer, morrer, falecer, viajar, chegar, partir, regressar, voltar, retornar, sair, fugir, mudar, emigrar,
    imigrar, casar, falar, conversar, discursar, subir, descer, cair, aumentar, diminuir, crescer, recuar, ocorrer,
    acontecer, decorrer, surgir, aparecer, desaparecer, estrear, reunir, embarcar, desembarcar, aterrar, pousar, voar,
    telefonar, votar, abrir, fechar, reabrir, encerrar, começar, iniciar, ganhar, vencer, perder]
  # Brings its subject on the scene, and so often stands before it: "*resta* uma dúvida".
  presenting: [restar, faltar, sobrar, chegar, vir, surgir, aparecer, existir, ocorrer, acontecer, nascer, morrer,
    falecer]
  # Has no subject when a clause, a time or the weather follows it: "*parece* que chove", "*faz* dois anos".
  impersonal: [parecer, bastar, convir, urgir, importar, acontecer, constar, faltar, fazer, valer, custar, caber,
    cumprir, restar, dar]

  # Verbs, nouns and adjectives that take a clause. The clause is someone's claim unless a list here says otherwise.
  # These can also follow what was said: "..., disse a treinadora".
  speech: [dizer, afirmar, declarar, contar, explicar, acrescentar, informar, anunciar, garantir, assegurar, comentar,
    observar, lembrar, recordar, responder, concluir, argumentar, alegar, defender, sustentar, admitir, reconhecer,
    confessar, revelar, adiantar, referir, sublinhar, salientar, frisar, destacar, ressaltar, avisar, alertar, advertir,
    escrever, relatar, noticiar, avaliar, prever, estimar, completar, resumir, justificar, esclarecer, reclamar,
    queixar, lamentar, criticar, acusar, denunciar, brincar, ironizar, desabafar, gritar, insistir, prometer, acreditar,
    achar, pensar, considerar, opinar, ponderar, apontar, indicar, sugerir, perguntar, questionar, indagar, falar,
    jurar, rebater, emendar, assinalar, realçar, reiterar, repetir, reforçar, enfatizar, confirmar, descrever, detalhar,
    disparar, retrucar, replicar, retorquir, exclamar, murmurar, sussurrar, resmungar, berrar, bradar, suspirar,
    prosseguir, rematar, finalizar, arrematar, atalhar, analisar, aconselhar, recomendar, protestar, testemunhar, depor,
    asseverar, aduzir, relembrar, sintetizar, exemplificar, ressalvar, calcular, comunicar, narrar, citar, mencionar,
    ler, tuitar, entender, julgar, crer]
  # The clause is true if the verb is stated: factive and implicative words.
  factive: [saber, lamentar, descobrir, perceber, aperceber, constatar, notar, esquecer, ignorar, provar, comprovar,
    demonstrar, verificar, acontecer, ocorrer, fazer, conseguir, fato, facto, verdade, pena, lamentável, evidente,
    óbvio]
  # Those of them whose negation casts doubt on the clause: "ninguém *provou* que", unlike "ninguém sabia que".
  implicative: [provar, comprovar, demonstrar, verificar, constatar, acontecer, ocorrer, fazer, conseguir, fato, facto, verdade, evidente, óbvio]
  denial: [negar, desmentir, refutar, contestar, rejeitar, descartar, impedir, evitar, fingir, falso, mentira,
    impossível]
  asking: [perguntar, questionar, indagar, interrogar]
  # The clause is wanted, feared or possible.
  wish: [querer, desejar, esperar, pedir, exigir, ordenar, mandar, recomendar, propor, permitir, deixar, autorizar,
    proibir, preferir, temer, recear, duvidar, sonhar, imaginar, supor, bastar, convir, preciso, necessário,
    possibilidade, hipótese, risco, esperança]
  # Brings the clause about or prevents it, and so is no source for it.
  causing: [impedir, evitar, permitir, deixar, fazer, bastar, convir, obrigar, implicar]
  # Its argument may not exist: "procura um técnico que fala alemão".
  seeking: [procurar, buscar, precisar de, necessitar de, pedir, exigir]
  # Forbids, lacks or rejects its argument, which therefore stays whole.
  privative: [proibir, vetar, impedir, evitar, banir, negar, recusar, rejeitar, suspender, cancelar, abolir, eliminar,
    excluir, dispensar, faltar, carecer, isentar, condenar, criticar, punir, limitar, restringir, vedar, interditar,
    desaconselhar]
  # The object does what the infinitive says: "obrigou a seguradora a pagar".
  objectControl: [obrigar, forçar, convencer, persuadir, convidar, autorizar, ajudar, levar, incentivar, estimular,
    aconselhar, ensinar, impedir, proibir, acusar, pedir, mandar, deixar, fazer, condenar, pressionar, convocar,
    desafiar]
  # With *como*, or the preposition listed, says how the object is seen, and not that it is seen:
  # "descreve o plano como um erro".
  ascribing: [chamar de, apelidar de, tachar de,
    ver, considerar, descrever, classificar, definir, encarar, apontar, tratar, ter, tomar, qualificar, identificar, reconhecer, interpretar, entender]
  # Its subject is often an event, and not a thing: "a ponte caiu, *causando* dois mortos".
  consequence: [causar, provocar, originar, gerar, resultar, levar, fazer, tornar, deixar, permitir, obrigar, forçar,
    dar, elevar, reduzir, aumentar, possibilitar, acarretar, ocasionar, totalizar]
  # So is that of a verb that says how something makes people feel.
  feeling: [irritar, surpreender, chocar, indignar, preocupar, agradar, assustar]

  # Said of a group and not of each member, so the coordination stays whole.
  collective: [casar, divorciar, separar, reunir, encontrar se, juntar, unir, fundir, misturar, combinar, comparar,
    confundir, ligar, conectar, opor, trocar, empatar, enfrentar se, defrontar, colidir, divergir, coincidir, discordar,
    concordar, conversar, namorar, brigar, disputar, competir, rivalizar, cooperar, partilhar, compartilhar, dividir,
    formar, compor, constituir, somar, totalizar, perfazer, alternar, equivaler, diferir, distinguir, conciliar,
    aproximar, associar, consistir, junto, juntos, juntas, conjuntamente, mutuamente, respectivamente, respetivamente,
    igual, diferente, semelhante, parecido, idêntico, compatível, incompatível, casado, amigo, irmão, sócio, vizinho,
    rival, parceiro, colega, casal, dupla, par, acordo, aliança, parceria, abraçar se, beijar se, classificar, agrupar,
    subdividir, repartir, oscilar, variar, intercalar, equilibrar, relacionar, articular, mesclar, cruzar, ladear,
    oposto, distinto, fazer de, formado, composto, constituído, dividido, integrar por]
  # A list of these says that each covers a part: "a bandeira é verde e vermelha".
  colour: [branco, preto, negro, vermelho, verde, azul, amarelo, laranja, roxo, castanho, marrom, cinzento, cinza,
    dourado, rosa]
  # A verb's lemma and a noun that make one relation: "fez parte do grupo".
  idiom: [fazer parte, fazer uso, fazer frente, fazer face, fazer referência, fazer questão, fazer falta, dar início,
    dar origem, dar lugar, dar conta, dar entrada, dar continuidade, dar cabo, dar ênfase, ter lugar, ter início,
    ter origem, ter acesso, ter direito, ter conhecimento, tomar parte, tomar conta, tomar posse, tomar conhecimento,
    pôr fim, pôr termo, abrir mão, abrir caminho, lançar mão, tirar partido, tirar proveito, prestar atenção,
    chamar atenção, dizer respeito, levar conta, levar consideração, levar cabo, ter conta, pôr causa, pôr risco,
    pôr prática, entrar vigor, entrar contato, entrar contacto, vir tona]
  # With a bare noun, says little without the complement that follows: "*deu* provimento ao recurso".
  light: [dar, fazer, ter, tomar, pôr, prestar, negar, pedir, abrir]
  # A verb and the preposition of a complement that it cannot do without, and that therefore acts as its object.
  governing: [levar a, caber a, depender de, consistir em, resultar em, resultar de, pertencer a, referir a,
    precisar de, gostar de, contar com, basear em, corresponder a, equivaler a, optar por, apontar para, dispor de,
    carecer de, morar em, viver em, residir em, ficar em, permanecer em, estar em, situar em, localizar em,
    encontrar em, trabalhar em, participar em, entrar em, transformar em]
  # A verb and the preposition of a complement that its object needs: "*pôs* o livro *na* mesa".
  placing: [pôr em, colocar em, meter em, transformar em, converter em, tornar em, dividir em, submeter a, levar a,
    trocar por, acusar de, atribuir a, dedicar a, deixar em, deixar de, manter em, ter em, comparar com, comparar a,
    confundir com, associar a, ligar a, equiparar a, privar de, dotar de, basear em, reduzir a, usar como,
    utilizar como, adotar como, adoptar como, apresentar como, eleger como, escolher como, passar em, passar a,
    passar para, tirar de, usar para, utilizar para, aproveitar para, pôr a, pôr sob, colocar a, colocar sob, ter por,
    deixar com]
  # Adjectives that say nothing without their complement.
  incomplete: [capaz, incapaz, igual, superior, inferior, equivalente, semelhante, parecido, idêntico, contrário,
    favorável, responsável, sujeito, disposto, propenso, relativo, referente, proveniente, oriundo, natural, próximo,
    anterior, posterior, dependente, composto, cheio, rico, compatível, alvo, longe, perto, prestes, situado,
    localizado, sediado, destinado, ligado, baseado, concebido, projetado, projectado, vocacionado, restrito, limitado]
  # Picks one out of a kind, so what defines the kind stays: "o primeiro navio que cruzou o canal".
  selective: [primeiro, segundo, terceiro, último, único, maior, menor, melhor, pior, principal, mesmo, mais]
  # Makes a noun's description untrue or unsure, so that no shorter form is given.
  nonFactual: [antigo, ex, suposto, alegado, presumível, falso, possível, provável, futuro, eventual, pretenso,
    potencial, fictício, imaginário]
  # A role that may stand before a name: "o ministro Ivo Sarmelo".
  title: [presidente, vice-presidente, ministro, ministra, primeiro-ministro, secretário, secretária, governador,
    governadora, prefeito, prefeita, senador, senadora, deputado, deputada, vereador, vereadora, juiz, juíza,
    procurador, embaixador, diretor, diretora, director, professor, professora, general, coronel, capitão, rei, rainha,
    príncipe, princesa, imperador, papa, bispo, padre, técnico, treinador, treinadora, advogado, advogada, escritor,
    escritora, cantor, cantora, ator, atriz, jornalista, economista, empresário, delegado, engenheiro, médico, médica,
    chanceler, líder, ex-presidente, primeira-ministra, directora, embaixadora, procuradora, promotor, promotora,
    desembargador, desembargadora, conselheiro, conselheira, relator, relatora, comissário, comissária, eurodeputado,
    eurodeputada, autarca, secretário-geral, diretor-geral, director-geral, procurador-geral, superintendente, reitor,
    reitora, marechal, almirante, brigadeiro, major, tenente, tenente-coronel, sargento, alferes, imperatriz, czar,
    duque, duquesa, conde, condessa, barão, marquês, infante, sultão, cardeal, arcebispo, pastor, frei, profeta, actor,
    actriz, poeta, poetisa, pintor, pintora, escultor, arquiteto, arquiteta, arquitecto, músico, compositor,
    compositora, maestro, pianista, guitarrista, baterista, baixista, tecladista, vocalista, violonista, saxofonista,
    soprano, tenor, rapper, produtor, produtora, cineasta, realizador, realizadora, apresentador, apresentadora,
    humorista, comediante, dramaturgo, romancista, fotógrafo, estilista, historiador, historiadora, filósofo, sociólogo,
    socióloga, antropólogo, psicólogo, psicóloga, cientista, físico, químico, biólogo, bióloga, matemático, astrónomo,
    astrônomo, empresária, engenheira, banqueiro, comerciante, publicitário, sindicalista, político, diplomata,
    ativista, activista, repórter, editor, piloto, árbitro, tenista, atleta, ciclista, nadador, zagueiro, goleiro,
    guarda-redes, avançado, médio, meia, volante, centroavante, artilheiro, selecionador, seleccionador, navegador,
    explorador, estudante]
  # People and things that a name may follow: "a filha *Inês*", "o rio *Mondego*".
  kin: [mulher, marido, esposa, esposo, filho, filha, pai, mãe, irmão, irmã, neto, neta, avô, avó, tio, tia, amigo,
    amiga, namorado, namorada, viúva, sucessor, fundador, fundadora, dono, dona, autor, autora, chefe, porta-voz,
    assessor, assessora, coordenador, coordenadora, gerente, candidato, candidata, jogador, atacante, comandante,
    responsável, especialista, analista, pesquisador, pesquisadora, investigador, investigadora, crítico, perito,
    sobrinho, sobrinha, primo, prima, cunhado, cunhada, genro, sogro, viúvo, companheiro, companheira, colega, sócio,
    sócia, herdeiro, herdeira, sucessora, antecessor, dirigente, administrador, administradora, consultor, consultora,
    proprietário, proprietária, criador, criadora, vencedor, vencedora, campeão, campeã, jogadora, membro, integrante,
    testemunha, réu, ré, vítima, aluno, aluna, morador, moradora, representante]
  # A body of people, which can hold a view: "para o *governo*, ...".
  institution: [governo, executivo, oposição, sindicato, partido, defesa, acusação, polícia, tribunal, câmara, comissão,
    ministério, associação, organização, entidade, empresa, banco, direção, direcção, diretoria, federação, conselho,
    maioria, ambientalista]
  kind: [rio, cidade, vila, ilha, empresa, agência, banco, grupo, banda, clube, partido, jornal, revista, filme, livro,
    romance, álbum, canção, programa, navio, furacão, satélite, companhia, editora, marca, série, peça, capital,
    gravadora, emissora, estatal, operadora, construtora, fabricante, seguradora, consultoria, multinacional,
    associação, organização, sindicato, telenovela, novela, seriado, single, disco, jogo, site, lago, vulcão, asteroide,
    sonda, município, aldeia]
  place: [estado, província, município, distrito, concelho, região, condado, departamento, cidade, vila, aldeia,
    freguesia, bairro, comuna, ilha, país, capital, território, zona]
  time: [ano, mês, semana, dia, hora, minuto, segundo, século, década, vez, tempo, época, altura, momento, período,
    manhã, tarde, noite, madrugada, verão, inverno, outono, primavera, janeiro, fevereiro, março, abril, maio, junho,
    julho, agosto, setembro, outubro, novembro, dezembro, domingo, segunda-feira, terça-feira, quarta-feira,
    quinta-feira, sexta-feira, sábado, ontem, hoje, amanhã, agora, atualmente, actualmente, trimestre, semestre,
    temporada, início, começo, final, fim, meados, véspera, idade, anteontem, data, fim-de-semana]
  month: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
  # Nouns that are empty without what follows: "a maioria dos sócios".
  quantity: [maioria, minoria, parte, metade, terço, quarto, resto, número, quantidade, total, série, conjunto, grupo,
    tipo, espécie, forma, milhão, bilhão, milhar, centena, dezena, dúzia, cento, porcentagem, percentagem, falta,
    ausência, variedade, par, membro, valor, nível]
  # The clause after it says how or why, and the noun is no complement of that clause: "a *forma* como fugiu".
  way: [forma, maneira, modo, jeito, razão, motivo, vez]

  # Learned by scripts/valency.ts, which writes these lists anew. docs/rules.md names the texts.
  # A verb, and a preposition that follows it in half or more of its uses with no object.
  prepositional: [abrir para, acordar com, acreditar em, adaptar a, adequar a, aderir a, afastar de, alertar para,
    apaixonar por, apelar a, apoiar em, apontar para, apostar em, apresentar em, aproveitar de, aproximar de,
    ascender a, assinar com, assistir a, atender a, atuar em, basear em, bater em, caber a, candidatar a, carecer de,
    casar com, chamar de, chegar a, coincidir com, colaborar com, comparecer a, competir com, concentrar em,
    concorrer a, confundir com, consistir em, constituir em, contar com, contrastar com, contribuir para, conversar com,
    converter em, corresponder a, cuidar de, decidir por, dedicar a, deparar com, depender de, derivar de, desaguar em,
    desembarcar em, desembocar em, desistir de, desmembrar de, despontar como, destinar a, dever a, dispor de, elevar a,
    emancipar de, embarcar em, encerrar em, entrar em, envolver em, escapar de, estabelecer em, estrear em, estudar em,
    exilar em, falecer em, fechar em, figurar em, filiar a, fixar em, focar em, fugir de, gostar de, ingressar em,
    inscrever em, inserir em, insistir em, instalar em, integrar a, interessar por, interferir em, intervir em,
    investir em, juntar a, lembrar de, levar a, licenciar em, lidar com, ligar a, limitar a, limitar com, localizar em,
    mergulhar em, mexer em, morar em, mudar para, nascer em, olhar para, operar em, optar por, originar de,
    participar de, pedir a, pensar em, permanecer em, pertencer a, precisar de, preocupar com, proceder a, recorrer a,
    referir a, regressar a, remeter a, renunciar a, residir em, resistir a, responder a, resultar em, retirar de,
    retornar a, saber de, sair de, separar de, situar em, sofrer com, submeter a, suceder a, tocar em, transferir para,
    transformar em, tratar de, trocar de, unir a, usufruir de, viver em, voltar a]
  # Has an object or a clause in four of five active uses.
  transitive: [abandonar, abastecer, abordar, abranger, abrangir, abraçar, abrigar, abrir, acessar, achar, acolher,
    acompanhar, aconselhar, acumular, acusar, administrar, admitir, adorar, adotar, adquirir, afastar, afetar, afirmar,
    agredir, alcançar, alegar, alimentar, alterar, amar, ameaçar, ampliar, analisar, anexar, anotar, antecipar,
    anunciar, apagar, aplicar, apoiar, apontar, apresentar, aprovar, aproveitar, argumentar, arrecadar, assassinar,
    assegurar, assumir, atingir, atrair, atrasar, atravessar, atribuir, autorizar, avaliar, avisar, banhar, barrar,
    batizar, bloquear, buscar, cancelar, captar, cassar, causar, celebrar, chamar, chefiar, citar, classificar, cobrir,
    colocar, comandar, combater, comemorar, comercializar, cometer, comparar, completar, compor, comprar, compreender,
    comprovar, conceder, concentrar, condenar, conferir, confessar, confirmar, conhecer, conquistar, conseguir,
    considerar, consolidar, constituir, construir, consultar, consumir, contemplar, conter, contestar, contrariar,
    contratar, controlar, convencer, convidar, convocar, coordenar, coroar, corrigir, cortar, costumar, crer, criar,
    criticar, cultivar, cumprir, dar, decidir, decretar, dedicar, defender, definir, defrontar, deixar, demitir,
    demonstrar, denunciar, derrotar, derrubar, descartar, descobrir, descrever, desempenhar, desencadear, desenvolver,
    designar, destacar, destruir, detectar, deter, determinar, dever, devolver, dificultar, discutir, dispensar,
    disponibilizar, disputar, distribuir, ditar, dividir, divulgar, dizer, doar, editar, elaborar, eleger, elevar,
    eliminar, elogiar, emitir, empregar, encaminhar, encarar, encontrar, enfraquecer, enfrentar, enganar, englobar,
    ensinar, entender, entregar, enviar, envolver, enxergar, erguer, escalar, esclarecer, escolher, estabelecer,
    estender, estimar, estimular, evitar, excluir, executar, exercer, exibir, exigir, expandir, experimentar, explorar,
    expressar, expulsar, facilitar, favorecer, fazer, firmar, fixar, formar, fornecer, forçar, frequentar, fundar,
    ganhar, garantir, gerar, governar, gravar, guardar, habitar, herdar, homenagear, ilustrar, imaginar, impedir,
    implantar, implicar, impor, inaugurar, incentivar, incluir, incorporar, indicar, influenciar, informar, iniciar,
    inserir, inspirar, instalar, instituir, integrar, interpretar, interromper, introduzir, invadir, investigar, juntar,
    justificar, lamentar, lançar, lembrar, levantar, levar, liberar, liderar, ligar, mandar, manifestar, manter, marcar,
    matar, medir, mencionar, misturar, montar, mostrar, movimentar, namorar, negar, nomear, notar, obrigar, obter,
    ocupar, oferecer, oficializar, ordenar, organizar, orientar, ostentar, outorgar, ouvir, parecer, pedir, perceber,
    percorrer, permitir, planejar, poder, possibilitar, possuir, praticar, preencher, preferir, prejudicar, prender,
    preocupar, preparar, preservar, presidir, prestar, pretender, prever, privilegiar, processar, proclamar, procurar,
    produzir, proibir, prometer, promover, propor, proporcionar, protagonizar, proteger, provar, provocar, publicar,
    puxar, pôr, quebrar, querer, questionar, raer, realizar, receber, recolher, recomendar, reconhecer, recrutar,
    recusar, reduzir, reflectir, refletir, reformar, reforçar, registar, registrar, reivindicar, rejeitar, relatar,
    relembrar, render, renovar, repetir, representar, rescindir, resgatar, resolver, respeitar, ressaltar, retirar,
    retomar, retransmitir, reunir, revelar, rever, reverter, romper, roubar, saber, salvar, sediar, segurar, selecionar,
    sentir, separar, significar, solicitar, soltar, solucionar, somar, sublinhar, substituir, sugerir, superar, supor,
    suspender, sustentar, temer, tender, tentar, ter, testar, tirar, tomar, tornar, totalizar, traduzir, transferir,
    transformar, transmitir, trazer, ultrapassar, unir, usar, utilizar, valorizar, vender, verificar, vestir, violar,
    virar, visar, visitar]
  # Is not in that list, but has an object or a clause in over half, and a noun as its object in two of five.
  oftenTransitive: [abalar, absorver, aceitar, acelerar, acertar, adiar, adicionar, adoptar, afectar, agendar,
    agradecer, aguardar, albergar, aliviar, angariar, anular, apreciar, aprofundar, aproximar, apurar, aquecer,
    arrancar, arranjar, arrastar, arrumar, articular, assentar, assinalar, assinar, associar, atacar, atender, atenuar,
    atrapalhar, aumentar, baixar, banir, bater, calcular, capturar, caracterizar, carregar, ceder, checar, cobrar,
    colar, comentar, comer, complementar, complicar, comportar, comprometer, conceber, concretizar, condicionar,
    conduzir, conectar, configurar, confundir, converter, creditar, cruzar, culpar, cumprimentar, cursar, curtir,
    custar, debater, delimitar, depositar, desafiar, desbloquear, desconhecer, desconsiderar, desfazer, desmembrar,
    desmentir, despachar, despertar, desprezar, destinar, desvalorizar, diferenciar, diminuir, dirigir, diversificar,
    dominar, dotar, edificar, emancipar, emplacar, empolgar, empreender, emprestar, empurrar, encabeçar, encerrar,
    encorajar, enriquecer, enterrar, entrevistar, envenenar, esconder, escrever, esgotar, esquecer, esquentar, estuprar,
    evidenciar, evocar, exemplificar, explodir, expor, exportar, extinguir, extrapolar, fabricar, fechar, ferir, filmar,
    financiar, formalizar, fortalecer, frear, gastar, gerir, hospedar, identificar, ignorar, importar, imprimir,
    incomodar, induzir, insinuar, insultar, intensificar, intercalar, interligar, inventar, inviabilizar, irritar,
    julgar, jurar, lavar, leccionar, ler, limitar, limpar, localizar, melhorar, merecer, meter, minimizar, ministrar,
    modernizar, monitorar, motivar, mover, mudar, navegar, negligenciar, negociar, nutrir, ocasionar, originar, pagar,
    partilhar, patrocinar, pegar, perder, perfazer, pertenciar, pesar, pesquisar, pintar, pisar, plantar, postar,
    premiar, priorizar, proferir, projetar, propiciar, qualificar, reafirmar, realçar, reconquistar, reconstruir,
    recuperar, reescrever, reformular, regravar, regulamentar, regularizar, relançar, renomear, repartir, repassar,
    reprimir, reproduzir, requerer, reservar, restabelecer, restaurar, restringir, resumir, retratar, revisar, revogar,
    sancionar, satisfazer, saudar, seduzir, seguir, simular, sinalizar, socorrer, sofrer, submeter, suplantar, suportar,
    surpreender, testemunhar, trair, transportar, travar, traçar, trocar, vacinar, validar, vazar, vencer, ver, vetar,
    viabilizar, vislumbrar]
  # Has a noun as its object in at most one of eight, and seldom a clause.
  intransitive: [acontecer, acordar, actuar, aderir, agir, andar, aparecer, apelar, aportar, atuar, avançar, bastar,
    brigar, brincar, caber, cair, carecer, chorar, colaborar, comparecer, competir, concorrer, consistir, contrastar,
    contribuir, conversar, corresponder, crescer, cuidar, dançar, decorrer, depender, desaguar, desaparecer, descer,
    desembocar, desistir, despontar, dispor, dormir, embarcar, emigrar, entrar, errar, evoluir, existir, falecer,
    figurar, fugir, fumar, funcionar, ingressar, insistir, interferir, intervir, ir, lidar, lutar, marchar, mentir,
    mexer, morar, morrer, nascer, ocorrer, participar, partir, pescar, proceder, protestar, pular, reagir, recair,
    recorrer, regressar, reinar, remontar, residir, resistir, respirar, resultar, retornar, rir, sair, sobreviver,
    surgir, telefonar, trabalhar, usufruir, variar, viajar, vigorar, voar, votar]
  # With a reflexive, has a subject before it in two of five uses, so that the reflexive is not impersonal: "casou-se".
  pronominal: [abrir, achar, apresentar, aproximar, basear, candidatar, cansar, caracterizar, casar, chamar, colocar,
    completar, comunicar, concentrar, configurar, confundir, consagrar, consolidar, constituir, converter, dar, decidir,
    dedicar, deparar, desenvolver, desmembrar, destacar, destinar, dever, dividir, eleger, elevar, emancipar, encerrar,
    encontrar, envolver, esforçar, espalhar, estabelecer, estender, fazer, firmar, fixar, formar, fundir, iniciar,
    inscrever, inserir, instalar, juntar, licenciar, ligar, limitar, localizar, manifestar, manter, mostrar, mudar,
    originar, passar, pronunciar, queixar, recusar, referir, repetir, retirar, reunir, sentir, separar, situar,
    submeter, suicidar, tornar, transferir, transformar, unir, ver, voltar]

# For parses with no lemmas or features: a verb's ending or whole form, its possible lemmas and its features.
inflections:
  -ar: [-ar, Infinitive]
  -er: [-er, Infinitive]
  -ir: [-ir, Infinitive]
  -ando: [-ar, Gerund]
  -endo: [-er, Gerund]
  -indo: [-ir, Gerund]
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
  -am: [-ar, Finite Present Third Plural]
  -em: [-er -ir, Finite Present Third Plural]
  -ou: [-ar, Finite Past Third Singular]
  -eu: [-er, Finite Past Third Singular]
  -iu: [-ir, Finite Past Third Singular]
  -aram: [-ar, Finite Past Third Plural]
  -eram: [-er -erar, Finite Third Plural]
  -iram: [-ir, Finite Past Third Plural]
  -ava: [-ar, Finite Past Singular]
  -avam: [-ar, Finite Past Third Plural]
  -ia: [-er -ir -iar, Finite Singular]
  -iam: [-er -ir -iar, Finite Third Plural]
  -ei: [-ar, Finite First Singular]
  -i: [-er -ir, Finite First Singular]
  -ai: [-air, Finite Third Singular]
  -ui: [-uir, Finite Singular]
  -amos: [-ar, Finite First Plural]
  -emos: [-er, Finite First Plural]
  -imos: [-ir, Finite First Plural]
  -rá: [-r, Finite Future Third Singular]
  -rão: [-r, Finite Future Third Plural]
  -aria: [-ar, Finite Conditional Singular]
  -eria: [-er, Finite Conditional Singular]
  -iria: [-ir, Finite Conditional Singular]
  -riam: [-r, Finite Conditional Third Plural]
  -sse: [-r, Finite Subjunctive Past Singular]
  -ssem: [-r, Finite Subjunctive Past Third Plural]
  é: [ser, Finite Present Third Singular]
  são: [ser, Finite Present Third Plural]
  foi: [ser, Finite Past Third Singular]
  foram: [ser, Finite Past Third Plural]
  era: [ser, Finite Past Singular]
  eram: [ser, Finite Past Third Plural]
  está: [estar, Finite Present Third Singular]
  estão: [estar, Finite Present Third Plural]
  há: [haver, Finite Present Third Singular]
  houve: [haver, Finite Past Third Singular]
  tem: [ter, Finite Present Third Singular]
  têm: [ter, Finite Present Third Plural]
  teve: [ter, Finite Past Third Singular]
  vai: [ir, Finite Present Third Singular]
  vão: [ir, Finite Present Third Plural]
  iria: [ir, Finite Conditional Singular]
  diz: [dizer, Finite Present Third Singular]
  disse: [dizer, Finite Past Singular]
  disseram: [dizer, Finite Past Third Plural]
  faz: [fazer, Finite Present Third Singular]
  fez: [fazer, Finite Past Third Singular]
  feito: [fazer, Participle Masculine Singular]
  feita: [fazer, Participle Feminine Singular]
  deu: [dar, Finite Past Third Singular]
  quer: [querer, Finite Present Third Singular]
  queria: [querer, Finite Past Singular]
  soube: [saber, Finite Past Singular]
  pôde: [poder, Finite Past Third Singular]
  possa: [poder, Finite Subjunctive Singular]
