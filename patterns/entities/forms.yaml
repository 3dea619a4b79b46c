# How the names of peoples end in English, which writes them with a capital: "the Palestinians". They are no persons.
peoples: [ians, icans, peans, aelis, aqis, anis, inese, anese, amese, ites]
# After one of these, in English, Spanish or Galician, a place is no surname: "George Washington never lived in Washington."
locatives: [in, at, near, from, to, en, desde, hacia, hasta, ata, dende, "no", na]
