contractions:
  al: a el
  del: de el

# Pronouns that are written as part of a verb. docs/models.md describes these rules.
enclitics:
  # "dándole", "diciéndoselo"
  - { pattern: "(.*[áé]ndo)(se|me|te|nos|os|l[oae]s?)(me|te|nos|l[oae]s?)?", sure: true }
  # "dárselo"
  - { pattern: "(.*[áéí]r)(se|me|te|nos|os)(me|te|nos|l[oae]s?)", sure: true }
  # "celebrarlo"; but "charla" and "parte" are not verbs.
  - { pattern: "(.{3,}[aeií]r)(se|l[oae]s?)", sure: true }
  - { pattern: "(.*[aeií]r|.*ndo)(se|me|te|nos|l[oae]s?)(l[oae]s?)?" }
  # "dígame", "hazlo"
  - { pattern: "(.*[áéíóú].*[ae]n?|haz|pon|ten|di|da)(se|me|te|nos|l[oae]s?)(l[oae]s?)?" }
