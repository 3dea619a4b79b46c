description: One tuple for each predicate, with all its arguments, as in CaRB and Re-OIE2016.
tuples: clauses
preposition: relation
modifiers: restrictive
adverbs: all
adverbialClauses: all
splitConjuncts: false
controlledClauses: all
restrictions: true
lifeDates: false
doubtfulClauses: true
