# Words that decide where a name starts and ends.
of: [de, da, do, das, dos]
particles: [del, della, di, du, van, von, der, den, la, le, of, the, "&", y, bin, al, el, d', "d’"]
and: [e]
articles: [o, a, os, as]
# These join the parts of an institution's, an event's or a plan's name: "Liga contra o Cancro".
links: [para, sobre, contra, em, no, na, à, ao, aos, pela, pelo, sem]
locatives: [em, no, na, nos, nas]
prepositions: [de, da, do, das, dos, em, no, na, nos, nas, a, à, ao, aos, para, por, pela, pelo, pelos, até, desde, entre, sobre]
numberSigns: [n.º, nº, n., n°, no.]
companyForms: [lda, lda., ltda, ltda., s.a., s.a, s/a, inc, inc., ltd, ltd., sgps]
# Never a name alone, nor the start of one, even with a capital.
functionWords: [o, a, os, as, um, uma, uns, umas, de, da, do, das, dos, em, no, na, nos, nas, ao, à, aos, às, por, pelo, pela, pelos,
  pelas, para, com, sem, sob, sobre, entre, até, desde, após, contra, e, ou, mas, nem, que, se, como, quando, onde, quem, qual, quais,
  porque, pois, porém, já, não, sim, eu, tu, ele, ela, nós, eles, elas, você, vocês, este, esta, estes, estas, esse, essa, isso, isto,
  aquele, aquela, neste, nesta, nesse, nessa, meu, minha, seu, sua, nosso, nossa, é, foi, era, há, também, ainda, só, mais, muito,
  assim, depois, antes, então, agora, aqui, lá, segundo, durante, todos, todas, tudo, cada, num, numa, ah, oh]
# Capitalised by habit, and no names.
nonNames: [internet, web, e-mail, email, tv, tel, tel., fax, home, page, ok, http, www, art., artigo, foto, copyright, p, r]
# Forms of address, kin and rank. They are part of the name that follows: "o padre Amaro".
titles: [sr., sra., sr, sra, srª, senhor, senhora, dr., dra., dr, dra, drª, doutor, doutora, d., dom, dona, prof., profa., prof,
  professor, professora, eng., engº, engenheiro, engenheira, arquitecto, arquiteto, mestre, sir, lord, lorde, lady, mr., mrs., miss,
  madame, padre, pe., frei, irmã, madre, monsenhor, cónego, cônego, rabino, pastor, xeque, tio, tia, avô, avó, vovô, vovó, infante, infanta,
  major, capitão, tenente, coronel, sargento, brigadeiro, almirante, marechal, general, comendador, conselheiro]
# Offices. Before a name they are titles; with "de" and a name they are an office: "ministra da Saúde".
offices: [presidente, vice-presidente, primeiro-ministro, primeira-ministra, ministro, ministra, secretário, secretária,
  secretário-geral, secretária-geral, subsecretário, governador, governadora, vice-governador, prefeito, prefeita, vereador, vereadora,
  deputado, deputada, senador, senadora, chanceler, embaixador, embaixadora, cônsul, comissário, comissária, procurador,
  procuradora, procurador-geral, provedor, juiz, juíza, desembargador, reitor, reitora, vice-reitor, director, diretor, directora, diretora,
  director-geral, diretor-geral, chefe, porta-voz, comandante, delegado, superintendente, bastonário, rei, rainha, el-rei, imperador,
  imperatriz, príncipe, princesa, duque, duquesa, conde, condessa, marquês, marquesa, barão, visconde, czar, sultão, papa, cardeal, bispo,
  arcebispo, patriarca]
officePlurals: [presidentes, ministros, secretários, governadores, deputados, senadores, reis, bispos, papas, chefes]
formerPrefix: [ex-]
# With one of these between two entities, the text does not state their relation.
doubts: [não, nunca, nem, jamais, se, talvez, poderá, pode, poderia, teria, seria, quer, queria, "?"]
clitics: [se, me, te, nos, vos, lhe, lhes, lo, los, las]
# Surnames that often follow "e" within one person's name.
joinedSurnames: [silva, sousa, souza, castro, melo, mello, cunha, costa, sá, vasconcelos, albuquerque, menezes, meneses]
saints: [são, santo, santa, s.]
# In an office, these name no entity of their own: "Presidente da República".
realms: [república, estado]
# For relations: "X é um pintor português", "Ela nasceu em Faro".
copulas: [é, foi, era]
indefinites: [um, uma]
pronouns: [ele, ela]
