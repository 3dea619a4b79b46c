# pt.yaml explains each key.
supplied: { be: ser, have: ter, not: non, will: ir, of: de, as: como, and: e, to: a, born: nacer, died: morrer,
  with: con, seat: sede, seated: ter sede en,
  in: en, dated: datar de, located: estar en, reflexive: se }
auxiliaries: ter haber estar ser vir
future: ir
naming: coñecer chamar designar cambiar
plainReflexives: casar divorciar reunir
participle: ["[oa]s?$", o]

agents:
  fundar: fundador fundadora cofundador cofundadora
  crear: creador creadora
  inventar: inventor inventora
  descubrir: descubridor descubridora
  gañar: gañador gañadora
  suceder a: sucesor sucesora
  liderar: líder
  traducir: tradutor tradutora
  casar con: marido esposa esposo muller cónxuxe

relational: >-
  membro socio socia integrante parte capital sede filial subsidiaria división unidade afluente propietario accionista alumno
  discípulo herdeiro sobriño curmán xenro nora sogro cuñado viúvo aliado rival adversario natural cidadán

pointers: outro outra outros outras mesmo mesma mesmos mesmas semellante restante demais seguinte anterior devandito

masses: >-
  soia millo trigo arroz café azucre algodón cacao leite carne viño aceite tabaco madeira petróleo gas carbón etanol
  gasolina gasóleo ouro prata cobre ferro aceiro aluminio litio uranio osíxeno hidróxeno carbono plástico electricidade
  enerxía alcol cocaína cancro malaria dengue diabetes fútbol tenis xadrez física química bioloxía medicina filosofía
  agricultura turismo democracia capitalismo socialismo internet

synonyms:
  casar con: [ser casado con, estar casado con]
  nacer en: [ser nacido en, ser nado en]
  morrer en: [falecer en, finar en]
  estar en: [situarse en, ser situado en, estar situado en]
