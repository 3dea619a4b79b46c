# How Galician text is recognised and cut into sentences. Lists are words in lower case, with spaces between.
# The keys are described in docs/documents.md.

name: Galician
common: >-
  de a o que e do da en un para con non unha os no se na por máis as dos como pero foi ao el das ten á seu súa ou ser
  cando moito hai nos xa está eu tamén polo pola ata iso ela entre era despois sen aos son é co coa nun nunha dun dunha
  nas este esta onde aínda foron vai
spelling: "[ñ]|ll|^x|(ións?|ou|eu|iu|ei|ais|dade|eir[ao]s?|aron|aba|ían?|ble|xe)$"

titles: sr sra sres dr dra dna prof excmo excma sto sta av avda cf vs ex
abbreviations: etc vde vdes cía ltda aprox hab páx páxs pp núm tel
beforeNumbers: art cap fig vol
starters: o a os as un unha el ela este esta pero mais en no na por para con segundo cando non
