# Trigger words beside a name. In lower case, the words of heads.yaml also count: "a serra da Estrela".
# `bare` words stand next to the name ("a cantora X"); `linked` words may also reach it through "de" ("a cidade de X").
bare:
  PESSOA/INDIVIDUAL: [escritor, escritora, poeta, poetisa, autor, autora, cantor, cantora, actor, ator, actriz, atriz, músico, compositor,
    pintor, pintora, escultor, artista, realizador, cineasta, fotógrafo, jornalista, repórter, crítico, filósofo, historiador, cientista,
    investigador, investigadora, pesquisador, pesquisadora, economista, sociólogo, físico, médico, médica, advogado, advogada, empresário,
    jogador, jogadora, treinador, técnico, atacante, avançado, médio, defesa, goleiro, guarda-redes, árbitro, piloto, atleta, tenista, ciclista,
    líder, candidato, candidata, dirigente, ditador, guitarrista, baterista, baixista, vocalista, pianista, maestro, produtor, analista,
    pai, mãe, filho, filha, irmão, marido, mulher, esposa, amigo, amiga, colega, primo, neto, sobrinho, personagem, apóstolo, profeta,
    disse, afirmou, declarou, explicou, acrescentou, referiu, sublinhou, diz, afirma, explica, conta, contou, nasceu, morreu, faleceu, casou]
  PESSOA/GRUPOMEMBRO: [banda, duo, dupla, conjunto, tribo, família, índios]
  ORGANIZACAO/EMPRESA: [firma, multinacional, fabricante, operadora, gravadora, construtora, montadora, estatal, seguradora, consultora,
    produtora, distribuidora, emissora, selo, holding, subsidiária, agência, marca]
  OBRA/REPRODUZIDA: [filme, romance, álbum, disco, single, música, tema, poema, conto, peça, obra, novela, telenovela, série, ópera,
    documentário, curta-metragem, longa-metragem, faixa, espectáculo, espetáculo, intitulado, intitulada]
  COISA/CLASSE: [modelo, software, vírus, processador, formato, consola, navegador, motor, automóvel, carro, míssil, foguete, foguetão, avião]
  COISA/OBJECTO: [satélite, sonda, nave, navio, nau, fragata, submarino, telescópio, furacão]
  LOCAL/FISICO/PLANETA: [planeta, estrela, cometa, galáxia, constelação]
  LOCAL/VIRTUAL/SITIO: [site, sítio, portal, blog, blogue]
  ABSTRACCAO/NOME: [nome, termo, palavra, expressão, pseudónimo, pseudônimo, alcunha, apelido, sigla, designação]
linked:
  LOCAL/HUMANO/DIVISAO: [cidade, cidades, vila, aldeia, município, municípios, concelho, concelhos, freguesia, freguesias, distrito, estado,
    província, bairro, localidade, povoação, comuna, condado, capital, arredores, natural, habitantes, região, zona, norte, sul, leste, oeste,
    interior, litoral, ruas, comarca]
  LOCAL/FISICO/RELEVO: [serra, morro]
  LOCAL/FISICO/ILHA: [ilha, ilhas, arquipélago]
  ORGANIZACAO/INSTITUICAO: [sede, militante, militantes, sócio, sócios, funcionário, funcionários, dirigentes, direcção, direção, estatutos]
  ORGANIZACAO/EMPRESA: [acções, ações, accionistas, acionistas, filial, clientes, administrador, gerente, lucros]
  PESSOA/INDIVIDUAL: [morte, assassinato, assassínio, biografia, viúva, filho, filha, irmão, pai, mãe, autoria]
  ABSTRACCAO/DISCIPLINA: [curso, cursos, disciplina, cadeira, aulas, licenciatura, mestrado, doutoramento, doutorado]
