# A profile is a set of choices over the one extractor. This file explains each; the others say only how they differ.
description: The structures of Gamallo, Garcia and Martín-Rodilla (2019). The preposition opens arg2.

# triples: as patterns/structures.yaml says. clauses: one tuple for each predicate, with all its arguments.
tuples: triples
# Whether a complement's preposition opens the argument or ends the relation.
preposition: argument
# Which relative and participial clauses stay in an argument. needed: those without which the claim would be wider.
# restrictive: all that no comma sets off.
modifiers: needed
# Which adverbs stay in the relation. needed: those that change its truth. inner: also those between its verbs.
# all: also those next to it.
adverbs: needed
# Whether a clause can be the object: (O sindicato, afirma, que a firma escondeu lucros).
clauseObjects: true
# Which adverbial clauses are complements: none, those with an infinitive, or all.
adverbialClauses: infinitive
# all: each subordinate verb joins the relation. auxiliary: only after a modal; otherwise its clause is the object.
composition: all
# Whether "A and B" gives a triple for each.
splitConjuncts: true
# none: each argument is whole. shortest: an argument is also cut at its prepositions. all: every valid cut.
cuts: none
# Whether an adverbial gerund or infinitive gives facts of its own, with the main clause's subject.
controlledClauses: true
# Facts with no verb: (Ivo Sarmelo, é, o ministro); (the town, has, mayor); (Vera, é diretora de, o hospital).
titles: true
possessives: false
relationalNouns: false
# The most triples that one clause gives. Reaching it is reported.
maxTriples: 256
