title: DptOIE's labels (UD v2 names, with nmod for obl)
extends: ud
without: [obl]

rewrites:
  trailing-coordinators: []
  nominals-of-verbs: []
