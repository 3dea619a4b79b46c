# pt.yaml explains each key.
supplied: { be: be, have: have, not: not, will: will, of: of, as: as, and: and, to: to, born: be born, died: die,
  located: be in, reflexive: "" }
auxiliaries: be have do get
future: will shall wo 'll ’ll
plainReflexives: ""
participle: ["$", ""]

agents:
  found: founder co-founder cofounder
  create: creator co-creator
  invent: inventor
  discover: discoverer
  win: winner
  own: owner
  succeed: successor
  lead: leader
  translate: translator
  marry: husband wife spouse

relational: >-
  member part capital seat headquarters subsidiary division unit branch tributary suburb shareholder student pupil heir
  nephew niece cousin grandson granddaughter grandfather grandmother child widower ally rival native citizen graduate
  alumnus recipient single sequel episode

masses: ""
