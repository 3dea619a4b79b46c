# English. pt.yaml explains the traits.

functionWords:
  Pronoun Person Masculine Singular: he him
  Pronoun Person Feminine Singular: she her
  Pronoun Thing Singular: it
  Pronoun Plural: they them
  Possessive Person Masculine Singular: his
  Possessive Person Feminine Singular: her
  Possessive Thing Singular: its
  Possessive Plural: their
  Pronoun Speaker Singular: i me
  Possessive Speaker Singular: my
  Pronoun Speaker Plural: we us
  Possessive Speaker Plural: our
  Pronoun Hearer: you
  Possessive Hearer: your
  Pointer: this that these those both here there

nouns:
  Person: >-
    economist writer poet novelist author singer songwriter composer musician actor filmmaker painter sculptor artist
    architect photographer journalist reporter presenter broadcaster scientist physicist chemist biologist mathematician
    historian philosopher sociologist anthropologist psychologist geologist archaeologist astronomer researcher specialist
    analyst expert engineer entrepreneur executive banker tycoon billionaire millionaire politician diplomat activist
    campaigner player footballer athlete golfer cyclist swimmer boxer cricketer striker midfielder defender goalkeeper
    winger quarterback pitcher pianist violinist guitarist drummer playwright essayist translator comedian rapper designer
    dancer inventor explorer astronaut jurist academic scholar lawmaker legislator monarch pontiff teenager teen youngster
    veteran democrat republican chef botanist linguist naturalist columnist surgeon champion star year-old
  Person Masculine: businessman statesman
  Person Feminine: actress businesswoman
  Person Specific: >-
    president minister secretary governor mayor senator representative judge prosecutor attorney ambassador director leader
    chief chancellor premier spokesperson commissioner candidate nominee coach manager boss lawyer doctor physician nurse
    teacher coordinator administrator founder owner adviser advisor commander officer official agent soldier driver pilot
    suspect defendant victim witness patient pupil student employee worker resident friend colleague partner neighbour
    neighbor child baby kid person successor editor producer referee ceo mp councillor member parent cousin priest
  Person Specific Masculine: >-
    man boy guy gentleman father dad son brother husband boyfriend grandfather grandson uncle nephew widower spokesman
    chairman congressman policeman monk
  Person Specific Feminine: >-
    woman girl mother mom mum daughter sister wife girlfriend grandmother granddaughter aunt niece widow spokeswoman
    chairwoman congresswoman policewoman nun
  Person Specific Title: >-
    president minister secretary governor gov mayor senator sen rep judge justice professor prof dr doctor general gen
    colonel col captain capt major lieutenant lt sergeant sgt admiral marshal chancellor rev reverend detective inspector
  Person Specific Title Masculine: mr sir lord king prince emperor duke earl baron pope bishop archbishop cardinal
  Person Specific Title Feminine: mrs ms miss dame lady queen princess empress duchess countess baroness
  Organisation: organization organisation institution group
  Organisation Company: >-
    company firm business multinational manufacturer maker carmaker automaker operator insurer retailer airline carrier
    distributor startup corporation conglomerate brand giant utility
  Organisation Team: club team franchise
  Organisation Specific Company: bank publisher network station newspaper magazine label studio chain
  Organisation Specific: >-
    party university college school institute foundation association federation union agency ministry department court
    commission committee council board assembly authority charity band orchestra museum hospital laboratory academy league
    movement coalition society regiment
  Place Country: country nation
  Place Town: city town municipality village
  Place Specific: >-
    capital borough neighbourhood neighborhood region province district county state island river lake mountain territory
    site area park beach airport stadium castle palace church building bridge dam factory plant
  Thing Specific: >-
    book novel film movie series show episode album single song play program programme game project plan law bill act
    proposal measure deal agreement treaty contract document report study survey decision case operation event festival
    tournament race match award prize ship vessel boat plane aircraft car vehicle product device system species disease
    attack accident incident meeting war battle storm hurricane probe satellite mission campaign article letter video
  Person Specific Unique: >-
    people citizen voter consumer customer user reader viewer fan supporter tourist visitor passenger inhabitant protester
    farmer fisherman investor shareholder taxpayer immigrant migrant refugee adult critic participant organiser organizer
    observer terrorist rebel fighter prisoner inmate thief firefighter individual
  Organisation Specific Unique: government police parliament congress senate army navy

predicates:
  Weather: rain snow hail drizzle thunder sleet
  Impersonal: seem appear happen turn take matter look sound feel depend follow help
  Judgement: >-
    necessary possible impossible likely unlikely hard difficult easy important true clear unclear obvious evident certain
    good better best pity shame late early time night day cold hot dark sunny rainy worth
  Human: >-
    bear die marry divorce study graduate teach write paint sculpt compose sing live reside emigrate travel work retire
    think feel dream love cry laugh smile confess attend elect appoint arrest baptize bury
  Stative: >-
    be lie have sit locate situate contain include belong receive host house become grow border cover remain suffer
  Sited: locate situate border inhabitant inhabitants population
  Founding: founded cofounded chair privatize privatise nationalize nationalise
  Contrast: >-
    other new old former previous next last first second third future current rival opposing neighbouring neighboring
    largest biggest smallest best worst only main same

supplied: {}
