description: As relational, with every valid shorter and longer cut of a fact, as in IberLEF 2019.
preposition: relation
nominalArguments: true
cuts: [whole, shorter, adjectives, inner, infinitive, longer, chained,  subject, appositive]
maxTriples: 64
genitiveCuts: shorter
modifiers: restrictive
titles: as-written
possessives: true
restrictions: true
lifeDates: false
doubtfulClauses: true
neededComplements: false
