# English. pt.yaml says what each list is for.
name: English

supplied: { is: is, are: are, has: has, have: have, of: "'s", in: in, born: was born, died: died, onDay: "on" }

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
    mistakenly, erroneously, virtually, little, less, exclusively, solely, mostly, mainly, largely, primarily,
    predominantly, generally, usually, typically, normally, often, sometimes, occasionally, initially, originally,
    formerly, previously, temporarily, briefly, once]
  focus: [only, exclusively, solely, rarely, seldom, hardly, barely, scarcely, almost, nearly, mostly, mainly,
    primarily, predominantly]
  approximator: [about, around, approximately, roughly, at least, at most, over, some, up to]
  particle: [back, up, down, out, "off", away, over, along, apart, aside, around, forward, together, ahead, behind,
    through, home]
  excess: [too, so, enough]
  connective: [however, also, thus, therefore, moreover, furthermore, nevertheless, nonetheless, meanwhile, instead,
    then, still, yet, even, indeed, hence, consequently, anyway, though, additionally, similarly, likewise,
    unfortunately, fortunately, besides, as well, for example, for instance, in fact, of course, in addition,
    as a result, on the other hand, in contrast, in turn, in other words, in any case, after all, as such,
    in particular, and so on, on the contrary, in short, in essence, by contrast, in general, in practice, in return,
    at least, at the same time, in this way, for this reason, in effect, in the end, by comparison, in comparison,
    above all, finally, overall, accordingly, at most]

  conditionalAuxiliary: [would, "'d"]
  futureAuxiliary: [will, "'ll", wo, shall]

  condition: [if, unless, provided, providing, assuming, supposing, whether, even if, only if, in case, in the event,
    as long as, so long as, on condition]
  concession: [although, though, even though, even if, even when, whether or not, despite, in spite of, whereas]
  habit: [when, whenever, once, as soon as]
  purpose: [to, in order, so that, so as, lest]
  exclusion: [without, instead of, rather than, except, far from]
  exception: [except, excepting, excluding, save, apart from, other than, with the exception of]
  unreal: [as if, as though, like]
  comparison: [than]
  evidential: [according to, in the opinion of, in the view of, in the words of, in the eyes of]
  viewpoint: [for]
  interrogative: [whether, if, who, whom, what, which, when, where, why, how]
  complementiser: [that]

  relative: [who, whom, which, that]
  relativePerson: [who, whom]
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
  temporal: [during, after, before, since, until, till, throughout]
  interval: [after, before, later, earlier, ago]
  agent: [by]
  manner: [by, after, before, while, when, upon, "on", without, instead, despite, to, in order, since, although, though,
    until]
  digression: [despite, in spite of, unlike, including, such as, besides, in addition to, apart from, aside from,
    regardless of, compared to, compared with, in comparison, in contrast, as opposed to, contrary to, as well as,
    as for, among others, among other, notwithstanding]
  verbalPreposition: [including, excluding, following, regarding, concerning, considering, given, according, depending, assuming, supposing]
  compoundPreposition: [because of, due to, prior to, out of, instead of, ahead of, next to, close to, along with,
    together with, thanks to, owing to, apart from, away from, such as, in front of, on top of, in spite of,
    in addition to, on behalf of, by means of, as a result of, in terms of, as part of, in response to, in favor of,
    in favour of, in honor of, in honour of, in order to, in relation to, in respect of, with respect to, regardless of, as well as]

  negativeQuantifier: ["no", none, nobody, nothing, neither, no one]
  universal: [all, every, each, any, everyone, everybody, everything, anyone, anybody, anything, few, both, only, most]
  few: [few, only]
  definite: [the]
  indefinite: [a, an]
  personal: [i, you, he, she, it, we, they, me, him, her, us, them]
  demonstrative: [this, that, these, those]
  courtesy: [mr, mr., mrs, mrs., ms, ms., miss, sir, dr, dr., st, st., messrs.]
  prefix: [ex, vice, co, then]
  birth: [born, b.]
  death: [died, d.]

lemmas:
  modal: [can, ca, could, may, might, must, should, ought, need, seem, appear, have to, likely, unlikely, possible,
    probable]
  copula: [be]
  linking: [be, become, remain, seem, stay]
  event: [die, travel, arrive, leave, return, depart, flee, move, emigrate, immigrate, marry, speak, talk, rise, fall,
    increase, decrease, grow, drop, occur, happen, appear, disappear, debut, meet, land, fly, sail, vote, retire,
    resign, graduate, open, close, reopen, begin, start, win, lose]
  chaining: [try and, go and, come and]

  speech: [say, state, declare, tell, explain, add, announce, report, claim, argue, allege, assert, insist, maintain,
    contend, admit, acknowledge, concede, note, observe, recall, reply, respond, conclude, warn, write, predict,
    estimate, complain, comment, remark, suggest, believe, think, promise, ask, wonder, shout, stress, confirm,
    describe, testify, tweet, reiterate, repeat, emphasize, emphasise, recount, reveal, disclose, joke, quip, whisper,
    mutter, murmur, exclaim, yell, scream, retort, answer, vow, caution, speculate, confess, lament, boast, opine,
    indicate, inform, read]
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
  privative: [ban, forbid, prohibit, veto, prevent, avoid, deny, refuse, reject, suspend, cancel, abolish, eliminate,
    exclude, lack, oppose, outlaw, punish, limit, restrict, bar, discourage]
  objectControl: [force, oblige, compel, convince, persuade, invite, allow, permit, enable, help, lead, encourage, urge,
    advise, teach, ask, tell, order, require, cause, want, expect, prevent, accuse, stop, keep, bar, prohibit,
    discourage, warn, remind, instruct, challenge, inspire, press, pressure]
  ascribing: [see, view, regard, consider, describe, list, classify, define, treat, identify, recognize, interpret, portray, cite]
  consequence: [mean, lead, cause, result, make, allow, enable, force, prompt, explain, help, give, leave, bring,
    create, trigger, spark, produce, raise, reduce, increase, render]
  feeling: [upset, anger, surprise, shock, annoy, worry, please, disappoint, frustrate, delight, alarm, outrage,
    embarrass]

  collective: [marry, divorce, separate, meet, gather, unite, merge, mix, combine, compare, confuse, link, connect,
    swap, exchange, collide, diverge, converge, coincide, agree, disagree, compete, cooperate, collaborate, share,
    divide, form, compose, comprise, constitute, total, alternate, differ, distinguish, consist, together, jointly,
    mutually, respectively, equal, different, similar, alike, identical, compatible, married, friend, brother, sister,
    sibling, partner, neighbour, neighbor, rival, colleague, couple, pair, agreement, alliance, deal, classify, group,
    split, subdivide, categorize, blend, balance, juggle, oscillate, vary, range, opposite, distinct, make of,
    make from, make up]
  colour: [white, black, red, green, blue, yellow, orange, purple, brown, grey, gray, gold, pink]
  idiom: [take part, take place, take care, take advantage, take charge, take control, take account, take effect,
    make use, make way, make fun, give rise, give birth, give way, pay attention, pay tribute, have access, lose sight,
    lose track, keep track, keep pace, set fire, set foot, catch sight, lay claim, shed light]
  light: [give, make, take, pay, put, lay]
  governing: [lead to, depend on, consist of, result in, result from, belong to, refer to, rely on, amount to, opt for,
    live in, live at, live on, reside in, stay in, stay at, remain in, lie in, lie on, work in, work at, participate in,
    base on, base in, serve as]
  placing: [put in, put on, put into, put at, put to, put under, place in, place on, place at, place under, turn into,
    transform into, convert into, convert to, divide into, split into, translate into, subject to, accuse of,
    charge with, attribute to, devote to, dedicate to, provide with, leave with, leave in, keep in, keep on, keep at,
    compare to, compare with, associate with, link to, deprive of, base on, bring to, take to, take into, take from,
    use as, have as, name as, establish as, spend in, spend on, spend at, spend as, spend with, use to, find in,
    call to]
  incomplete: [able, unable, capable, incapable, equal, equivalent, similar, identical, superior, inferior, responsible,
    subject, prone, due, close, native, dependent, full, fond, aware, akin, adjacent, compatible, home, far, near,
    about, located, situated, based, restricted, limited, intended]
  selective: [first, second, third, last, only, sole, best, worst, same, main, most]
  nonFactual: [former, ex, alleged, supposed, so-called, fake, "false", possible, probable, potential, future, would-be,
    suspected, retired, fictional, imaginary, purported]
  title: [president, minister, secretary, governor, mayor, senator, sen., rep., representative, congressman, judge,
    justice, ambassador, director, chairman, chairwoman, professor, prof., general, gen., colonel, captain, lieutenant,
    admiral, king, queen, prince, princess, emperor, pope, bishop, coach, manager, spokesman, spokeswoman, chancellor,
    leader, author, writer, singer, actor, actress, producer, analyst, economist, editor, founder, premier,
    prime minister, commissioner, councillor, councilman, congresswoman, attorney, lawyer, prosecutor, sheriff, officer,
    inspector, detective, sergeant, major, marshal, col., capt., lt., sgt., maj., gov., duke, duchess, count, empress,
    sultan, sheikh, archbishop, cardinal, rev., reverend, pastor, chair, ceo, executive, spokesperson, deputy, adviser,
    advisor, aide, nominee, artist, painter, sculptor, architect, poet, novelist, playwright, composer, musician,
    pianist, guitarist, drummer, bassist, vocalist, rapper, songwriter, singer-songwriter, filmmaker, photographer,
    designer, comedian, presenter, host, journalist, reporter, commentator, historian, philosopher, scholar, scientist,
    physicist, chemist, biologist, mathematician, astronomer, psychologist, engineer, researcher, businessman,
    businesswoman, entrepreneur, activist, politician, diplomat, footballer, striker, midfielder, goalkeeper,
    quarterback, pitcher, jockey, driver, champion, teacher]
  kin: [wife, husband, son, daughter, father, mother, brother, sister, uncle, aunt, friend, widow, successor, owner,
    head, chief, commander, candidate, player, nephew, niece, cousin, grandson, granddaughter, grandfather, grandmother,
    partner, colleague, teammate, heir, predecessor, creator, winner, member, expert, critic, witness, victim, student,
    resident, boss]
  institution: [government, opposition, union, party, defence, defense, prosecution, police, court, council, commission,
    ministry]
  kind: [river, city, town, island, company, agency, bank, group, band, club, party, newspaper, magazine, film, movie,
    book, novel, album, song, program, ship, series, play, capital, firm, airline, label, studio, publisher, charity,
    retailer, manufacturer, startup, subsidiary, team, website, single, game, sitcom, village]
  place: [state, province, municipality, district, region, county, city, town, village, island, country, capital,
    territory, area, borough, parish, suburb]
  time: [year, month, week, day, hour, minute, second, century, decade, time, period, moment, season, morning,
    afternoon, evening, night, summer, winter, autumn, spring, january, february, march, april, may, june, july, august,
    september, october, november, december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, yesterday,
    today, tomorrow, now, currently, weekend, beginning, end, age, date, tonight, noon, midnight, era]
  month: [january, february, march, april, may, june, july, august, september, october, november, december]
  quantity: [majority, minority, part, half, third, quarter, rest, number, amount, total, series, set, group, type,
    kind, sort, form, lot, million, billion, thousand, hundred, dozen, percent, percentage, lack, absence, variety,
    range, couple, pair, portion, value, level]
  way: [way, manner, reason, time]

  # Learned by scripts/valency.ts, which writes these lists anew. docs/rules.md names the texts.
  # A verb, and a preposition that follows it in half or more of its uses with no object.
  prepositional: [adapt to, advocate for, aid in, appeal to, appear in, argue with, belong to, benefit from,
    bother with, clash with, click on, coincide with, comment on, compensate for, concentrate on, consist of,
    contribute to, convert to, cooperate with, deal with, depend on, dispose of, embark on, emerge as, engage in,
    enroll in, enter into, experiment with, extend to, face from, fend for, focus on, forget about, graduate from,
    hail from, immigrate to, interact with, interfere with, lead to, listen to, lose to, merge with, migrate to,
    move to, participate in, partner with, peak at, point to, pose as, prepare for, provide for, range from,
    recover from, refer to, relate to, relocate to, rely on, remind of, reside in, respond to, result in, return to,
    search for, serve as, specialize in, star in, submit to, suffer from, surrender to, switch to, transfer to,
    withdraw from, worry about]
  # Has an object or a clause in four of five active uses.
  transitive: [abandon, accept, access, accommodate, accuse, achieve, acknowledge, acquire, add, address, adopt,
    affect, affirm, afford, allege, allow, alter, amend, analyze, announce, answer, anticipate, appoint, appreciate,
    argue, arrest, articulate, assert, assign, assume, assure, attach, attack, attain, attempt, attend, attract, author,
    authorize, avoid, award, ban, beaten, become, beg, believe, blame, block, boast, bomb, box, bring, build, buy,
    capture, carry, catch, cause, cease, challenge, characterize, cite, claim, clarify, collect, command, commemorate,
    commend, compare, complete, compose, comprise, conduct, confirm, confront, connect, conquer, consider, consolidate,
    constitute, construct, contact, contain, contend, contest, convince, copy, count, cover, create, criticise,
    criticize, de, decide, declare, decorate, decrease, dedicate, defeat, defend, define, delay, delete, demand,
    demonstrate, deny, describe, deserve, design, destroy, determine, direct, disclose, discover, dismiss, displace,
    display, distinguish, divide, dominate, donate, doubt, draft, earn, elect, eliminate, embrace, emphasize, employ,
    enable, encompass, encounter, encourage, enforce, enhance, enjoy, ensure, establish, estimate, evaluate, examine,
    exceed, expect, experience, explain, exploit, explor, explore, express, face, facilitate, fear, feature, feel, file,
    fill, find, fix, force, foresee, forge, form, forward, found, free, fulfill, fund, further, gain, generate, give,
    grab, grant, guess, handle, harm, hate, have, highlight, hire, hit, hold, honor, hope, host, house, ignore,
    illustrate, imagine, impose, impress, include, incorporate, indicate, inform, inhabit, inherit, initiate, insert,
    insist, inspire, install, intend, introduce, invade, invent, investigate, invite, involve, issue, join, keep,
    kidnap, kill, kiss, lack, let, like, limit, link, locate, lock, lose, love, maintain, make, manage, mandate,
    manipulate, manufacture, mark, marry, mean, measure, miss, modify, mount, murder, name, need, negotiate, nominate,
    note, notice, nurse, observe, obtain, occupy, offend, offer, order, organize, overcome, oversee, overthrow, owe,
    own, penetrate, perceive, permit, perpetuate, persuad, pick, pitch, place, pledge, portray, praise, predict, prefer,
    present, preserve, pressure, pretend, prevent, proclaim, produce, promise, promote, prompt, propose, protect, prove,
    provide, provoke, publish, purchase, pursue, put, quote, raise, rate, reach, realise, realize, reassure, rebuild,
    recall, recapture, receive, recognise, recognize, recommend, record, recount, reduce, reference, reflect, refuse,
    regain, register, regret, reject, rejoin, release, remark, remember, remove, reorganize, repair, repeat, replace,
    represent, request, require, rescue, reserve, resolve, respect, restore, restrict, resume, retain, retrieve, reveal,
    reverse, review, risk, ruin, sank, save, say, schedule, seal, secure, seduce, see, seek, seem, select, sell, send,
    sense, ship, show, spare, specify, speculate, spend, sponsor, stage, state, steal, stress, suggest, summon, support,
    surround, suspect, sustain, take, tame, tell, tend, test, thank, think, threaten, throw, tolerate, tow, trace,
    transmit, transport, treat, trigger, try, understand, undertake, underwent, update, use, utilize, value, verify,
    view, violate, visit, voice, want, warrant, wash, waste, weaken, wear, welcome, win, wish, yield]
  # Is not in that list, but has an object or a clause in over half, and a noun as its object in two of five.
  oftenTransitive: [abolish, absor, absorb, abuse, accompany, accomplish, accumulate, activate, adjust, administer,
    aid, anger, approach, approve, arrange, assault, assess, assist, attribute, await, base, bassist, battle, bear,
    beat, board, book, boost, borrow, break, broadcast, bypass, cancel, captain, cast, celebrate, censor, centralize,
    chair, change, charge, chase, check, classify, clear, coin, combat, combine, commit, compil, condemn, condition,
    confer, consecrate, control, convey, credit, credite, cross, crush, curb, cure, customize, cut, damage, debark,
    deceive, delegate, deliver, denote, depict, deploy, derive, desert, designate, detect, develop, devote, diagnose,
    dial, dialect, discharge, discontinue, discuss, dispatch, disperse, dispute, disrupt, dissolve, distract,
    distribute, drag, draw, drop, dump, eat, echo, emit, endorse, enlist, enter, entitle, entrust, equip, erect,
    evacuate, evade, exclude, execute, exercise, exhibit, exit, expand, expose, extend, favour, feed, ferry, fetch,
    field, film, finish, follow, formulate, foster, get, guarantee, guide, hand, harass, hike, honore, honour, hurl,
    identify, impact, implement, improve, increase, induce, inflict, instigate, instruct, integrate, interpret,
    interrupt, invest, justify, kick, land, launch, lay, leave, legend, lend, list, load, mail, match, maximize, meet,
    merit, mix, mobilize, moderate, monitor, motivate, number, obey, open, oppose, organise, oust, outline, overtake,
    ow, paste, patrol, pave, pay, perform, plant, play, populate, pose, possess, post, precede, prepare, press, project,
    prolong, propel, prosecute, pull, pump, purge, push, question, raid, ram, read, reap, reauthorize, reconcile,
    recreate, recruit, regard, reinforce, relay, relieve, relinquish, rename, render, renew, renovate, renow, repay,
    reprise, research, resemble, resisted, restart, retake, revise, revolutionize, ring, sacrifice, satisfy, score,
    seize, separate, set, shake, share, shed, shield, shoot, sign, skip, slap, slaughter, solve, spawn, speel, spot,
    stab, strengthen, strike, study, submit, sue, suffer, suit, supercharge, supplement, supply, suppress, suspend, sw,
    swap, symbolize, tackle, target, taunt, teach, top, toss, total, touch, track, trade, transfer, transform, twist,
    undergo, undermine, unify, unite, upload, watch, witness, write]
  # Has a noun as its object in at most one of eight, and seldom a clause.
  intransitive: [act, apologize, appeal, arise, arrive, be, behave, belong, breathe, care, circulate, clash, coincide,
    collaborate, collapse, come, compet, compete, complain, comply, concentrate, concur, consist, cooperate, cry, deal,
    depend, descend, deteriorate, die, differ, disagree, disappear, disband, dive, drift, excel, exist, experiment,
    expire, explode, fad, fall, flow, focus, freeze, function, go, graduate, happen, hiss, immigrate, inquire, interact,
    interfere, jump, laugh, lie, listen, live, look, march, matter, migrate, object, occur, originate, participate,
    partner, peak, persist, point, pop, progress, pursuit, qualify, range, react, refer, relate, relocate, rely, reside,
    respond, result, retire, retreat, return, reunit, rush, sail, shop, sit, sleep, speak, specialize, stake, stand,
    starve, stay, step, suck, talk, travel, vanish, vote, wait, walk, work, worry]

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
