# How English text is recognised and cut into sentences. Lists are words in lower case, with spaces between.
# The keys are described in docs/documents.md.

name: English
common: >-
  the of and to a in is that it was for on are as with his her they i at be this have from or had by but not what were
  we when you your can said there an which she do how their if will would has he my been its about who no me so all one
  out up more also than them him our into over after new some could other these two first only just like very did does
  get got any because should may many most such then now people time year years where while between before through being
  made make good great those both each us please thanks went says here well back much
spelling: "[wk]|th|sh|gh|ph|[^aeiou]y$|(ed|ing|tions?|[tgpfchkbd]s?|ll|ss)$|['’](s|t|re|ve|ll|d|m)$|ee|oo.|ff|tt|pp"

titles: >-
  mr mrs ms messrs dr drs prof rev fr st mt ft gen col lt sgt capt cmdr adm maj gov sen sens rep reps pres hon vs v cf
  attn i.e e.g a.k.a eg ie
abbreviations: >-
  etc inc corp co cos ltd bros jr sr dept univ assn ave blvd rd approx esp al oz lb lbs yrs mins ph.d jan feb aug sept
  oct nov dec tues thur thurs fri calif fla conn colo mich minn tenn ariz va w/ w/o b/c l/c n/a
units: am pm k m mm cm km kg mg ml lb lbs oz ft mph hr hrs min mins sec secs yr yrs mb gb mhz ghz mw bn p million
beforeNumbers: no nos vol vols fig figs pp art sec ch para ext tel est ca mar apr jun jul sep
starters: >-
  the a an he she it they we i you this that these those there but however in on at for after when if his her its their
  my our what please
letters: é
doubt: 0.1
months: >-
  january february march april may june july august september october november december
notes: '(?:[Nn]ote|nb|n) \d{1,3}|(?:citation|clarification) needed'

# Whether a hyphen at the end of a line is a real one.
compounds:
  after: ex vice self non anti well half all cross mid post semi quasi pseudo neo full high low
  notAfter: pre pro con com dis mis sub out over under inter super trans for per
  notBefore: >-
    ing ings ers ness less ful ment ments able ably ity tion tions ship ships hood wise ward wards ism ist ists ally age
    ages ate ated ant ants ton land man men
  usually: ["...-(up|based|like|owned)$"]
