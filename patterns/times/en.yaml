# pt.yaml says what each list is for.
# Months and weekdays have a capital, and a month may come before its day.
capitals: true
monthFirst: true
month: {1: [january], 2: [february], 3: [march], 4: [april], 5: [may], 6: [june], 7: [july], 8: [august], 9: [september],
  10: [october], 11: [november], 12: [december]}
shortMonth: {1: [jan], 2: [feb], 3: [mar], 4: [apr], 6: [jun], 7: [jul], 8: [aug], 9: [sep, sept], 10: [oct], 11: [nov], 12: [dec]}
weekday: {1: [monday], 2: [tuesday], 3: [wednesday], 4: [thursday], 5: [friday], 6: [saturday], 7: [sunday]}
ambiguous: [march, april, may, june, august]
holiday: {1225: [christmas, christmas day], 1224: [christmas eve], 1231: ["new year's eve"], 101: ["new year's day"]}
season: [spring, summer, autumn, fall, winter, easter]
number: {1: [one, a, an], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight], 9: [nine], 10: [ten],
  11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen], 15: [fifteen], 16: [sixteen], 17: [seventeen], 18: [eighteen],
  19: [nineteen], 20: [twenty], 30: [thirty], 40: [forty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty], 90: [ninety],
  100: [hundred], 1000: [thousand], 0.5: [half a, half an]}
ordinal: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth], 9: [ninth], 10: [tenth],
  11: [eleventh], 12: [twelfth], 13: [thirteenth], 14: [fourteenth], 15: [fifteenth], 16: [sixteenth], 17: [seventeenth],
  18: [eighteenth], 19: [nineteenth], 20: [twentieth], 21: [twenty-first]}
ordinalEnding: [st, nd, rd, th]
# After the number of a decade: "the 1990s".
decadeEnding: [s, "'s"]
andHalf: [and a half]
some: [some, several, many, few, a few, a couple of, dozens of, hundreds of, thousands of, millions of]
about: [about, around, almost, nearly, approximately, roughly, some, just, only, exactly]
bound: [more than, less than, over, at least, up to, just over, under]
unit: {second: [second], minute: [minute], hour: [hour], day: [day], week: [week], weekend: [weekend], month: [month], quarter: [quarter],
  half: [half], year: [year, fiscal year, financial year], decade: [decade], century: [century]}
units: {second: [seconds], minute: [minutes], hour: [hours], day: [days], week: [weeks], month: [months], quarter: [quarters],
  year: [years], decade: [decades], century: [centuries]}
nearDay: {-2: [the day before yesterday], -1: [yesterday, last night], 0: [today, tonight], 1: [tomorrow], 2: [the day after tomorrow]}
nextDay: {-1: [the day before, the previous night, the night before], 1: [the day after, the next morning, the following morning, the following night]}
dayPart: {0: [morning], 12: [afternoon, evening, night]}
meridiem: {0: [a.m., a.m, am], 12: [p.m., p.m, pm]}
noon: {12: [noon, midday], 0: [midnight]}
hourMark: ["o'clock"]
zone: [gmt, utc, bst, cet, est, edt, et, cst, cdt, pst, pdt, pt, local time]
at: [at, at about, at around]
era: {-1: [bc, b.c., bce, b.c.e.], 1: [ad, a.d., ce, c.e.]}
portion: [early, late, mid, mid-, end, beginning, start, middle, rest, remainder, earlier, later, early in, late in, earlier in, later in,
  latter part, early part, fiscal]
near: {-1: [last, past, recent], 1: [next, coming, upcoming], 0: [this, current]}
far: {-1: [previous, preceding, prior], 1: [following, the next, subsequent], 0: [that, same, that same]}
# With one of these a unit is a length that ends now: "the past year".
recent: [the last, the past]
nearAfter: {-1: [ago], 1: [from now]}
farAfter: {-1: [earlier, before, previously, prior], 1: [later, afterwards, afterward, thereafter]}
fromEvent: {-1: [before, prior to, ahead of], 1: [after]}
lasting: [for, during, within, throughout, over]
ageBefore: [aged, age of, age]
ageAfter: [old, -old, -olds, of age, older, younger]
every: [every, each, per]
frequency: [annually]
vague: [nowadays, currently, recently, at the time, at that time, to this day]
idiom: [day to day, day-to-day, good morning, good night, new year, usa today, the last minute, this day and age, black monday,
  black friday, good friday, cyber monday, bloody sunday]
of: [of]
article: [the]
in: [in, on, at, during, around, circa, c., throughout, as of, by]
since: [since]
after: [after, from]
before: [before, prior to]
until: [until, till, through, up to]
towards: [for]
from: [from]
to: [to, until, till, through]
between: [between]
and: [and, or]
numbering: [no., number, article, page, p., pp., flight, room, resolution, route, model, tel., isbn, us$, hill]
measure: [million, billion, percent, per cent, km, m, kg, ft, feet, lb, cc, hp, mw, kw, mhz, mb, gb, rpm, mm, cm, ml, men, people, hrs, hours, gmt, utc]
