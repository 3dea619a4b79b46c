# How the names of peoples end in English, which writes them with a capital: "the Palestinians". They are no persons.
peoples: [ians, icans, peans, aelis, aqis, anis, inese, anese, amese, ites]
