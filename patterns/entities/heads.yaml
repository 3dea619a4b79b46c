# Trigger words that open a name and tell its class: "Universidade de Évora", "Rio Tejo".
ORGANIZACAO/ADMINISTRACAO: [governo, ministério, ministérios, secretaria, câmara, prefeitura, assembleia, assembléia, parlamento, senado,
  junta, tribunal, supremo, procuradoria, presidência, direcção-geral, direção-geral, administração, executivo, estado, estado-maior,
  gabinete, embaixada, consulado, conselho, comissão, autarquia, município, receita, exército, marinha, forças, força, polícia, guarda,
  delegacia, coroa, justiça, fisco, tesouro, nações]
ORGANIZACAO/INSTITUICAO: [universidade, faculdade, escola, colégio, liceu, instituto, academia, associação, fundação, federação,
  confederação, sindicato, partido, organização, união, sociedade, centro, departamento, laboratório, núcleo, comité, comitê, agência,
  autoridade, ordem, igreja, clube, movimento, frente, aliança, secção, seção, serviço, serviços, direcção, direção, divisão, unidade,
  conservatório, observatório, arquivo, biblioteca, comunidade, fundo, cooperativa, misericórdia, reitoria, diocese, paróquia, bloco,
  coordenação, coordenadoria, superintendência, inspecção, university, institute, college, school, association, society, academy,
  foundation, council, center, department, agency]
ORGANIZACAO/EMPRESA: [banco, companhia, empresa, editora, editorial, edições, grupo, caixa, rádio, rede, tv, indústrias, construtora,
  livraria, bolsa, fábrica, transportes, bank, records, company, corporation, corp, inc, inc., ltd, ltd., lda, lda., ltda, ltda., s.a., s.a,
  s/a, airlines, airways, motors, systems, software, press, group, telecom, seguros, produções]
PESSOA/GRUPOMEMBRO: [banda, orquestra, coro, quarteto, trio, selecção, seleção, equipa, equipe, team, fc, f.c., sporting, atlético,
  desportivo, grêmio, united, band, tuna, rancho]
PESSOA/INDIVIDUAL: [deus, cristo, virgem]
LOCAL/HUMANO/RUA: [rua, r., avenida, av., av, praça, largo, travessa, alameda, estrada, rodovia, calçada, beco, auto-estrada, rotunda,
  praceta, street, avenue, road, square]
LOCAL/HUMANO/CONSTRUCAO: [teatro, museu, hospital, hotel, palácio, castelo, estádio, aeroporto, estação, ponte, torre, catedral, basílica,
  capela, mosteiro, convento, santuário, sé, templo, pavilhão, auditório, edifício, casa, casino, cassino, cine, galeria, parque,
  jardim, mercado, shopping, restaurante, café, bar, quinta, herdade, fazenda, forte, fortaleza, coliseu, memorial, barragem, campus,
  sala, salão, ginásio, autódromo, cemitério, pousada, paço, anfiteatro, complexo, terminal, hall]
LOCAL/HUMANO/DIVISAO: [vila, cidade, bairro, distrito, concelho, freguesia, província, condado, aldeia]
LOCAL/HUMANO/REGIAO: [região, zona, norte, sul, leste, oeste, nordeste, sudeste, noroeste, sudoeste, centro-oeste, oriente, ocidente]
LOCAL/HUMANO/PAIS: [reino, império]
LOCAL/FISICO/AGUACURSO: [rio, ribeira, ribeirão, córrego, cataratas, river]
LOCAL/FISICO/AGUAMASSA: [mar, oceano, lago, lagoa, baía, golfo, estreito, canal, albufeira]
LOCAL/FISICO/RELEVO: [serra, monte, montes, pico, morro, cordilheira, vale, planalto, chapada, montanhas]
LOCAL/FISICO/ILHA: [ilha, ilhas, arquipélago]
LOCAL/FISICO/REGIAO: [península, deserto, floresta, mata, praia, cabo, bacia, delta]
LOCAL/VIRTUAL/COMSOCIAL: [jornal, diário, revista, gazeta, folha, correio, boletim, semanário, times, post, news, journal, magazine]
ACONTECIMENTO/ORGANIZADO: [festival, congresso, conferência, encontro, seminário, simpósio, colóquio, jornadas, fórum, feira, exposição,
  mostra, bienal, campeonato, taça, copa, torneio, liga, jogos, olimpíadas, olimpíada, mundial, open, rali, rally, volta, tour, maratona,
  festa, festas, semana, cimeira, cúpula, concurso, troféu, expo, euro, carnaval, concílio, gala, workshop, cup, eleições]
ACONTECIMENTO/EFEMERIDE: [guerra, guerras, batalha, revolução, revolta, independência, restauração, golpe, massacre, crise, queda, cerco,
  descobrimentos, holocausto, cruzada, invasão, proclamação, inconfidência, dia]
OBRA/PLANO: [lei, decreto, decreto-lei, portaria, despacho, resolução, directiva, diretiva, regulamento, código, constituição, estatuto,
  estatutos, tratado, acordo, protocolo, convenção, pacto, carta, declaração, plano, programa, projecto, projeto, orçamento, medida,
  emenda, regimento, norma, circular, decisão, operação, quadro, acto, ato]
OBRA/REPRODUZIDA: [livro, dicionário, gramática, enciclopédia, manual, guia, memórias, crónica, crônica, ensaio, bíblia, evangelho,
  sinfonia, canção, hino, poemas, contos, cartas, relatório, antologia]
OBRA/ARTE: [monumento, estátua, retrato]
ABSTRACCAO/DISCIPLINA: [engenharia, medicina, direito, economia, filosofia, história, geografia, matemática, física, química, biologia,
  psicologia, sociologia, antropologia, literatura, letras, linguística, lingüística, arquitectura, arquitetura, informática, ciência, ciências,
  educação, gestão, artes, arte, música, teologia, astronomia, geologia, estatística, teoria, língua, tecnologia, tecnologias, comunicação,
  saúde, cultura, ensino, marketing, turismo, jornalismo, design, cristianismo, islão, islamismo, judaísmo, budismo, catolicismo,
  protestantismo, socialismo, comunismo, romantismo, modernismo, barroco, renascimento, iluminismo, reforma, fórmula, jazz, rock, blues,
  português, inglês, francês, latim, grego, curso, mestrado, licenciatura, desporto, ambiente, agricultura]
ABSTRACCAO/ESTADO: [síndrome, síndroma, doença, mal, sida, aids]
COISA/CLASSE: [cd, dvd, cd-rom, pc, lp, ep, sms, gps, sistema, windows, linux]
COISA/SUBSTANCIA: [dna, adn, vitamina, ácido]
OUTRO: [prémio, prêmio, medalha, nobel, óscar, oscar, idade]
