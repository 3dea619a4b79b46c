# Words within names, for all languages, in lower case and without accents or stops.

# They join the parts of a name, and do not count when two names are compared.
joiners: de da do das dos del della di du d van von der den la las los le el o a os as of the and e y i for para em en
# A company or club is the same without them: "Brantel Inc.", "FC Porto".
legalForms: >-
  inc incorporated corp corporation co company ltd limited llc llp plc gmbh ag nv bv sa spa sl lda ltda sgps sad epe cia
  group grupo holding holdings fc cf afc sc club clube futebol futbol football
# They say only what trade a company is in, so the word before them may stand alone: "Delta Airlines", but not "Sony Music".
trades: >-
  airlines airways air motors motor bank banco technologies technology industries systems enterprises pharmaceuticals energy
  energia petroleum oil foods brothers bros partners capital international seguros university united sport sports
# They tell a person from a namesake, so a name that has one is not the name that lacks it.
generations: jr junior sr senior filho neto sobrinho ii iii iv v vi vii viii
