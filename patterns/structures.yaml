# The clause structures, and the triples (arg1, relation, arg2) that each gives.
# S is the subject, V the verb, O the direct object and A the attribute. A line with C is repeated for each complement.
SVO:
  - [S, V, O]
SVC:
  - [S, V, C]
SVOC:
  - [S, V, O]
  - [S, V O, C]
SVA:
  - [S, V, A]
SVAC:
  - [S, V, A]
  - [S, V A, C]
# With --intransitives, a verb that has only a subject gives a triple with an empty arg2.
SV:
  - [S, V]
