# A profile is a set of choices over the one extractor. This file explains each; the others say only how they differ.
description: The structures of Gamallo, Garcia and Martín-Rodilla (2019). The preposition opens arg2.

# triples: as patterns/structures.yaml says. clauses: one tuple for each predicate, with all its arguments.
tuples: triples
# Whether a complement's preposition opens the argument or ends the relation.
preposition: argument
# Which relative and participial clauses stay in an argument. needed: those without which the claim would be wider.
# identifying: also those that say which thing a definite noun is. restrictive: all that no comma sets off.
modifiers: identifying
# Whether a clause that only says which ones are meant, as in "idosos que detestam computadores", gives a triple.
# It is then conditional.
restrictions: false
# Which adverbs stay in the relation. needed: those that change its truth. inner: also those between its verbs.
# all: also those next to it.
adverbs: needed
# Whether arguments are noun phrases or attributes only. If not, a clause, an adverb or a last verb can be one too:
# (O sindicato, afirma, que a firma escondeu lucros), (Rui, chegou, ontem), (Rui, decidiu, sair).
nominalArguments: false
# Which adverbial clauses are complements: none, those with an infinitive, or all.
adverbialClauses: infinitive
# Whether a complement that the verb needs joins the relation of the others: (X, terminou em último lugar, em 2019).
neededComplements: true
# Whether to give triples where there is cause for doubt: a clause has two subjects, a sentence is not prose, or a
# modifier of one subject in a list may be meant for the others too.
doubtfulClauses: false
# Whether "A and B" gives a triple for each.
splitConjuncts: true
# Further cuts of each fact, all of which keep it true. With none, each argument is whole.
#   whole       the argument as it is, even where a shorter one is given
#   shorter     without more and more of its trailing modifiers: (X, escalou, os atores [do filme])
#   shortest    without all of them
#   adjectives  without its adjectives: (X, fez, uma chamada [aberta])
#   inner       the relation runs into the argument: (Vera, é diretora de, o hospital)
#   infinitive  the relation runs into an infinitive clause: (X, fez uma chamada para escalar, os atores)
#   longer      the complements join the argument: (ele, traiu, Meg com a visitante)
#   chained     the earlier complements join the relation: (X, foi fundada por Y em, 1851)
#   subject     a definite singular subject without its trailing modifiers, and with the name in apposition to it
#   appositive  a name in place of the description that it is in apposition to
cuts: []
# Which of those cuts also fall at "de" and "of", which bind more tightly than other prepositions: shorter, or all.
genitiveCuts: all
# Which adverbial clauses with no subject give facts of their own, with that of the main clause. Participles always do.
# participle: no others. gerund: "saiu levando as chaves". all: infinitives too, "saiu para comprar pão".
controlledClauses: gerund
# What "o ministro Ivo Sarmelo" gives. name-first: (Ivo Sarmelo, é, ministro).
# as-written: (o ministro, é, Ivo Sarmelo). Or none.
titles: name-first
# Whether "the town's mayor" gives (the town, has, mayor).
possessives: false
# Whether the dates and places in brackets after a person's name give a birth and a death.
lifeDates: true
# The most triples that one clause gives. Reaching it is reported.
maxTriples: 256
