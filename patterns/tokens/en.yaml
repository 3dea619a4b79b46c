# How English text is cut into tokens and words, as UD EWT does it. Lists are words in
# lower case, with spaces between. The keys are described in docs/parser.md.

# A hyphen is a token of its own, except after these.
prefixes: >-
  e x anti bi co counter cyber de ex extra inter intra macro micro mid mini mis multi neo non over post pre pro pseudo
  psycho quasi re semi sub super trans tri ultra un uni vice

suffixes: n't 's 'm 're 've 'll 'd
contractions:
  cannot: can not
  gonna: gon na
  wanna: wan na
  gotta: got ta
  dont: do nt
  doesnt: does nt
  didnt: did nt
  cant: ca nt
  wont: wo nt
  isnt: is nt
  arent: are nt
  wasnt: was nt
  havent: have nt
  couldnt: could nt
  wouldnt: would nt
  shouldnt: should nt
  im: i m
  ive: i ve
  youre: you re
  thats: that s
  theres: there s
  whats: what s
  werent: were nt
  hasnt: has nt
  hadnt: had nt
  aint: ai nt
  theyre: they re
  youve: you ve
  youll: you ll
  hes: he s
  shes: she s
  heres: here s
  outta: out ta
  dunno: du n no
  alot: a lot
  its: it s

homographs:
  # "its a pity" lacks an apostrophe, and "its tail" does not.
  its:
    except: a an the not too been because really gonna ok okay my your what how
