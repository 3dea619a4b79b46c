# Galician. pt.yaml explains the traits.

functionWords:
  Pronoun Masculine Singular: el
  Pronoun Feminine Singular: ela
  Pronoun Masculine Plural: eles
  Pronoun Feminine Plural: elas
  Clitic Masculine Singular: o lo no
  Clitic Feminine Singular: a la na
  Clitic Masculine Plural: os los
  Clitic Feminine Plural: as las nas
  Clitic Dative Singular: lle
  Clitic Dative Plural: lles
  Possessive: seu súa seus súas
  Pronoun Speaker Singular: eu min
  Clitic Speaker Singular: me
  Possessive Speaker Singular: meu miña meus miñas
  Pronoun Speaker Plural: nós nosoutros nosoutras
  Clitic Speaker Plural: nos
  Possessive Speaker Plural: noso/a nosos nosas
  Pronoun Hearer: ti vostede vostedes vós
  Clitic Hearer: te che vos
  Possessive Hearer: teu túa teus túas voso/a vosos vosas
  Pointer: >-
    este esta estes estas ese esa eses esas aquel aquela aqueles aquelas isto iso aquilo tal tales ambos ambas aquí aí alí
    alá acá

nouns:
  Person: >-
    economista escritor/a poeta poetisa novelista autor/a cantante cantor/a compositor/a músico actor actriz cineasta
    realizador/a pintor/a escultor/a artista arquitecto/a fotógrafo/a xornalista reporteiro/a presentador/a científico/a
    físico químico biólogo/a matemático historiador/a filósofo/a sociólogo/a antropólogo/a psicólogo/a xeólogo/a
    arqueólogo/a astrónomo/a investigador/a especialista analista experto/a enxeñeiro/a empresario/a directivo/a
    executivo/a banqueiro/a magnate multimillonario/a político diplomático/a activista sindicalista militar xogador/a
    futbolista atleta deportista tenista golfista ciclista corredor/a nadador/a piloto boxeador/a dianteiro/a porteiro
    pianista violinista guitarrista gaiteiro/a dramaturgo/a ensaísta tradutor/a humorista cómico/a rapeiro/a deseñador/a
    bailarín bailarina inventor/a navegante explorador/a astronauta xurista maxistrado/a académico/a catedrático/a docente
    gobernante mandatario/a parlamentario/a dirixente responsable monarca pontífice adolescente veterano/a socialista
    demócrata republicano/a cociñeiro/a chef botánico/a lingüista naturalista cronista columnista emprendedor/a cirurxián
    cirurxiá intérprete campión campioa
  Person Specific: >-
    presidente/a vicepresidente/a expresidente/a ministro/a secretario/a gobernador/a alcalde alcaldesa senador/a
    deputado/a concelleiro/a conselleiro/a xuíz xuíza fiscal embaixador/a director/a líder xefe/a chanceler portavoz
    voceiro/a comisario/a candidato/a adestrador/a técnico avogado/a médico/a enfermeiro/a delegado/a reitor/a
    coordinador/a administrador/a xerente fundador/a dono propietario/a asesor/a comandante axente soldado condutor/a
    sospeitoso/a acusado/a detido/a vítima testemuña paciente alumno/a estudante funcionario/a traballador/a veciño/a
    amigo/a colega socio/a bebé sucesor/a editor/a produtor/a árbitro congresista profesor/a
  Person Specific Masculine: home rapaz neno mozo pai fillo irmán marido esposo noivo avó neto tío curmán viúvo
  Person Specific Feminine: muller rapaza nena moza nai filla irmá esposa noiva avoa neta tía curmá viúva
  Person Specific Title: >-
    presidente/a ministro/a gobernador/a senador/a deputado/a xuíz xuíza profesor/a prof xeneral coronel capitán tenente
    sarxento almirante mariscal chanceler
  Person Specific Title Masculine: sr señor don dr doutor frei bispo arcebispo cardeal papa rei príncipe emperador duque conde sir lord
  Person Specific Title Feminine: sra señora dona dra doutora sor raíña princesa emperatriz duquesa condesa lady
  Organisation: organización institución entidade órgano organismo grupo
  Organisation Company: >-
    empresa compañía firma estatal multinacional fabricante construtora operadora petroleira mineira aseguradora aeroliña
    distribuidora farmacéutica tecnolóxica eléctrica conserveira startup corporación conglomerado holding marca xigante
  Organisation Team: club equipo conxunto
  Organisation Specific Company: banco editorial emisora cadea xornal diario revista discográfica
  Organisation Specific: >-
    partido formación universidade facultade escola instituto fundación asociación federación confederación sindicato
    axencia ministerio consellería secretaría tribunal comisión comité consello cámara asemblea departamento banda
    orquestra museo hospital laboratorio academia liga movemento coalición selección cooperativa
  Place Country: país nación
  Place Town: cidade municipio vila localidade concello
  Place Specific: >-
    capital aldea parroquia barrio rexión provincia comarca distrito estado illa arquipélago río lago serra montaña
    territorio lugar zona área parque praia aeroporto estadio castelo pazo palacio igrexa edificio ponte encoro fábrica
  Thing Specific: >-
    libro novela obra película filme serie álbum disco canción programa xogo proxecto plan lei proposta medida acordo
    tratado contrato documento informe estudo investigación decisión caso proceso operación evento festival torneo proba
    premio barco buque avión coche vehículo produto aparello sistema especie enfermidade ataque accidente incidente reunión
    encontro guerra batalla tormenta furacán sonda satélite misión iniciativa campaña texto artigo carta vídeo
  Person Specific Unique: >-
    persoa xente cidadán cidadá elector/a votante consumidor/a cliente usuario/a lector/a espectador/a afeccionado/a
    seareiro/a turista visitante pasaxeiro/a habitante residente manifestante agricultor/a mariñeiro/a obreiro/a
    empregado/a investidor/a accionista contribuínte inmigrante refuxiado/a adulto/a enfermo/a crítico/a membro
    representante participante organizador/a observador/a terrorista rebelde combatente preso/a ladrón bombeiro/a
    autoridade individuo
  Organisation Specific Unique: goberno xunta policía parlamento congreso senado exército mariña xustiza

predicates:
  Weather: xear anoitecer amañecer sarabiar orballar
  Impersonal: suceder quedar caber dar tratar
  Judgement: >-
    preciso necesario posible imposible probable difícil fácil doado importante verdade claro obvio evidente certo mellor
    mágoa tarde cedo hora noite día frío calor tempo vez caso falta así iso
  Human: >-
    nacer morrer falecer finar casar divorciar estudar licenciar doutorar graduar ensinar escribir pintar esculpir compoñer
    compor cantar vivir residir emigrar viaxar traballar xubilar pensar sentir soñar amar chorar rir sorrir confesar cursar
    elixir nomear deter bautizar soterrar
  Stative: >-
    ser estar quedar ficar ter posuír situar localizar atopar contar formar pertencer recibir acoller albergar converter
    crecer medrar rexistrar limitar distar integrar dispoñer presentar sufrir seguir pasar
  Sited: situar localizar distar habitante habitantes poboación
  Founding: fundar cofundar presidir privatizar nacionalizar
  Contrast: >-
    outro novo antigo anterior seguinte próximo último primeiro segundo terceiro futuro actual rival contrario competidor
    veciño maior menor mellor peor único principal

supplied:
  Article Masculine Singular: o
  Article Feminine Singular: a
  Article Masculine Plural: os
  Article Feminine Plural: as
  Dative: a
  Person: a
