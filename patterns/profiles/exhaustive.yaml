description: As relational, with every valid shorter and longer cut of a fact, as in IberLEF 2019.
preposition: relation
clauseObjects: false
cuts: all
relationalNouns: true
maxTriples: 64
