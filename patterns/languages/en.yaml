# English. pt.yaml says what each list is for.
name: English

supplied: { is: is, are: are, has: has, have: have, of: "'s", in: in }

forms:
  common: [with, by, for, about, into, over, after, before, during, since, through, under, against, as, than, up, out,
    off, around, within, upon, across, "'s", is, are, was, were, be, been, being, am, "'m", "'re", "'ve", has, have,
    had, do, does, did, can, could, may, might, must, should, its, his, their, my, your, our, there, some, other,
    another, something, someone, because, although, while, very, more, most, now, here]

  negation: [not, "n't", nt, never, "no", nor, neither, nowhere, no longer]
  notOnly: [not only, not just, not merely]
  hedge: [perhaps, maybe, probably, possibly, likely, presumably, apparently, seemingly, potentially, hopefully,
    arguably, conceivably, theoretically]
  hearsay: [allegedly, reportedly, supposedly, purportedly, reputedly, ostensibly]
  limiter: [almost, nearly, hardly, barely, scarcely, rarely, seldom, only, partly, partially, falsely, wrongly,
    mistakenly, erroneously, virtually, little, less]
  excess: [too, so, enough]
  connective: [however, also, thus, therefore, moreover, furthermore, nevertheless, nonetheless, meanwhile, instead,
    then, still, yet, even, indeed, hence, consequently, anyway, though, additionally, similarly, likewise,
    unfortunately, fortunately, besides, as well, for example, for instance, in fact, of course, in addition,
    as a result, on the other hand, in contrast, in turn, in other words, in any case, after all, as such,
    in particular, and so on, on the contrary, in short, in essence, by contrast]

  conditionalAuxiliary: [would, "'d"]
  futureAuxiliary: [will, "'ll", wo, shall]

  condition: [if, unless, provided, providing, assuming, supposing, whether, even if, only if, in case, in the event,
    as long as, so long as, on condition]
  habit: [when, whenever, once, as soon as]
  purpose: [to, in order, so that, so as, lest]
  exclusion: [without, instead of, rather than, except, far from]
  exception: [except, excepting, excluding, save, apart from, other than, with the exception of]
  unreal: [as if, as though, like]
  comparison: [than]
  evidential: [according to, in the opinion of, in the view of, in the words of]
  interrogative: [whether, if, who, whom, what, which, when, where, why, how]
  complementiser: [that]

  relative: [who, whom, which, that]
  clauseRelative: [which]
  relativePlace: [where, wherein]
  relativeTime: [when, why, whereby]
  relativePossessive: [whose]
  neuter: [what, all, something]

  and: [and, as well as, both, plus]
  but: [but, yet]
  or: [or, and/or, either]
  nor: [nor, neither]

  between: [between, among, amongst]
  reciprocal: [each other, one another, with each other, to each other, from each other]
  rangeStart: [from]
  rangeEnd: [to, until, through]
  of: [of]
  dative: [to]
  as: [as]
  locative: [in, at, "on"]
  verbalPreposition: [including, excluding, following, regarding, concerning, considering, given, according, depending, assuming, supposing]
  compoundPreposition: [because of, due to, prior to, out of, instead of, ahead of, next to, close to, along with,
    together with, thanks to, owing to, apart from, away from, such as, in front of, on top of, in spite of,
    in addition to, on behalf of, by means of, as a result of, in terms of, as part of, in response to, in favor of,
    in favour of, in honor of, in honour of, in order to, in relation to, in respect of, with respect to, regardless of, as well as]

  negativeQuantifier: ["no", none, nobody, nothing, neither, no one]
  universal: [all, every, each, any, everyone, everybody, everything, anyone, anybody, anything, few, both, only, most]
  definite: [the]
  indefinite: [a, an]
  personal: [i, you, he, she, it, we, they, me, him, her, us, them]
  demonstrative: [this, that, these, those]
  courtesy: [mr, mr., mrs, mrs., ms, ms., miss, sir, dr, dr., st, st., messrs.]

lemmas:
  modal: [can, ca, could, may, might, must, should, ought, need, seem, appear, have to, likely, unlikely, possible,
    probable]
  copula: [be]
  linking: [be, become, remain, seem, stay]

  speech: [say, state, declare, tell, explain, add, announce, report, claim, argue, allege, assert, insist, maintain,
    contend, admit, acknowledge, concede, note, observe, recall, reply, respond, conclude, warn, write, predict,
    estimate, complain, comment, remark, suggest, believe, think, promise, ask, wonder, shout, stress]
  factive: [know, regret, discover, realize, realise, notice, forget, remember, learn, prove, demonstrate, happen, turn,
    make, cause, fact, "true", aware, glad, sorry, obvious, evident]
  implicative: [prove, demonstrate, happen, turn, make, cause, fact, "true", obvious, evident]
  denial: [deny, refute, dispute, reject, disprove, prevent, pretend, "false", untrue, lie, myth, impossible]
  asking: [ask, wonder, question, inquire, enquire]
  wish: [want, wish, hope, expect, demand, request, require, order, urge, recommend, propose, allow, let, permit,
    enable, help, prefer, fear, doubt, dream, imagine, suppose, assume, ensure, necessary, important, possibility,
    chance, risk]
  causing: [prevent, stop, keep, bar, allow, let, permit, enable, help, ensure, require, make, cause]
  seeking: [seek, need, look for, search for, demand, want]
  privative: [ban, forbid, prohibit, veto, prevent, avoid, deny, refuse, reject, suspend, cancel, abolish, eliminate, exclude, lack, oppose, outlaw, punish, limit, restrict]
  objectControl: [force, oblige, compel, convince, persuade, invite, allow, permit, enable, help, lead, encourage, urge,
    advise, teach, ask, tell, order, require, cause, want, expect, prevent, accuse, stop, keep, bar, prohibit, discourage]
  ascribing: [see, view, regard, consider, describe, list, classify, define, treat, identify, recognize, interpret, portray, cite]
  consequence: [mean, lead, cause, result, make, allow, enable, force, prompt, upset, anger, surprise, explain, help,
    give, leave]

  collective: [marry, divorce, separate, meet, gather, unite, merge, mix, combine, compare, confuse, link, connect,
    swap, exchange, collide, diverge, converge, coincide, agree, disagree, compete, cooperate, collaborate, share,
    divide, form, compose, comprise, constitute, total, alternate, differ, distinguish, consist, together, jointly,
    mutually, respectively, equal, different, similar, alike, identical, compatible, married, friend, brother, sister,
    sibling, partner, neighbour, neighbor, rival, colleague, couple, pair, agreement, alliance, deal]
  idiom: [take part, take place, take care, take advantage, take charge, take control, take account, take effect,
    make use, make way, make fun, give rise, give birth, give way, pay attention, pay tribute, have access, lose sight,
    lose track, keep track, keep pace, set fire, set foot, catch sight, lay claim, shed light]
  governing: [lead to, depend on, consist of, result in, result from, belong to, refer to, rely on, amount to, opt for]
  incomplete: [able, unable, capable, incapable, equal, equivalent, similar, identical, superior, inferior, responsible,
    subject, prone, due, close, native, dependent, full, fond, aware, akin, adjacent, compatible, home, far, near, about, located, situated, based]
  selective: [first, second, third, last, only, sole, best, worst, same, main, most]
  nonFactual: [former, ex, alleged, supposed, so-called, fake, "false", possible, probable, potential, future, would-be,
    suspected, toy, retired]
  title: [president, minister, secretary, governor, mayor, senator, sen., rep., representative, congressman, judge,
    justice, ambassador, director, chairman, chairwoman, professor, prof., general, gen., colonel, captain, lieutenant,
    admiral, king, queen, prince, princess, emperor, pope, bishop, coach, manager, spokesman, spokeswoman, chancellor,
    leader, author, writer, singer, actor, actress, producer, analyst, economist, editor, founder]
  kin: [wife, husband, son, daughter, father, mother, brother, sister, uncle, aunt, friend, widow, successor, owner, head, chief, commander, candidate, player]
  kind: [river, city, town, island, company, agency, bank, group, band, club, party, newspaper, magazine, film, movie, book, novel, album, song, program, ship, series, play, capital]
  place: [state, province, municipality, district, region, county, city, town, village, island]
  time: [year, month, week, day, hour, minute, second, century, decade, time, period, moment, season, morning,
    afternoon, evening, night, summer, winter, autumn, spring, january, february, march, april, may, june, july, august,
    september, october, november, december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, yesterday,
    today, tomorrow, now, currently]
  quantity: [majority, minority, part, half, third, quarter, rest, number, amount, total, series, set, group, type,
    kind, sort, form, lot, million, billion, thousand, hundred, dozen, percent, percentage, lack, absence, variety,
    range, couple, pair, portion, value, level]

inflections:
  -ing: ["- -e", Gerund]
  -ed: ["- -e", Past]
  -ied: [-y, Past]
  -s: ["-", Finite Present Third Singular]
  -ies: [-y, Finite Present Third Singular]
  is: [be, Finite Present Third Singular]
  are: [be, Finite Present]
  was: [be, Finite Past Singular]
  were: [be, Finite Past]
  been: [be, Participle]
  has: [have, Finite Present Third Singular]
  had: [have, Past]
  said: [say, Past]
  told: [tell, Past]
  wrote: [write, Finite Past]
  thought: [think, Past]
  knew: [know, Finite Past]
  took: [take, Finite Past]
  made: [make, Past]
  gave: [give, Finite Past]
  met: [meet, Past]
  became: [become, Finite Past]
