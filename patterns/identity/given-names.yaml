# Given names, in lower case and without accents. They show that a name is a person's, and which pronoun fits it.
# From the name lists of Faker 9.9 (MIT, fakerjs.dev), Portugal's births of 2017 (centraldedados/nomes_proprios, PDDL) and
# Brazil's census (IBGE, by datasets-br/prenomes, PDDL), with Galician names and short forms added.
masculine: >-
  aahan aarav aaron aayan abdon abdul abdullah abel abelard abelin abner abondance abraao abraham abraim abrao absalon
  acace acacio achaire achille adailton adalard adalbald adalberon adalbert adalric adam adan adao adegrin adeilson
  adelin adelino adelphe adenet adenilson adeodat adhemar adilson adjutor adolfo adolphe adonai adonis adrian adriano
  adriel adrien adson afonso agapet agathange agathon agaton agilbert agnan agostinho agrippin agustin ahmad ahmed
  ahmet aidan aiden ailton aimable aime airton ake akos aksel alain alan alban alberic albert alberto albin alcibiade
  alcide alcime aldonce aldric aleaume alejandro aleks aleksander aleksandr aleksi aleksy alerrandro alesandro
  alessandro alessio alexander alexandre alexandro alexandru alexsandro alfons alfonso alfred alfredo ali alisson
  allan allen alliaume almine almire alois alonso alonzo alphee alphonse alpinien alton alvaro alverede alvin alwar
  amadeu amalric amandin amant amar ambroise ambrozy amedee amelien amiel amilcar amir amon amos amour anael anastase
  anatol anatole ancelin andeol anders anderson andoche andras andre andreas andrei andres andrew andriy andrzej andy
  ange angelico angelo angilbe angilran angoustan angus anibal anicet anilson annibal ansbert anselme anselmo ansgar
  ansgary antero anthelme anthony antide antoine anton antoni antonin antonio antti anxo apollinaire apollinary apollo
  apolo aquilin arcade archambaud archibald archie arham ari arian ariste aristide arkadiusz arkady arlindo armand
  armando armel armin arnaldo arnaud arne arno arnold arnould arolde aron arsene arseniusz artem arthaud artheme
  arthur artur arturo arunthavanathan arved arvid ary aryan arystarch ascelin ashton atanazy athanase atila attila
  aubrey aubry audebert audouin audran auguste augusto aurele aurian austin auxence axel ayan ayman aymard aymeric
  aymon azael bailey balazs baldwin balint baltasar baltazar balthazar baptiste barack baran baris barnabas barnabe
  barry barthelemy bartimee bartolomeu basile bastian bastien batuhan baudouin bazyli beat beau ben bence bende
  bendeguz benedek benedikt benedito benedykt benett bengt beniamin benicio benigne benito benjamim benjamin bennet
  bennett bennie benno benny benoit bent bento beranger berard berat berkay bernado bernard bernardo bernd bernhard
  bernie bert bertalan bertram bertrand bilal bill billy bjarne bjorn blaise blake bob bobby bogdan bohemond boldizsar
  bon boniface boris borys botond bouchard boyd brad bradford bradley brais brajan brajen brandon brayan brendan
  brendo brenno breno brent breogan brett briac brian brice brieuc bruce bruno bryan bryant burak byron cael caetano
  caio caleb calebe calixte callum calvin camelien camillien can candide caribert carl carles carlo carloman carlos
  carlton carroll cary caspar cassiano cassien cassio caua cecil cecyliusz cedric cedrik celestin celien celio celso
  cem cesaire cesar cezary chad charlemagne charles chase chester childebert chilperic chretien christer christian
  christiano christodule christoffer christoph christophe christopher chrysole chrysostome cicero claas claes claiton
  clarence clark claude claudien claudio claus clay clayton cleandre cleberson clebson cleison cleiton clemens clement
  clemente clery cleverson clifford clifton clint clinton clotaire clovis clyde cody colin collin come conner connor
  conrad constant constantin cooper corentin corey cornelius corvin cory craig cristian cristiano cristobal cristovao
  csaba csanad csongor curt curtis cyprien cyriaque cyrille cyrus cyryl dale dallas damian damiao damien damon dan
  dani daniel daniele daniil danilo danny dante darcy darian darin dario darius dariusz darnell darrel darrell darren
  darrin darryl daryl dave davi david davide davin davison davy dawid dean declan deivid deivison delbert delcio
  delphin demetriusz demian deneval denilson denis denisz deniz dennis denny denzel derek derick derrick desire devin
  dewey dexter didier diego dieter dieudonne dilan dimitri dinis diniz dino diogo dion dionizy djeison dmitri domenic
  domenik domingo domingos dominic dominick dominik don donald donat donnie dorian doug douglas doyle drew duane
  duarte dustin dwayne dwight dylan earnest eddi eddie eddy eder ederson edgar edgard edi edilson edimilson edinaldo
  edison edivaldo edmar edmilson edmond edmund ednaldo edouard edson eduard eduardo edvaldo edvin edward edwin eero
  efe efraim efrem ege eirik eitor elbert eleazar eleuthere eli eliab eliah elias eliasz elie eliel elielson eliezer
  elijah elisee elisio elison elisson eliton elivelton elliot ellis elmer eloi elon elson elton elvis elzear emanuel
  emeric emerson emil emile emilian emiliano emilio emir emirhan emmanuel emmett emre enderson enes enguerrand enno
  enrico enrique ensio enzo epiphane erast eren eric erich erick erik erkki ernest ernesto ernst ervin erwin esben
  esteban estevao ethan etienne eubert eudes eudoxe eugen eugene eugenio eugeniusz eusebe eustache eustracjusz evan
  evandro evariste even everett everson everton evrard ewerton ezequiel fabian fabiano fabien fabio fabrice fabricio
  falba falk fantin fausto federico feliciano felicite feliks felipe felix ferdinand ferenc fernando fiacre fidele
  fiete filemon filip filipe finlay finley finn finnley firmin flavien flavio flodoard florent florestan florian floyd
  forrest fortune foulques francesco francisco francisque franciszek franco francois frank frankie franklin franz fred
  freddie frederic frederick frederico frederik fredrick fredrik fredy fridolin friedrich fritz fryderyk fulbert
  fulcran fulgence furkan fynn gabin gabor gabriel gael galfryd garnier garrett garry gary gaspar gaspard gastao
  gaston gatien gaud gautier gedeon geferson gellert gelson gene genilson geoffrey geoffroy georg george georges
  gerald geraldo gerard gerardo geraud gerazym gerbert gergely gergo gerhard germain german gerrit gerson gervais
  getulio ghislain gian gianluca gianni gil gilbert gilberto gilles gilson gino giorgio giovani giovanni girart
  gislebert giuliano giuseppe gleidson gleison glen glenn goncalo gondebaud gonsalwy gonthier gontran gonzague gonzalo
  goran gordon gottfried grady grant greg gregg gregoire gregor gregorio gregory grzegorz gubio guerin gui guido
  guilherme guillaume guillermo gunnar gustav gustave gustavo guy guyot gwido gyorgy hagen hakan hakim hakon hamish
  hamza haniel hannes hanno hannu hans hansjorg hanspeter hansruedi hansueli harald hardouin harold harrison harry
  harvey hasan hassan hauke hayden hazael hector hedelin heikki heinrich heinz heitor helder helier helio helmut
  hendrick hendrik hennes henning henri henrick henrik henrique henry henryk herbert herluin herman hermann
  hermenegildo hernan herve hiago hieronim higor hilaire hilarion hildebert hincmar hipolit homer homero honore horace
  horacio horacy howard hubert hudson hugh hugo hugues humberto hunor hunter hussein iago ian ianis ibrahim ibrahima
  icaro ignacio ignacy igo igor iker ildo ilias ilidio ilja ilmari ilyas immanuel imre inacio inaki innocent innocenty
  ira ireneusz irvin irving isaac isac isael isaias isak isaque isidore ismael ismail istvan italo iuri ivan ivanildo
  ivanilson iven ivo izaak izajasz izydor jaakko jack jackson jacob jacobo jacques jacson jaden jadson jailson jailton
  jair jairo jake jakob jakson jakub jamal jamerson james janderson janek jannek jannes jannik jannis jano janos
  janosch janusz japhet jared jari jarne jarno jaron jason jasper javier jay jayden jayson jeannel jeannot jeferson
  jeff jefferson jeffery jeffrey jens jeppe jerald jeremi jeremiah jeremias jeremiasz jeremie jeremy jermaine jerome
  jeronimo jerry jerzy jesper jesus jett jim jimmie jimmy joabe joachim joakim joanderson joanny joao joaquim joaquin
  job jocelyn joe joel joelson joey johan johann johannes john johnathan johnny joilson jon jonas jonata jonatan
  jonatas jonathan jonathon joni jonte joost jordi jorg jorge jorgen joris joscha joschua jose josef josep joseph josh
  joshua josias josse josselin josua josue jourdain jozef jozsef jozue juan jude judicael juha juhani juho jukka jules
  julho julian juliano julien julio julius juliusz junio junior jurg juri juscelino juste justin justus justyn kaan
  kai kaio kaique kaj kalervo kalevi kalistrat kalle karim karl karlo karol kasper kaua kauan kayden kayo kazimierz
  keanu keith kelson kelvin ken kenan kende kendrick kenneth kenny keno kent kenzo kerem kerim keven kevim kevin kevyn
  kian kilian kimi kirill kirk kjell klaas klarencjusz klaudiusz klaus kleber klemens kleyton kolos konrad konstantin
  konstanty konstantyn koray korbinian kornel korneli korneliusz kristian kristof kristoffer kristopher krisztian
  krisztofer krystian krzysztof ksawery ksenofont kurt kwintyn kyle kylian lachlan ladislau lailson lajos lamar
  lambert lance landry larry lars lasse laszlo laurence laurencjusz laurens laurent laurenty laurenz lauri laurin
  lawrence lazare lazaro lean leander leandre leandro leif leland len lenn lennard lennart lennert lennie lennox lenny
  leo leon leonard leonardo leonel leonhard leonid leonidas leopold leroy lester leu leufroy levent levente levi levin
  lewin lewis liam lian lias libere licinio liedson lietald lincoln lino linus lio lion lionel lisandro lloyd logan
  loic lois longin lonnie lopo loren lorenz lorenzo loris lorrain lothaire louis loup lourenco lourenzo lowell luan
  luanderson luc luca lucas lucca lucian luciano lucien lucio lucjan ludolphe ludovic ludvig ludwig ludwik luigi luis
  luiz luk luka lukas luke luther lutz lyan lyle macaire macelo mack maddox mads madson magno magnus maico maik
  mailson makary maksim maksym maksymilian malcolm malik malo malte malthe mamadou mamert manasse manel manfred manuel
  marc marceau marcel marceli marcelin marcell marcelo marcin marcio marco marcos marcus marek mariano mario marius
  mark markku marko markus marlo marlon marshall marten martial martim martin martinho marton martti marty marvin
  marwin mason massimo mate mateo mateu mateus mateusz matheus mathew mathias mathis mathurin matias matis mats matt
  matteo mattes matthew matthias matthieu matthis matti mattias mattis matvey matyas maugis maurice mauricio mauro
  maurycy max maxence maxim maximilian maximiliano maximilien mayeul mederic mehmet meik melchior melvin mence merle
  merlin merovee mert micael michael micheal michel mick mickael miguel mihai mihaly mika mikael mikail mike mikhail
  mikkel mikko miklos milan milo milton mio mirac mirco mirko miron misael mitchell modest mohamed mohammad mohammed
  moise moises mojzesz moncho moritz morris morten moses muhammad muhammed murat murillo murilo musa mustafa myron
  nadson nailson nandor narcisse natan natanael nataniel nate nathan nathanael nathaniel naudet nazariusz nazary neal
  nehemie neil nelson neo nestor nevio nicephore nicholas nick nicklas niclas nico nicolai nicolas nicolau niels
  nikita niklas niklaus niko nikodem nikolai nikolas nikolasz nils nilson nilton nimrod nino noah noe noel nolen
  norbert norberto norman normand nuno octave octavio odilon odin odon oger oke olaf olavi olavo ole oleg oleksandr
  oliver olivier oliwier olle olof omar omer onufry onur orestes orlando orville oscar oskar oskari osmund osvaldo
  otavio otis otto oury owen pablo paco pacome paio palemon pankracy pantaleon paolo parfait pascal paterne patrice
  patricio patrick patrik patrycjusz patrycy patryk paul paulo pedro peer pekka pentti pepe pepin per perceval percy
  perry pete peter peterson petri petteri phil philemon philibert philip philipp philippe phillip phoenix pie pierre
  pierrick piet pietro pio piotr pit pius platon polikarp pontus porfiriusz porfiry poul preston prokles prokop prokul
  prosper quentin quirin rachid rafael raik railson raimundo rainer rajmund rajnold ralph ramiro ramon randal randall
  randolf randolph randy raoul raphael rasmus raul ravi ray rayan raymond recep reginald reginaldo regis reinaldo
  reinhard rejean remi remo renato renaud reto rex reyansh reybaud ricardo riccardo richard rick rickard rickey ricky
  rico riley rivaldo rob robert roberto robson rocco roch roderick roderyk rodney rodolfo rodolphe rodrigo rodrigue
  rogelio roger rogerio roi roland rolando rolf romain roman romao romario romeo romeu romuald romulo ron ronald
  ronaldo ronan ronildo ronilson ronnie roosevelt roselin ross roy ruan ruben rubim rudi rudolf rudolph rudy ruedi
  rufus rui russell ryan ryszard said sakari salih salomao salomon salvador salvatore salwator sami samir sammy samson
  samuel sancho sander sandor sandro santiago santino santos sascha saul saulo sauveur savin savinien savio scott sean
  sebastian sebastiao sebastien selim semih seppo serafim serafin seraphin serge sergei sergi sergio sergiusz serigne
  seth severin seweryn shane shaun shawn sheldon sherman sid sidoine sigebert sigismond sigurd silas silvere silvestre
  silvio simao simen simeon simon sinan sindre sirineu sixte soma sondre sonke soren spencer spirydion stanislas
  stanley steen stefan steffen stephan stephane stephen steve steven stewart stig stuart sune suso sven svend sylvain
  sylvester sylvestre sylwester szabolcs szczepan szymon tadeo taha talison talisson tamas tamino tammo tancrede
  tancredo tanguy tapani tapio tarcisio tarik taurin tayler ted telmo teo teodor teodoro terence terencjusz terrance
  terrell terrence tertuliano theo theodor theodore theodose theophile theophraste thiago thibault thibert thierry
  thies thilo thomas thorben thore thorge tiago tibor tierri til till tillmann tim timm timmy timo timoleon timon
  timoteo timothee timothy timur tino titien tito titus tizian tjark tobias tobiasz toby todd tom tomas tomasz tome
  tommie tommy tonnin tony torben torbjorn tore toussaint trajan travis trevor tristan troels troy tulio tuomas turold
  tyler tymoteusz tyron tyrone uanderson ueli uffe ugo ulf ulisses ulrich ulrik ulysse umut unai urbain uriel urs uxio
  vagn valdemar valentim valentin valentino valere valery valter valtteri vanderson vasco veikko veit venance vencel
  venceslas vendel vernon vianney vicente victo victor victorien victorin viggo vigile viktor vilhelm ville villy
  vilmos vin vince vincent vinicio vinicius virgil viriato vital vito vitor vitorio vitus vlad vladimir vladislav wade
  walenty walentyn waleran walerian walery walgierz walison walisson wallace wallison walter wanderson wandrille
  warley warren washington wawrzyniec wayne weligton welington welinton welison welisson weliton welligton wellington
  wellinton welliton welton wemerson wendell wenderson werner wesley weverton wiktor wilbert wilbur wilfred wilfryd
  wilhelm willard willi william willian willis willy wilson wincenty winston witalis wolfgang woodrow xabi xabier
  xacobe xaime xaver xavier xenophon xerardo xerman xesus xian xoan xose xulio xurxo yago yango yannic yannick yannik
  yannis yaroslav yasin ygor yoann youssef yunus yuri yusuf yven yves zac zachariasz zacharie zachary zache zalan zayn
  zeno zente zephirin zeteny zion zoltan zsolt zsombor zygmunt
feminine: >-
  aaliyah abbey abby abdonie abeline abigaelle abigail abigel abril acacie acanthe ada adalbaude adalsinde adama
  addison adegrine adela adelaide adelajda adele adelia adelie adelina adeline adeltrude adolphie adonise adrastee
  adrehilde adria adriana adriane adriela adrielle adrielly adrienne agata agatha agathe aghata agilberte aglae agnane
  agneflete agnes agneta agnieszka agrippine agrypina aida aila aileen aimee ainhoa aino aisha aissatou alaine alais
  alana alane alba albane alberade alberta alberte alcidie alcine alcyone aldara aldegonde alea alejandra aleksandra
  alena alesandra alessa alessandra alessia aleth alexa alexandra alexandrea alexandrine alexanne alexia alexine
  alexsandra aleyna alia aliana alica alice alicia alicja alienor aliette alina aline alisa alisha alison alissa aliya
  aliyah aliz alize allana allegra allison alma aloise aloyse alphonsine althee alva alycia alyssa amabela amalia
  amaliane amalie amalthee amanda amande amandine amante amarande amaranthe amaryllis amber ambre ambroisie amelia
  ameliane amelie ameline amethyste amina aminte amira amora amy ana anabel anabela anaelle anais anaisa analice
  anamar ananda anastacia anastasia anastasie anastazja anatolie anaya anceline andree andreia andreina andresa
  andressa andreza andzelika ane anemone anette angadreme angela angele angelica angelina angeline angelique angie
  angilberte ania anicee anicette anita anja ann anna annabel annabell annabelle annalena anne anneke anneli annelie
  annemarie annette anni annie annika annikki annonciade anny anouk ansberte anstrudie anthelmette antia antigone
  antoinette antonela antonella antonia antonina antonine anxela anxos anya aparecida aphelie apolline aquiline
  arabelle araceli arcadie argine aria ariadna ariana ariane aricie ariela ariele arielle arina arlene arlette armance
  armande armandine armeline armelle armide armine arnaude arsenie artemis arthurine aruna arwen asa asceline
  ascension assomption astarte asterie astree astrid astride asya athalie athanasie athenais athina aube aubertine
  aude audeline audrey augustine aura aure aurea aurelia aurelie aurelienne aurelle auriane aurora aurore auxane ava
  aveline avigaelle avila avoye axeline axelle aya ayla ayleen aylin aylla aymardine aymonde ayra ayse aysha azalee
  azelie azeline azra barbara barbe barbro basilisse bathilde beatrice beatrix beatriz beatrycze becky bela belinda
  bella benedicte benedita bente berangere berit bernadette bernice berta bertha berthe bertille bessie beth bethany
  betina betsy bettina betty beulah beuve beverly bia bianca bianka bibiana bibianna biborka billie birgitta birgitte
  blanca blanche blandine blanka bobbie boglarka bonnie borbala boroka branca brandi brandy brena brenda briana
  brianna bridget brigitta brigitte britt brittany brooke bruna brunehaut brunehilde brygida caetana cailane caitlin
  caline camila camilla camille candace candice capucine cara caridad carina carine carla carliane carlota carlotta
  carme carmen carminho carmo carol carolaine carole carolin carolina caroline carolyn carrie cassandra cassia
  cassiane cataleya catalina catarina catharina catherine cathy catia catrin catuxa cauana cauane cecelia cecile
  cecilia cecilie cecylia celeste celestine celia celina celine ceyda ceylin chaiane chantal charlaine charleen
  charlene charli charline charlotta charlotte chayenne cheila chelsea cheryl cheyenne chiara chloe christa christelle
  christiane christie christin christina christine christy ciara cicera cinara cindy cintia claire clara clarice
  clarinha clarissa clarisse claudia claudiane claudine cleidiane clelie clemence clementine cleo clio cloe clotilde
  coline colleen collien conceicao concepcion conception concha conchita connie constanca constance cora coralie
  coraline corentine corinna corinne cornelia cosima crislaine crislane cristiana cristiane cristina crystal csenge
  cynthia cyra cyrielle dadiva dafine daiana daiane daisi daisy dalia dalila dandara dania daniela danielle daphne
  dara daria darina darla darleen darlene davila dawn dayane dayanne deanna debbie debora deborah debra defne deise
  deisiane deivide delia della delores delphine denise desiree diana diane dianna dianne dieudonnee dilara dilma dina
  dixie dolores donna dora doreen doriana doriane dorina dorine doris dorit dorka dorota dorotea dorothea dorothee
  dorothy dorottya dorthe douce dulce ebba ebony eda edilaine edilene edith edivania edmee edna eduarda edvania edyta
  eeva eileen ela elaine elane elanur elea eleanor elena eleni eleonor eleonora eleonore eliana eliane elida eliene
  elif elin elina eline elisa elisabet elisabete elisabeth elisandra elisangela elise eliza elizabet elizabete
  elizabeth elizandra elizangela ella ellen elli ellie elly eloa eloah elodie eloisa eloise eloiza elsa elsbeth else
  elsie elvira elwira elzbieta ema emanuela emanuelly emelie emeline emely emerance emerencie emese emili emilia
  emiliana emilie emilly emily emma emmanuelle emmelie emmely emmi emmy enie enna enya erica erika erin erma ernestine
  esma esmeralda esperanca esperanza essie estefane estefania estela estelle ester estera esther estrela eszter ethel
  eudokia eudoksja eudoxie eugenia eugenie eula eulalie eunice euphrasie eusebie eva evangeline eve eveliina evelin
  evelina eveline evelyn evelyne evie ewa ewelina fabia fabiana fabiane fabienne fabiola fabricia faith fanni fannie
  fanny fantine fatima fatma fatoumata fatumata faustine faye felicia felicie felicitas felina femke fenja ferdynanda
  fernanda filipa filomena fine finia finja finnja fiona flavia flaviane flavie fleur flor flora flore florence
  florencia florencja florentine florie fortunee france frances francesca francette francia franciane francilene
  francine francisca franciszka francoise franka franziska freda frederica frederike frederique freja freya frida
  frieda friederike fruzsina gabriela gabriella gabrielle gabrielly gaelle gaia gail garance gayle geane geisa
  geisiane gemma geneva genevieve georgette geovana geovane geovanna geraldine gerberge germaine gertrud gertruda
  gertrude gesica gessica giada gilmara gina ginewra ginger giovana giovane giovanna gisela gisele gislaine gislane
  gitte giulia giuliana gladys glaucia gleice gleiciane glenda gloria graca grace graciela gracja grasiela graziela
  greice greta gretchen gry guenievre guilhemine guillemette guillermina guiomar gun gunilla gunnel gustavine gwen
  gwenaelle gwendolyn hadassa hailey hana hanga haniela hanna hannah hanne hannele harriet hattie hayley hazel heather
  hedda hedi hedvig heidi helen helena helene helin helle hellen heloa heloisa heloise heloiza henrietta henriette
  henrike henryka hermine hilda hildegard hillary holly honorine hope hortense huguette iana iandra iane iara iasmin
  icia ida ilana ilayda ilda ilona imke imogen ina inara ines inez inga inger ingrid ingride inka inkeri inmaculada
  ionara irem irena irene iria iriana irina iris irma irmeli isa isabel isabela isabell isabella isabelle isabelly
  isadora isaura iseult isis isla islane ismerie ivana ivanna ivone ivonne ivy izabela izabella izadora izolda jaciane
  jaciara jacinta jacinthe jacira jackeline jacqueline jacquelyn jade jadwiga jaiane jaine jakeline jakubina jamila
  jana janaina jane janet jani janice janie janin janina janine janis janka janna jannat janni jaqueline jara jasmim
  jasmin jasmina jasmine jazmin jeane jeanette jeanne jeannette jeannie jehanne jella jenifer jenna jennie jennifer
  jenny jeovana jeovane jesica jessica jessy jette jhonata jil jill jimena joan joana joann joanna joanne jocelyne
  jodi joelina joeline joelle joelma johanna johanne joice jolanda joleen jolie jolien jolin jolina joline jonatha
  jonna jordana jordania joseane josefa josefin josefina josefine josephin josephine josette josiane josie josilene
  josy jovana joy joyce jozefina juana juanita judite judith judy judyta jule julha julia juliana juliane julie
  juliene julienne julieta juliette julika julina julita juna jussara justine justyna kaarina kaiane kaila kailaine
  kailane kaja kaline kamila kamilla kara karen kari karin karina karine karla karlotta karolaine karoliina karolina
  karoline kassandra kassia kataleya katariina katarina katarzyna kate katharina katherine kathleen kathrin kathrine
  kathryn kathy katia katiane katie katja katrin katrina katrine kauana kauane kay kaya kayla kaylane kayra keila
  keliane kelley kelli kellie kemilly kendra kenia kerstin kesia kessia keyla kezia khadija kiana kiara kimberley
  kimberly kincso kinga kira kirsten klara klaudia klementyna kleopatra konstancja koralia korinna kornelia krista
  kristen kristi kristie kristiina kristin kristina kristine kristy krystal krystyna ksawera ksenia kyara kylie
  kyllikki kyra laiana laiane laila laine laira lais laisa laisla laissa laiza lana lara larica larisa larissa larrisa
  larysa laryssa latoya lauana lauane laura laurane laure laureen laureline lauren laurencja laurene laurentyna
  lauriane laurie laurinda laurine laverne lavinia layane layara layla laysa lea leah leana leandra leann leena leia
  leidiane leigh leila leiliane lela lena lene leni lenia lenja lenya leona leoni leonie leonilde leonne leonor
  leonora leopoldine leticia letizia levke leyla lia liah liana liandra liane liara lidia lidiane ligia liisa lila
  lili lilia lilian liliana liliane lilianna lilien lilith lilla lilli lillian lillie lilly lily lina linda lindsey
  line linett linn linnea lis lisa lisandra lisann lisanne lisbeth liselotte liv livia liz liza lizbeth lola lone lora
  loraine lorane loreen lorena lorene loretta lori lorraine lorrana lorrane lotta lotte lotti louisa louise lourdes
  lovisa lua luana luane luara lucia luciana luciane lucie luciene lucienne lucilene lucille lucimara lucja lucy
  ludimila ludivine ludmila ludwika lueji luena luisa luise luiza lujza lula luma luna lunna lurdes luzia luzie lya
  lyah lyana lyara lydia lydie lykke lyn lynda lynette lynne maarit mabel mable mackenzie madalena maddison madeleine
  madeline madison madita madleen madlen mae mafalda magali magda magdalena maggie maguelone mahaut maia maiane maiara
  maica maija maike maila mailin maira maisa maite maiza maja malena malene malia malin malina mallaury malu malwina
  mamie mandy manoela manon manuela manuella mara marah marcela marceline marcella marcia mareike maren margaret
  margareta margarida margarita margie margot margrit margrith marguerite mari maria mariah mariam mariama marian
  mariana mariane marianna marianne maricarmen marie marieke mariella marika marilene marilia marilu marilyn marina
  marine marisa marisol marissa marit marja marjatta marjorie marla marleen marlen marlena marlene marli marlies
  marlis marsha marta marte martha marthe martina martine martinha martyna maruxa marwa mary maryam maryann maryna
  mathilda mathilde matilda matilde mattie matylda maud maura maureen mauricette maxellende maxi maxima maxine maya
  mayara mayra maysa mayte medina medine megan megane meghan meike meire mel melania melanie melany melba melek melike
  melina melinda melis melisa melisande melissa melissandre melodie melody mercedes merces mercia meredith merete
  merve meryem mette mia micaela michaela michalina michele micheline michelle mieke mikaela mikayla mila milana
  mildred milena milene milla mille millena mina mindy minna minnie mira miranda miray mireille mirela mirella miria
  miriam mirja misty moa moisette molly mona monalisa monica monika monique monserrat montserrat morgana morgane
  muriel mya mylene myra myriam myrtle nadege nadia nadine nadja nadzieja naemi naiane naiara naila naima nair naira
  naisa nalanda nancy nanna naomi nara nata natacha natali natalia natalie natasa natasha nathalia nathalie nayane
  nayara nayla nayra neele nela nele nelli nellie nelly nettie neuza nia niara nichole nicole nicoline nicolle nicolly
  nidia nika nike nikol nikola nila nina nine nisa nivea nivia noela noelle noemi noemia noemie noemy noor nora norina
  norma nubia nuna nuria oceana oceane oda odette odile ofelia olalla olga olimpia olive olivia oliwia ollie olympe
  ombline opal ophelie ora oriana oriande oriane orlane orvokki ozanne paige paivi paloma pam pamela panka panna paola
  pascale patricia patrizia patrycja patsy patti patty paula paule paulette pauliina paulina pauline pearl pecine
  peggy pelagia pelagie penelopa penelope penny pernilla perola perrine petra petronille philine philippine philomene
  phoebe phyllis pia pietra pilar piper pirjo pirkko poliana poppy pricila primerose priscila priscilla priscille
  priska prudence pulcherie pureza queila quentine quesia quezia quieta quintia rachael rachel rachela radija rafaela
  rafaella rahel raiana raiane raica raila railane raimunda rainara raine raira raisa raissa raiza ramona rana rania
  raphaela raphaelle raquel rayana rayane rayanne raymonde raysa rayssa rebeca rebecca rebeka rebekka regiane regina
  regine regitze regula reina reine rejeanne reka renata renate renee rhonda riana riane rieke riitta rike rikke rita
  ritva roberta robyn rochelle rocio roksana rolande romane romina romy ronja rosa rosalia rosalie rosana rosangela
  rosarinho rosario rose roseane roseline rosemarie rosemary roser rosiane rosie rosilene roxanne roza rozalia rozina
  rubia ruby rufina ruta rute ruth saanvi sabela sabina sabine sabrina sadie safira sahra sally salome samanta
  samantha samara samaritana samela samia samila samira sanaya sancha sandra sandrine sandy sanja sanne saphira sara
  sarah sarai sari saskia satu savannah scarlett sefora segolene selena selin selina selma sena serafina serena
  severine shaiane shari sharon shawna sheila shelia shelley shelly sheri sherri sherry sheryl shirley siara sibylle
  siena sienna signe silja silje silmara silvana silvia simara sina sinikka sinja sintia siv sixtine skye smilla sofia
  sofie solange soledad soline sonia sonja sonya sophia sophie soraia soraya stacey stacy stefane stefania stefanie
  stefany stela stella stephanie stina stine sude sue suelen sueli suiane sunniva suri surya susan susana susanna
  susanne susie suzana suzane suzanne suzon svea svenja svetlana swassane sybilla sydney sylvia sylviane sylvie sylwia
  synne szofi szofia szonja tabata tabea tabitha taciane tacjana tahlia taiane taila tailane taina tainara tais taisa
  taissa talea talia taline talita tamara tami tamia tamina tammy tania tanja tanya tara tarja tasha tatiana tatiane
  taua tauana tauane tayane tayla tayna taynara tekla tellervo telma teodora teresa teresinha tereza teri terri tessa
  thaila thaina thainara thais thaisa thaissa thalea thalia thalita thayla thayna thaynara thays thea thelma theodora
  theresa therese tia tiana tiffany tiina tina tine tiphaine tiril tomke toni tonya tracey traci tricia trine tuana
  tuula tuulikki tuva ulla ulrika ursula ursule uxia valentina valentine valeria valerie valesca valquiria vanda
  vanesa vanessa vania velma vera verena verna veronica veronika veronique vibeke vicki vickie vicky victoire victoria
  viktoria vilde vinciane viola violet violeta violette virag virginia virginie vitoria vivian viviana viviane
  vivienne vreni walentyna waleria wanda wanesa wanessa wendy weronika whitney wiara wibke wiebke wiktoria wilhelmina
  wiliane willow wilma winifred wirginia xaviere xema xenia xiana ximena xoana xochitl xulia yamileth yangchen yara
  yaren yaretzi yasmim yasmin yasmine ylvi ylvie yohanna yolanda yolande ysaline yseult yuna yvette yvonne zahra
  zaneta zara zaya zehra zejnep zeynep zita zlata zoe zoeva zoey zofia zorka zselyke zsofia zuzanna
either: >-
  adel alex alexis alix andrea angel archange arda ariel arsinoe ashley cameron casey cassandre charlie chris courtney
  dana dominique ecrin elia francis guadalupe hilary hippolyte isabeau jackie jaime jamie jan janne jean jesse jessie
  jody johnnie jona jonah jordan kelly kerry kim lee leslie lindsay lynn marion maxime morgan nicola noa pat philothee
  rene robin sam sasha scholastique shannon sidney simone taylor terry tracy vivien willie
