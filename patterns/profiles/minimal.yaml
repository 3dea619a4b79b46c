description: The shortest slots that keep the fact true, as in BenchIE.
preposition: relation
cuts: [shortest, inner, infinitive]
controlledClauses: all
modifiers: needed
restrictions: true
lifeDates: false
doubtfulClauses: true
