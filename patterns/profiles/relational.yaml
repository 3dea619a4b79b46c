description: The preposition ends the relation, and arguments are noun phrases, as in LinguaKit and OIEC-PT.
preposition: relation
clauseObjects: false
controlledClauses: false
