# ReRelEM's relations other than identity. Each reads "`from` TYPE `to`"; both are lists of labels.
#   joints   all that stands between `from` and a `to` right after it: "Ana Lima (Unicamp)"
#   cues     a word between the two, or in the clause that has them as arguments: "Ana Lima nasceu em Faro"
#   turned   a cue that works with `to` first: "a Unicamp contratou Ana Lima"
- type: natural_de
  from: [PESSOA/INDIVIDUAL, PESSOA/GRUPOMEMBRO]
  to: [LOCAL/HUMANO]
  joints: [", de"]
  cues: [nasceu, nascido, nascida, nasce, nascia, nasci, natural, oriundo, oriunda, originário, originária]
- type: local_morte
  from: [PESSOA/INDIVIDUAL]
  to: [LOCAL]
  cues: &death [morreu, faleceu, morre, morto, morta, falecido, falecida, assassinado, assassinada]
- type: data_nascimento
  from: [PESSOA/INDIVIDUAL]
  to: [TEMPO/TEMPO_CALEND/DATA]
  cues: [nasceu, nascido, nascida, nasce, nascia, nasci]
- type: data_morte
  from: [PESSOA/INDIVIDUAL]
  to: [TEMPO/TEMPO_CALEND/DATA]
  cues: *death
- type: periodo_vida
  from: [PESSOA/INDIVIDUAL]
  to: [TEMPO/TEMPO_CALEND/INTERVALO]
  joints: ["("]
- type: residente_de
  from: [PESSOA]
  to: [LOCAL/HUMANO]
  cues: [vive, viveu, vivia, mora, morou, morava, reside, residiu, residente, morador, moradora, radicado, radicada]
- type: relacao_familiar
  from: [PESSOA/INDIVIDUAL]
  to: [PESSOA/INDIVIDUAL]
  cues: [pai, mãe, filho, filha, filhos, irmão, irmã, marido, mulher, esposa, esposo, casou, casou-se, casa-se, casar-se, casar, filhas, irmãos, pais, noiva, noivo, namorada, namorado, bisneto, sogra, cunhada, casado, casada, viúva, viúvo, neto,
    neta, avô, avó, tio, tia, sobrinho, sobrinha, primo, prima, genro, nora, cunhado, sogro]
- type: relacao_profissional
  from: [PESSOA/INDIVIDUAL]
  to: [PESSOA/INDIVIDUAL]
  cues: [colega, assessor, assessora, assistente, colaborou, parceria]
- type: incluido
  from: [PESSOA/INDIVIDUAL]
  to: [PESSOA/GRUPOMEMBRO]
  joints: ["(", ", do", ", da", ", dos", do, dos]
  cues: [jogador, jogadora, vocalista, guitarrista, baterista, baixista, membro, integrante, capitão, joga, jogou, treinador, técnico, guarda-redes, goleiro, médio, meia, zagueiro, lateral, piloto, líder, cantor, cantora, teclista, fundador, atacante, avançado, defesa]
- type: vinculo_inst
  from: [PESSOA/INDIVIDUAL, PESSOA/CARGO]
  to: [ORGANIZACAO]
  joints: ["(", ", do", ", da", do, da, "-", ","]
  cues: &posts [presidente, vice-presidente, director, diretor, directora, diretora, líder, dirigente, secretário, secretário-geral, porta-voz,
    professor, professora, investigador, investigadora, pesquisador, pesquisadora, jornalista, analista, economista, deputado, deputada,
    militante, membro, sócio, fundador, fundadora, fundou, funcionário, chefe, reitor, administrador, coordenador, coordenadora, gerente,
    candidato, treinador, técnico, trabalha, trabalhou, dirige, dirigiu, preside, presidiu, lidera, liderou, lecciona, leccionou, leciona,
    lecionou, estudou, ingressou, formou-se, licenciou-se, doutorou-se, graduou-se, diplomou-se, frequentou, freqüentou, estuda, ingressa, funda,
    chefiou, coordena, coordenou, ensina, ensinou, filiou-se, aderiu, catedrático, catedrática, docente, aluno, aluna, responsável, ministro,
    ministra, senador, senadora, vereador, vereadora, governador, comissário, comandante, provedor, bastonário, editor, editora, colunista,
    correspondente, repórter, cientista, especialista, consultor, assessor, assessora, representante, executivo, superintendente, conselheiro,
    secretária, administradora, candidata, co-fundador, cofundador, ex-presidente, ex-líder, ex-director, ex-diretor]
  turned: [presidida, presidido, dirigida, dirigido, liderada, liderado, fundada, fundado, contratou, nomeou, demitiu]
- type: autor_de
  from: [PESSOA/INDIVIDUAL, PESSOA/GRUPOMEMBRO]
  to: [OBRA/REPRODUZIDA, OBRA/ARTE]
  joints: ["("]
  cues: [autor, autora, escreveu, escreve, publicou, publica, compôs, realizou, dirigiu, pintou, gravou, lançou, lança, lançam, lançaram, editou, compõe, redigiu, assinou, pinta, grava, realizador, realizadora, compositor,
    seu, sua]
- type: obra_de
  from: [OBRA/REPRODUZIDA, OBRA/ARTE]
  to: [PESSOA/INDIVIDUAL, PESSOA/GRUPOMEMBRO]
  joints: [de, ", de", "( de", ", por", dos, ", dos"]
  cues: [escrito, escrita, composto, composta, realizado, dirigido, pintado, autoria]
- type: produzido_por
  from: [COISA]
  to: [ORGANIZACAO]
  joints: [da, do, ", da", ", do"]
  cues: [produzido, fabricado, desenvolvido, lançado, criado]
  turned: [produz, fabrica, desenvolveu, lançou, criou]
- type: proprietario_de
  from: [PESSOA, ORGANIZACAO]
  to: [ORGANIZACAO/EMPRESA, COISA, LOCAL/HUMANO/CONSTRUCAO]
  cues: [dono, dona, proprietário, proprietária, comprou, adquiriu, detém, possui]
  turned: [propriedade, pertence, pertencente]
- type: participante_em
  from: [PESSOA, ORGANIZACAO]
  to: [ACONTECIMENTO]
  cues: [participou, participa, participam, participaram, venceu, vence, ganhou, conquistou, disputou, disputa, vencedor, vencedora, campeão,
    campeã, participar, competiu, comandou, ganha, conquista, finalista, organizou, organiza, promove, promoveu, combateu, lutou, actuou, atuou]
- type: ocorre_em
  from: [ORGANIZACAO, ACONTECIMENTO]
  to: [LOCAL/HUMANO, LOCAL/FISICO]
  joints: [de, do, da, dos, em, no, na, nos, ", em", ", no", ", na", ", nos", "(", ", de", ","]
  cues: [sede, sediada, sediado, situada, situado, localizada, localizado, fica, realizado, realizada, realiza-se, realizou-se, decorrerá, instalada, instalado, baseada, estabelecida, decorre,
    decorreu, ocorreu, acontece, aconteceu, disputado, disputada, fundada, fundado]
  turned: [acolhe, acolheu, sediou]
- type: incluido
  from: [LOCAL/HUMANO, LOCAL/FISICO]
  to: [LOCAL/HUMANO, LOCAL/FISICO]
  joints: [de, do, da, dos, em, no, na, nos, ", em", ", no", ", na", ", nos", "("]
  cues: [capital, cidade, vila, aldeia, freguesia, concelho, município, distrito, estado, província, bairro, região, fica, situa-se, situada,
    situado, localizada, localizado, localiza-se, pertence]
- type: incluido
  from: [ORGANIZACAO]
  to: [ORGANIZACAO]
  joints: [da, do, ", da", ", do"]
  cues: [subsidiária, filial, pertence, pertencente, integra, integrada, órgão]
- type: datado_de
  from: [OBRA, ACONTECIMENTO]
  to: [TEMPO/TEMPO_CALEND]
  joints: ["", "(", ","]
  cues: [publicado, publicada, lançado, lançada, realizado, realizada, assinado, assinada, aprovado, aprovada, decorre, decorreu]
