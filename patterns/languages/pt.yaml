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

# Words that a triple may hold though its sentence does not.
supplied: {is: é, are: são, has: tem, have: têm, of: de, in: em, I: eu, you: tu, he: ele, we: nós, youAll: vós,
  they: eles}

forms:
  # Function words that no other list has. They tell the sentence's language.
  common: [com, por, sobre, até, desde, durante, após, contra, sob, perante, do, da, dos, das, no, na, nos, nas, ao,
    aos, à, às, pelo, pela, pelos, pelas, num, numa, é, são, foi, foram, era, eram, ser, sido, sendo, será, serão,
    seria, seja, sejam, fosse, for, sou, somos, está, estão, estava, estavam, estar, estou, esteve, tem, têm, tinha,
    tinham, ter, teria, tenha, havia, há, vai, vão, vou, vamos, irá, seu, sua, seus, suas, meu, minha, meus, minhas,
    nosso, nossa, nossos, nossas, outro, outra, outros, outras, mesmo, mesma, muito, muita, muitos, muitas, alguns,
    algumas, algum, alguma, vários, várias, algo, alguém, mais, menos, porque, embora, enquanto, pois, hoje, ontem,
    agora, depois, bem, pode, podem, deve, devem, ante, baixo, mediante, si]

  # Adverbs. Those of the first five lists stay in the relation, since the fact changes without them.
  negation: [não, nao, nunca, jamais, nem, tampouco, sequer]
  # Looks like negation and is none.
  notOnly: [não só, não apenas, não somente, não obstante]
  # Makes the fact modal.
  hedge: [a o que tudo indica, ao que tudo indica, a o que parece, ao que parece,
    talvez, provavelmente, possivelmente, eventualmente, porventura, quiçá, dificilmente, aparentemente,
    presumivelmente, potencialmente, hipoteticamente, teoricamente, oxalá, idealmente]
  # Makes the fact someone's claim.
  hearsay: [supostamente, alegadamente, pretensamente]
  limiter: [quase, mal, raramente, pouco, praticamente, só, apenas, somente, parcialmente, falsamente, erradamente,
    erroneamente, equivocadamente, menos]
  # A degree that is measured by what follows: "*demasiado* grande para entrar".
  excess: [demasiado, demais, tão, suficientemente]
  # Links the sentence to another, and is never part of a fact.
  connective: [porém, contudo, todavia, entretanto, portanto, assim, aliás, afinal, então, também, ainda, já, inclusive,
    enfim, logo, pois, aí, daí, até, mesmo, além disso, além de isso, por exemplo, por isso, por isto, em o entanto,
    no entanto, por outro lado, por um lado, por sua vez, por seu lado, de fato, de facto, em a verdade, com efeito,
    ou seja, isto é, por fim, em suma, apesar de isso, de esse modo, de este modo, de essa forma, de esta forma,
    como resultado, em qualquer caso, em todo o caso, de qualquer forma, por outras palavras, em outras palavras,
    por conseguinte, consequentemente, infelizmente, felizmente, naturalmente, assim por diante, mais uma vez, em geral, a o menos, por o menos, de qualquer maneira, por o seu lado, por a sua parte, por o contrário, a o contrário, em resumo, a propósito, de toda maneira, de todo modo, de qualquer modo, em lugar de isso, em vez de isso, a partir de aí, com isso]

  # Unstressed pronouns, which belong to the verb.
  clitic: [me, te, se, lhe, lhes, nos, vos, o, a, os, as, lo, la, los, las, no, na, nas, -se, -me, -lhe]
  reflexive: [se, -se]

  # What introduces an adverbial clause or a complement.
  condition: [se, caso, contanto que, a menos que, a não ser que, salvo se, exceto se, excepto se, mesmo que, mesmo se,
    só se, em caso de, em o caso de, no caso de, em a hipótese de, supondo que, com a condição de, sob a condição de]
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
    em a visão de, em o entender de, em as palavras de]
  # Those of them that mean "depending on", unless a comma sets them off: "varia *conforme* o pacote".
  accordance: [conforme, consoante]
  # Names who says so only before a person at the head of the sentence: "Para Alda Pervim, ...".
  viewpoint: [para]
  interrogative: [se, quem, qual, quais, quando, onde, como, quanto, quanta, quantos, quantas, por que, porquê, o que]
  complementiser: [que, de que]

  relative: [que, quem, qual, quais]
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
  definite: [o, a, os, as]
  indefinite: [um, uma, uns, umas]
  personal: [eu, tu, ele, ela, nós, vós, eles, elas, você, vocês, mim, ti]
  demonstrative: [este, esta, estes, estas, esse, essa, esses, essas, aquele, aquela, aqueles, aquelas, isto, isso,
    aquilo]
  # A form of address, which says nothing of its bearer.
  courtesy: [sr, sr., sra, sra., senhor, senhora, dona, dom, d., dr, dr., dra, dra., seu]

lemmas:
  modal: [poder, dever, parecer, precisar, necessitar, arriscar, possível, provável, improvável, ter de, ter que,
    haver de]
  copula: [ser, estar]
  # Takes an attribute, as a copula does.
  linking: [ser, estar, ficar, tornar, permanecer, continuar, parecer, virar]
  # Never has a subject.
  existential: [haver, chover, nevar, tratar se]

  # Verbs, nouns and adjectives that take a clause. The clause is someone's claim unless a list here says otherwise.
  # These can also follow what was said: "..., disse a treinadora".
  speech: [dizer, afirmar, declarar, contar, explicar, acrescentar, informar, anunciar, garantir, assegurar, comentar,
    observar, lembrar, recordar, responder, concluir, argumentar, alegar, defender, sustentar, admitir, reconhecer,
    confessar, revelar, adiantar, referir, sublinhar, salientar, frisar, destacar, ressaltar, avisar, alertar, advertir,
    escrever, relatar, noticiar, avaliar, prever, estimar, completar, resumir, justificar, esclarecer, reclamar,
    queixar, lamentar, criticar, acusar, denunciar, brincar, ironizar, desabafar, gritar, insistir, prometer, acreditar,
    achar, pensar, considerar, opinar, ponderar, apontar, indicar, sugerir, perguntar, questionar, indagar, falar,
    jurar, rebater, emendar]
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
  privative: [proibir, vetar, impedir, evitar, banir, negar, recusar, rejeitar, suspender, cancelar, abolir, eliminar, excluir, dispensar, faltar, carecer, isentar, condenar, criticar, punir, limitar, restringir]
  # The object does what the infinitive says: "obrigou a seguradora a pagar".
  objectControl: [obrigar, forçar, convencer, persuadir, convidar, autorizar, ajudar, levar, incentivar, estimular,
    aconselhar, ensinar, impedir, proibir, acusar, pedir, mandar, deixar, fazer, condenar, pressionar, convocar,
    desafiar]
  # With *como*, or the preposition listed, says how the object is seen, and not that it is seen: "descreve o plano como um erro".
  ascribing: [chamar de, apelidar de, tachar de,
    ver, considerar, descrever, classificar, definir, encarar, apontar, tratar, ter, tomar, qualificar, identificar, reconhecer, interpretar, entender]
  consequence: []

  # Said of a group and not of each member, so the coordination stays whole.
  collective: [casar, divorciar, separar, reunir, encontrar se, juntar, unir, fundir, misturar, combinar, comparar,
    confundir, ligar, conectar, opor, trocar, empatar, enfrentar se, defrontar, colidir, divergir, coincidir, discordar,
    concordar, conversar, namorar, brigar, disputar, competir, rivalizar, cooperar, partilhar, compartilhar, dividir,
    formar, compor, constituir, somar, totalizar, perfazer, alternar, equivaler, diferir, distinguir, conciliar,
    aproximar, associar, consistir, junto, juntos, juntas, conjuntamente, mutuamente, respectivamente, respetivamente,
    igual, diferente, semelhante, parecido, idêntico, compatível, incompatível, casado, amigo, irmão, sócio, vizinho,
    rival, parceiro, colega, casal, dupla, par, acordo, aliança, parceria, travar, bicar se, abraçar se, beijar se]
  # A verb's lemma and a noun that make one relation: "fez parte do grupo".
  idiom: [fazer parte, fazer uso, fazer frente, fazer face, fazer referência, fazer questão, fazer falta, dar início,
    dar origem, dar lugar, dar conta, dar entrada, dar continuidade, dar cabo, dar ênfase, ter lugar, ter início,
    ter origem, ter acesso, ter direito, ter conhecimento, tomar parte, tomar conta, tomar posse, tomar conhecimento,
    pôr fim, pôr termo, abrir mão, abrir caminho, lançar mão, tirar partido, tirar proveito, prestar atenção,
    chamar atenção, dizer respeito, levar conta, levar consideração, levar cabo, ter conta, pôr causa, pôr risco,
    pôr prática, entrar vigor, entrar contato, entrar contacto, vir tona]
  # A verb and the preposition of a complement that it cannot do without, and that therefore acts as its object.
  governing: [levar a, caber a, depender de, consistir em, resultar em, resultar de, pertencer a, referir a, precisar de, gostar de, contar com, basear em, corresponder a, equivaler a, optar por, apontar para, dispor de, carecer de]
  # Adjectives that say nothing without their complement.
  incomplete: [capaz, incapaz, igual, superior, inferior, equivalente, semelhante, parecido, idêntico, contrário,
    favorável, responsável, sujeito, disposto, propenso, relativo, referente, proveniente, oriundo, natural, próximo,
    anterior, posterior, dependente, composto, cheio, rico, compatível, alvo, longe, perto, prestes, situado, localizado, sediado, destinado, ligado, baseado]
  # Picks one out of a kind, so what defines the kind stays: "o primeiro navio que cruzou o canal".
  selective: [primeiro, segundo, terceiro, último, único, maior, menor, melhor, pior, principal, mesmo, mais]
  # Makes a noun's description untrue or unsure, so that no shorter form is given.
  nonFactual: [antigo, ex, suposto, alegado, presumível, falso, possível, provável, futuro, eventual, pretenso,
    potencial, brinquedo, mentira]
  # A role that may stand before a name: "o ministro Ivo Sarmelo".
  title: [presidente, vice-presidente, ministro, ministra, primeiro-ministro, secretário, secretária, governador,
    governadora, prefeito, prefeita, senador, senadora, deputado, deputada, vereador, vereadora, juiz, juíza,
    procurador, embaixador, diretor, diretora, director, professor, professora, general, coronel, capitão, rei, rainha,
    príncipe, princesa, imperador, papa, bispo, padre, técnico, treinador, treinadora, advogado, advogada, escritor,
    escritora, cantor, cantora, ator, atriz, jornalista, economista, empresário, delegado, engenheiro, médico, médica,
    chanceler, líder]
  # People and things that a name may follow: "a filha *Inês*", "o rio *Mondego*".
  kin: [mulher, marido, esposa, esposo, filho, filha, pai, mãe, irmão, irmã, neto, neta, avô, avó, tio, tia, amigo, amiga, namorado, namorada, viúva, sucessor, fundador, fundadora, dono, dona, autor, autora, chefe, porta-voz, assessor, assessora, coordenador, coordenadora, gerente, candidato, candidata, jogador, atacante, comandante, responsável, especialista, analista, pesquisador, pesquisadora, investigador, investigadora, crítico, perito]
  kind: [rio, cidade, vila, ilha, empresa, agência, banco, grupo, banda, clube, partido, jornal, revista, filme, livro, romance, álbum, canção, programa, navio, furacão, satélite, companhia, editora, marca, série, peça, capital]
  place: [estado, província, município, distrito, concelho, região, condado, departamento, cidade, vila, aldeia, freguesia, bairro, comuna, ilha]
  time: [ano, mês, semana, dia, hora, minuto, segundo, século, década, vez, tempo, época, altura, momento, período,
    manhã, tarde, noite, madrugada, verão, inverno, outono, primavera, janeiro, fevereiro, março, abril, maio, junho,
    julho, agosto, setembro, outubro, novembro, dezembro, domingo, segunda-feira, terça-feira, quarta-feira,
    quinta-feira, sexta-feira, sábado, ontem, hoje, amanhã, agora, atualmente, actualmente]
  # Nouns that are empty without what follows: "a maioria dos sócios".
  quantity: [maioria, minoria, parte, metade, terço, quarto, resto, número, quantidade, total, série, conjunto, grupo,
    tipo, espécie, forma, milhão, bilhão, milhar, centena, dezena, dúzia, cento, porcentagem, percentagem, falta,
    ausência, variedade, par, membro, valor, nível]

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
