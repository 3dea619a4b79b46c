# pt.yaml explains each key.
supplied: { be: ser, have: tener, not: "no", will: ir a, of: de, as: como, and: "y", to: a, born: nacer, died: morir,
  with: con, seat: sede, seated: tener sede en,
  in: en, dated: datar de, located: estar en, reflexive: se }
auxiliaries: haber estar ser venir
future: ir
naming: conocer llamar designar cambiar
plainReflexives: casar divorciar reunir
participle: ["[oa]s?$", o]

agents:
  fundar: fundador fundadora cofundador cofundadora
  crear: creador creadora
  inventar: inventor inventora
  descubrir: descubridor descubridora
  ganar: ganador ganadora
  suceder a: sucesor sucesora
  liderar: líder
  traducir: traductor traductora
  casar con: marido esposa esposo mujer cónyuge

relational: >-
  miembro socio socia integrante parte capital sede filial subsidiaria división unidad afluente propietario accionista alumno
  discípulo heredero sobrino primo yerno nuera suegro cuñado viudo aliado rival adversario natural ciudadano

pointers: otro otra otros otras mismo misma mismos mismas similar restante demás siguiente anterior dicho

masses: >-
  soja maíz trigo arroz café azúcar algodón cacao leche carne vino aceite tabaco madera petróleo gas carbón etanol
  gasolina gasóleo oro plata cobre hierro acero aluminio litio uranio oxígeno hidrógeno carbono plástico electricidad
  energía alcohol cocaína cáncer malaria dengue diabetes fútbol tenis ajedrez física química biología medicina filosofía
  agricultura turismo democracia capitalismo socialismo internet

synonyms:
  casar con: [ser casado con, estar casado con]
  nacer en: [ser nacido en]
  morir en: [fallecer en]
  estar en: [ubicarse en, situarse en, ser ubicado en, estar ubicado en, ser situado en, estar situado en]
