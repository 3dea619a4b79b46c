# The words that references turn on, in Portuguese. This file also explains the traits; the other languages follow it.
# Each line gives some traits, then the words that have them, in lower case. A word may stand in several lines.
# "ministro/a" stands for both genders.

functionWords:
  # A Pronoun is stressed, a Clitic leans on its verb, and a Dative is a clitic that stands for "a" and a noun.
  Pronoun Masculine Singular: ele
  Pronoun Feminine Singular: ela
  Pronoun Masculine Plural: eles
  Pronoun Feminine Plural: elas
  Clitic Masculine Singular: o lo no
  Clitic Feminine Singular: a la na
  Clitic Masculine Plural: os los
  Clitic Feminine Plural: as las nas
  Clitic Dative Singular: lhe
  Clitic Dative Plural: lhes
  # Gender and number are those of the owner, which "seu" does not show.
  Possessive: seu sua seus suas
  # The first and the second person.
  Pronoun Speaker Singular: eu mim
  Clitic Speaker Singular: me
  Possessive Speaker Singular: meu minha meus minhas
  Pronoun Speaker Plural: nós
  Clitic Speaker Plural: nos
  Possessive Speaker Plural: nosso/a nossos nossas
  Pronoun Hearer: tu ti você vocês vós
  Clitic Hearer: te vos
  Possessive Hearer: teu tua teus tuas vosso/a vossos vossas
  # Points at something in the context.
  Pointer: >-
    este esta estes estas esse essa esses essas aquele aquela aqueles aquelas isto isso aquilo tal tais ambos ambas aqui
    aí ali lá cá

nouns:
  # A noun with a class may describe a name of that class: "a economista" for Marta Quelhas.
  Person: >-
    economista escritor/a poeta poetisa romancista autor/a cantor/a compositor/a músico ator atriz actor actriz cineasta
    realizador/a pintor/a escultor/a artista arquiteto/a arquitecto/a fotógrafo/a jornalista repórter apresentador/a
    cientista físico químico biólogo/a matemático historiador/a filósofo/a sociólogo/a antropólogo/a psicólogo/a
    geólogo/a arqueólogo/a astrónomo/a astrônomo/a investigador/a pesquisador/a especialista analista perito/a
    engenheiro/a empresário/a executivo/a gestor/a banqueiro/a magnata bilionário/a milionário/a político diplomata
    ativista activista sindicalista militar jogador/a futebolista atleta tenista golfista ciclista nadador/a piloto
    pugilista atacante avançado zagueiro goleiro guarda-redes craque pianista violinista guitarrista maestro maestrina
    dramaturgo/a ensaísta tradutor/a humorista comediante rapper estilista bailarino/a inventor/a navegador explorador/a
    astronauta jurista magistrado/a académico/a acadêmico/a docente governante autarca parlamentar dirigente responsável
    monarca pontífice jovem adolescente veterano/a socialista democrata republicano/a petista cozinheiro/a chef
    botânico/a linguista naturalista cronista colunista empreendedor/a cirurgião cirurgiã campeão campeã medalhista
  # A Specific noun describes only someone or something that the text has called so: "o Presidente" is not just anyone.
  Person Specific: >-
    presidente ministro/a secretário/a governador/a prefeito/a senador/a deputado/a vereador/a juiz juíza procurador/a
    promotor/a embaixador/a diretor/a director/a líder chefe chanceler premiê porta-voz comissário/a candidato/a
    treinador/a técnico advogado/a médico/a enfermeiro/a delegado/a reitor/a coordenador/a administrador/a gerente
    fundador/a dono/a proprietário/a assessor/a conselheiro/a comandante agente policial soldado motorista suspeito/a
    acusado/a arguido/a réu ré vítima testemunha paciente aluno/a estudante funcionário/a trabalhador/a morador/a
    amigo/a colega sócio/a vizinho/a criança bebé bebê sucessor/a editor/a produtor/a árbitro congressista professor/a
  Person Specific Masculine: homem rapaz menino garoto pai filho irmão marido esposo namorado avô neto tio primo viúvo
  Person Specific Feminine: mulher rapariga menina garota moça mãe filha irmã esposa namorada avó neta tia prima viúva
  # A Title may open a name, and is no part of it.
  Person Specific Title: >-
    presidente ministro/a governador/a prefeito/a senador/a deputado/a juiz juíza professor/a prof general coronel capitão
    major tenente sargento almirante marechal chanceler
  Person Specific Title Masculine: sr senhor dom dr doutor padre frei bispo arcebispo cardeal papa rei príncipe imperador duque conde sir lorde
  Person Specific Title Feminine: sra senhora dona dra doutora madre rainha princesa imperatriz duquesa condessa lady
  Organisation: organização instituição entidade órgão organismo grupo
  # Company, Team, Country and Town are sorts within a class. A name of one sort is not described by another's nouns.
  Organisation Company: >-
    empresa companhia firma estatal multinacional fabricante montadora construtora operadora petrolífera petroleira
    mineradora seguradora varejista retalhista transportadora distribuidora farmacêutica tecnológica elétrica startup
    corporação conglomerado holding marca gigante cotada
  Organisation Team: clube equipa equipe time
  Organisation Specific Company: banco editora emissora jornal revista gravadora
  Organisation Specific: >-
    partido universidade faculdade escola instituto fundação associação federação confederação sindicato agência
    ministério secretaria tribunal comissão comité comitê conselho câmara assembleia prefeitura autarquia departamento
    banda orquestra museu hospital laboratório academia liga movimento coligação seleção selecção cooperativa
  Place Country: país nação
  Place Town: cidade município vila localidade concelho
  Place Specific: >-
    capital aldeia freguesia bairro região província distrito estado ilha arquipélago rio lago serra montanha território
    local zona área parque praia aeroporto estádio castelo palácio igreja edifício prédio ponte barragem fábrica
  Thing Specific: >-
    livro romance obra filme série álbum disco canção peça programa jogo projeto projecto plano lei proposta medida acordo
    tratado contrato documento relatório estudo pesquisa decisão caso processo operação evento festival torneio prova
    prémio prêmio navio avião carro veículo produto aparelho sistema espécie doença ataque acidente incidente reunião
    encontro guerra batalha tempestade furacão sonda satélite missão iniciativa campanha texto artigo carta vídeo
  # A Unique noun needs no antecedent: there is one of its kind, or it mostly speaks of people in general.
  Person Specific Unique: >-
    pessoa gente cidadão cidadã eleitor/a consumidor/a cliente utilizador/a usuário/a leitor/a espectador/a adepto/a
    torcedor/a fã turista visitante passageiro/a habitante residente manifestante agricultor/a pescador/a operário/a
    empregado/a investidor/a acionista contribuinte imigrante refugiado/a idoso/a adulto/a doente crítico/a membro
    representante participante organizador/a observador/a terrorista rebelde combatente preso/a recluso/a ladrão bombeiro/a
    autoridade indivíduo
  Organisation Specific Unique: governo polícia parlamento congresso senado exército marinha justiça

predicates:
  # These two add to the lists `existential` and `impersonal` of patterns/languages/. The first never has a subject.
  Weather: gear entardecer ventar relampejar granizar
  # Has none before a clause: "sucede que".
  Impersonal: ocorrer suceder tratar
  # Judges a clause or tells the time, with no subject: "é preciso esperar", "era tarde".
  Judgement: >-
    preciso necessário possível impossível provável difícil fácil importante verdade claro óbvio evidente certo melhor pena
    tarde cedo hora noite dia frio calor tempo vez caso assim isso
  # Its subject is a person.
  Human: >-
    nascer morrer falecer casar divorciar estudar formar licenciar doutorar graduar lecionar leccionar ensinar escrever
    pintar esculpir compor cantar viver morar residir emigrar viajar trabalhar aposentar reformar pensar sentir sonhar amar
    chorar rir sorrir confessar frequentar eleger nomear prender batizar sepultar
  # A place may be its subject.
  Stative: >-
    ser estar ficar ter possuir situar localizar contar fazer pertencer receber acolher sediar albergar abrigar tornar
    crescer registar registrar limitar distar integrar dispor apresentar sofrer continuar passar
  # Shows, as a verb or as its object, that the subject is a place.
  Sited: situar localizar distar habitante habitantes população
  # Its object is an organisation, or a place.
  Founding: fundar cofundar presidir privatizar nacionalizar
  # With one of these adjectives a noun means another thing than the one at hand.
  Contrast: >-
    outro novo antigo anterior seguinte próximo último primeiro segundo terceiro futuro atual actual rival adversário
    concorrente vizinho maior menor melhor pior único principal

# Words that a slot gains with a referent.
supplied:
  # "em sua casa" becomes "na casa de Rui".
  Article Masculine Singular: o
  Article Feminine Singular: a
  Article Masculine Plural: os
  Article Feminine Plural: as
  # What stands before the referent of a Dative. Under Person, Spanish has what stands before a person as an object.
  Dative: a
