# Spanish. pt.yaml explains the traits.

functionWords:
  Pronoun Masculine Singular: él
  Pronoun Feminine Singular: ella
  Pronoun Masculine Plural: ellos
  Pronoun Feminine Plural: ellas
  Clitic Masculine Singular: lo
  Clitic Feminine Singular: la
  Clitic Masculine Plural: los
  Clitic Feminine Plural: las
  Clitic Dative Singular: le
  Clitic Dative Plural: les
  Possessive: su sus
  Pronoun Speaker Singular: yo mí
  Clitic Speaker Singular: me
  Possessive Speaker Singular: mi mis
  Pronoun Speaker Plural: nosotros nosotras
  Clitic Speaker Plural: nos
  Possessive Speaker Plural: nuestro/a nuestros nuestras
  Pronoun Hearer: tú ti usted ustedes vos vosotros vosotras
  Clitic Hearer: te os
  Possessive Hearer: tu tus vuestro/a vuestros vuestras
  Pointer: >-
    este esta estos estas ese esa esos esas aquel aquella aquellos aquellas éste ésta éstos éstas ése ésa esto eso aquello
    ello tal tales dicho/a dichos dichas ambos ambas aquí ahí allí allá acá

nouns:
  Person: >-
    economista escritor/a poeta poetisa novelista autor/a cantante cantautor/a compositor/a músico actor actriz cineasta
    realizador/a pintor/a escultor/a artista arquitecto/a fotógrafo/a periodista reportero/a presentador/a científico/a
    físico químico biólogo/a matemático historiador/a filósofo/a sociólogo/a antropólogo/a psicólogo/a geólogo/a
    arqueólogo/a astrónomo/a investigador/a especialista analista experto/a ingeniero/a empresario/a directivo/a
    ejecutivo/a banquero/a magnate multimillonario/a político diplomático/a activista sindicalista militar jugador/a
    futbolista atleta deportista tenista golfista ciclista corredor/a nadador/a piloto boxeador/a delantero/a
    centrocampista portero guardameta torero diestro pianista violinista guitarrista dramaturgo/a ensayista traductor/a
    humorista cómico/a rapero/a diseñador/a bailarín bailarina inventor/a navegante explorador/a astronauta jurista
    magistrado/a académico/a catedrático/a docente gobernante mandatario/a parlamentario/a dirigente responsable monarca
    pontífice joven adolescente veterano/a socialista demócrata republicano/a cocinero/a chef botánico/a lingüista
    naturalista cronista columnista emprendedor/a cirujano/a intérprete campeón campeona
  Person Specific: >-
    presidente/a vicepresidente/a expresidente/a ministro/a secretario/a gobernador/a alcalde alcaldesa senador/a
    diputado/a concejal/a juez jueza fiscal embajador/a director/a líder jefe/a canciller portavoz comisario/a candidato/a
    entrenador/a técnico seleccionador/a abogado/a médico/a enfermero/a delegado/a rector/a coordinador/a administrador/a
    gerente fundador/a dueño/a propietario/a asesor/a consejero/a comandante agente soldado conductor/a sospechoso/a
    acusado/a detenido/a víctima testigo paciente alumno/a estudiante funcionario/a trabajador/a vecino/a amigo/a colega
    socio/a bebé sucesor/a editor/a productor/a árbitro congresista titular profesor/a
  Person Specific Masculine: hombre chico niño muchacho padre hijo hermano marido esposo novio abuelo nieto tío primo viudo
  Person Specific Feminine: mujer chica niña muchacha madre hija hermana esposa novia abuela nieta tía prima viuda
  Person Specific Title: >-
    presidente/a ministro/a gobernador/a senador/a diputado/a juez jueza profesor/a prof general coronel capitán teniente
    sargento almirante mariscal canciller
  Person Specific Title Masculine: sr señor don dr doctor fray obispo arzobispo cardenal papa rey príncipe emperador duque conde sir lord
  Person Specific Title Feminine: sra señora srta doña dra doctora sor reina princesa emperatriz duquesa condesa lady
  Organisation: organización institución entidad órgano organismo grupo
  Organisation Company: >-
    empresa compañía firma estatal multinacional fabricante constructora operadora petrolera minera aseguradora aerolínea
    distribuidora farmacéutica tecnológica eléctrica startup corporación conglomerado holding marca gigante
  Organisation Team: club equipo conjunto
  Organisation Specific Company: banco editorial emisora cadena periódico diario revista discográfica
  Organisation Specific: >-
    partido formación universidad facultad escuela instituto fundación asociación federación confederación sindicato
    agencia ministerio secretaría tribunal comisión comité consejo cámara asamblea ayuntamiento departamento banda orquesta
    museo hospital laboratorio academia liga movimiento coalición selección cooperativa
  Place Country: país nación
  Place Town: ciudad municipio villa localidad
  Place Specific: >-
    capital aldea pueblo barrio región provincia distrito estado isla archipiélago río lago sierra montaña territorio lugar
    zona área parque playa aeropuerto estadio castillo palacio iglesia edificio puente presa fábrica planta
  Thing Specific: >-
    libro novela obra película filme serie álbum disco canción programa juego proyecto plan ley propuesta medida acuerdo
    tratado contrato documento informe estudio investigación decisión caso proceso operación evento festival torneo prueba
    premio barco buque avión coche vehículo producto aparato sistema especie enfermedad ataque accidente incidente reunión
    encuentro guerra batalla tormenta huracán sonda satélite misión iniciativa campaña texto artículo carta vídeo
  Person Specific Unique: >-
    persona gente ciudadano/a elector/a votante consumidor/a cliente usuario/a lector/a espectador/a aficionado/a
    seguidor/a turista visitante pasajero/a habitante residente manifestante agricultor/a pescador/a obrero/a empleado/a
    inversor/a accionista contribuyente inmigrante refugiado/a anciano/a adulto/a enfermo/a crítico/a miembro representante
    participante organizador/a observador/a terrorista rebelde combatiente preso/a recluso/a ladrón bombero/a autoridad
    individuo
  Organisation Specific Unique: gobierno policía parlamento congreso senado ejército marina justicia

predicates:
  Weather: tronar helar atardecer lloviznar diluviar
  Impersonal: quedar dar tratar pasar
  Judgement: >-
    preciso necesario posible imposible probable difícil fácil importante verdad claro obvio evidente cierto mejor lástima
    tarde temprano hora noche día frío calor tiempo vez caso falta así eso
  Human: >-
    nacer morir fallecer casar divorciar estudiar licenciar doctorar graduar enseñar escribir pintar esculpir componer
    cantar vivir residir emigrar viajar trabajar jubilar pensar sentir soñar amar llorar reír sonreír confesar cursar
    elegir nombrar detener bautizar enterrar
  Stative: >-
    ser estar quedar tener poseer situar ubicar encontrar contar formar pertenecer recibir acoger albergar convertir crecer
    registrar limitar distar integrar disponer presentar sufrir seguir pasar
  Sited: situar ubicar localizar distar habitante habitantes población
  Founding: fundar cofundar presidir privatizar nacionalizar
  Contrast: >-
    otro nuevo antiguo anterior siguiente próximo último primero primer segundo tercero futuro actual rival contrario
    competidor vecino mayor menor mejor peor único principal

supplied:
  Article Masculine Singular: el
  Article Feminine Singular: la
  Article Masculine Plural: los
  Article Feminine Plural: las
  Dative: a
  Person: a
