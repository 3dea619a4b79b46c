# pt.yaml explains each key.
supplied: { be: be, have: have, not: not, will: will, of: of, as: as, and: and, to: to, born: be born, died: die,
  with: with, seat: headquarters, seated: be based in,
  in: in, dated: date from, located: be in, reflexive: "" }
auxiliaries: be have do get
future: will shall wo 'll ’ll
naming: ""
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

pointers: other another same similar such latter remaining following previous

masses: >-
  soy corn maize wheat rice coffee sugar cotton cocoa milk meat wine tobacco timber oil gas coal ethanol petrol gasoline
  gold silver copper iron steel aluminium lithium uranium oxygen hydrogen carbon plastic electricity energy alcohol
  cancer malaria diabetes football tennis chess mathematics physics chemistry biology medicine philosophy agriculture
  tourism democracy capitalism socialism

synonyms:
  marry: [be married to, marry with]
  be in: [be located in, be situated in, lie in]
  be based in: [be headquartered in]
