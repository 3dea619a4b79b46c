description: The preposition ends the relation, and arguments are noun phrases, as in LinguaKit and OIEC-PT.
preposition: relation
nominalArguments: true
titles: as-written
adverbs: inner
cuts: [whole, appositive]
modifiers: needed
lifeDates: false
restrictions: true
doubtfulClauses: true
neededComplements: false
controlledClauses: participle
