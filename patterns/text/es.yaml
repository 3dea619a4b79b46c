# How Spanish text is recognised and cut into sentences. Lists are words in lower case, with spaces between.
# The keys are described in docs/documents.md.

name: Spanish
common: >-
  de la que el en y a los se del las un por con no una su para es al lo como más pero sus le ya o este fue ha esta son
  entre cuando muy sin también me hasta hay donde está era han yo él ella fueron
spelling: "[ñ¿¡]|ll|[^q]ue|(ión|iones|dad|ó|aron|aba|ían?|ble)$"

titles: sr sra sres srta dr dra dña prof ing lic gral excmo excma sto sta av avda cf vs ej
abbreviations: etc ud uds vd vds cía ltda inc jr ee uu ee.uu aprox hab pág págs pp núm tel
beforeNumbers: art cap fig vol
starters: el la los las un una él ella este esta pero en por para con según cuando no se
