## Moments

drd2-on-roll = Hod
    .says = Při hodu
drd2-on-use = Z vlastní vůle
    .says = Z vlastní vůle
drd2-on-exhaustion = Cena vyčerpání
    .says = Při vyčerpání
drd2-on-outcome = Po hodu
    .says = Po vyhodnocení hodu
drd2-on-attacked = Jako cíl akce
    .says = Když se stane cílem akce
drd2-on-hit = Po zásahu
    .says = Když cizí akce uspěje
drd2-on-hurt = Po újmě
    .says = Když jí soupeř zvýší Ohrožení nebo ji přiměje k vyčerpání
drd2-on-defending = Pod útokem
    .says = Proti cizí akci
drd2-on-lending = Druh platí
    .says = Když má druh platit
drd2-on-initiative = Iniciativa
    .says = Při hodu na iniciativu
drd2-on-conflict = Začátek konfliktu
    .says = Na začátku konfliktu
drd2-on-round = Každé kolo
    .says = Každé kolo po iniciativě
drd2-on-treating = Ošetření jizvy
    .says = Při ošetření jizvy
drd2-on-healing = Vlastní hojení
    .says = Při hojení vlastní jizvy
drd2-on-sigil = Obrazec
    .says = Skrze obrazec
drd2-on-helper = Vlastní pomocníci
    .says = S pomocníkem
drd2-on-pool = Sudba protivníků
    .says = Ve společné Sudbě

## Conditions

drd2-tag-way = Činnost, zbraň či povolání
    .is = postava použije „{ $value }“
    .not = postava nepoužije „{ $value }“
drd2-tag-about = Náplň akce
    .is = náplní akce je „{ $value }“
    .not = náplní akce není „{ $value }“
drd2-tag-weapon = Druh zbraně
    .is = druh zbraně je { $value }
    .not = druh zbraně není { $value }
drd2-tag-attribute = Vlastnost
    .is = vlastnost je { $value }
    .not = vlastnost není { $value }
drd2-tag-roll = Druh hodu
    .is = je to { $value }
    .not = to není { $value }
drd2-tag-against = Proti vlastnosti
    .is = proti stojí { $value }
    .not = proti nestojí { $value }
drd2-tag-attack = Druh soupeřova útoku
    .is = je útok { $value }
    .not = útok není { $value }
drd2-tag-danger = Nebezpečí
    .is = hrozí { $value }
    .not = nehrozí { $value }
drd2-tag-outcome = Výsledek
    .is = výsledkem je { $value }
    .not = výsledkem není { $value }
drd2-tag-exhausted = Kdo se vyčerpal
    .is = vyčerpání zaplatil { $value }
    .not = vyčerpání neplatil { $value }
drd2-tag-maneuver = Použitý manévr
    .is = padl manévr „{ $value }“
    .not = nepadl manévr „{ $value }“
drd2-tag-self = Vlastní stav
    .is = je postava { $value }
    .not = postava není { $value }
drd2-tag-other = Stav protějšku
    .is = je protějšek { $value }
    .not = protějšek není { $value }
drd2-tag-sort = Jméno či druh protějšku
    .is = je protějšek „{ $value }“
    .not = protějšek není „{ $value }“
drd2-tag-companion = Druh
    .is = druhem je { $value }
    .not = druhem není { $value }
drd2-tag-cost = Za co se platí
    .is = jde o platbu za { $value }
    .not = nejde o platbu za { $value }
drd2-tag-odds = Poměr sil
    .is = je postava { $value }
    .not = postava není { $value }
drd2-tag-time = Čas
    .is = probíhá { $value }
    .not = neprobíhá { $value }
drd2-roll-is-action = vlastní akce
drd2-roll-is-counter = protiakce
drd2-roll-is-guard = protiakce za jiného
drd2-roll-is-test = zkouška
drd2-roll-is-challenge = výzva
drd2-roll-is-ambush = útok z překvapení
drd2-roll-is-spell = kouzlo
drd2-weapon-is-close = na blízko
drd2-weapon-is-ranged = na dálku
drd2-attack-is-close = zblízka
drd2-attack-is-ranged = na dálku
drd2-attack-is-slashing = sečný
drd2-attack-is-bow = z luku
drd2-attack-is-blunt = drtivý
drd2-attack-is-mechanical = z kuše
drd2-attack-is-piercing = bodný
drd2-attack-is-thrown = vrhací zbraní
drd2-attack-is-spell = kouzlem
drd2-topic-boats = lodě
drd2-topic-riding = jízda na koni
drd2-topic-climbing = šplh
drd2-topic-swimming = plavání
drd2-topic-sneaking = plížení
drd2-topic-tracking = stopování
drd2-topic-flaws = vady a dutiny
drd2-topic-haggling = smlouvání
drd2-topic-lying = lhaní
drd2-topic-accusing = obvinění
drd2-topic-staves = berly a hole
drd2-topic-dust = písek a popel
drd2-danger-fire = oheň
drd2-danger-smoke = kouř
drd2-danger-cold = chlad
drd2-danger-poison = jed
drd2-danger-disease = nemoc
drd2-danger-fear = strach
drd2-danger-fall = pád
drd2-danger-water = voda
drd2-danger-magic = magie
drd2-ends-in-success = úspěch
drd2-ends-in-failure = neúspěch
drd2-ends-in-draw = remíza
drd2-who-is-self = majitel schopnosti
drd2-who-is-other = soupeř
drd2-self-is-scarred = zjizvená
drd2-self-is-threatened = v Ohrožení 4 a více
drd2-self-is-armoured = ve zbroji
drd2-self-is-acted = po využití iniciativy
drd2-self-is-advantaged = ve Výhodě
drd2-other-is-scarred = zjizvený
drd2-other-is-threatened = v Ohrožení 4 a více
drd2-other-is-armoured = ve zbroji
drd2-other-is-acted = po využití iniciativy
drd2-other-is-bigger = větší (hranicí Těla)
drd2-other-is-friend = spojenec
drd2-companion-is-master = pán
drd2-companion-is-helper = vlastní pomocník
drd2-cost-of-exhaustion = vyčerpání
drd2-cost-of-attempt = náročnost, manévry či aktivaci
drd2-odds-are-outnumbered = v menšině
drd2-odds-are-two-to-one = v přesile dva na jednoho
drd2-odds-are-alone = sama
drd2-time-is-conflict = konflikt
drd2-time-is-first-round = první kolo

## Deeds

drd2-deed-free = Manévr zdarma
    .says = „{ $what }“ je zdarma
drd2-deed-mastery = Mistrovství
    .says = „{ $what }“ má posílenou podobu
drd2-deed-maneuvers = Více manévrů
    .says = manévrů v jedné akci až { $amount }
drd2-deed-free-broadly = Rozsáhle zdarma
    .says =
        „Rozsáhle“ je zdarma{ $count ->
            [0] {""}
           *[other] {" "}(cílů nejvýš { $amount })
        }
drd2-deed-guard = Bránit druhé
    .says = obranou lze odpovědět na akci proti druhovi
drd2-deed-guarded = Nechat se bránit
    .says = kterýkoli spojenec smí odpovědět obranou
drd2-deed-resist = Vždy vzdorovat
    .says = lze se vyčerpat i bez protiakce
drd2-deed-rally = Povzbudit skupinu
    .says = úspěch může snížit Ohrožení celé skupině, „Rozsáhle“ je přitom zdarma
drd2-deed-unstoppable = Nezadržitelnost
    .says = vyčerpání proti tomu lze platit jen novými jizvami či poškozením vybavení
drd2-deed-add = Přičíst k hodu
    .says = { $signed } k hodu
drd2-deed-allow = Umožnit
    .says = lze to i bez povolání a nástroje
drd2-deed-ease = Snížit náročnost
    .says = náročnost je o { $amount } nižší
drd2-deed-ease-scars = Jizvy méně překážejí
    .says = náročnost z jizev ({ $what }) je o { $amount } nižší
drd2-deed-lighten = Lehčí zbroj
    .says = naložení zbrojí je o { $amount } nižší
drd2-deed-counts-as = Počítat jako zbraň
    .says = co je v ruce, platí také jako: { $what }
drd2-deed-pierce = Oslabit zbroj
    .says = sleva ze soupeřovy zbroje je o { $amount } menší
drd2-deed-richer-scar = Vydatnější jizvy
    .says = dobrovolná jizva ({ $what }) dává o { $amount } více
drd2-deed-richer-damage = Více z poškození
    .says = poškození vlastního vybavení dává o { $amount } více
drd2-deed-break-makeshift = Zničit nouzové vybavení
    .says = zničení nouzového předmětu dává { $amount }
drd2-deed-penalty = Postih
    .says = jedná se „{ $what }“
drd2-deed-hamper = Náročnost
    .says = náročnost je { $amount }
drd2-deed-dearer = Dražší manévr
    .says = „{ $what }“ stojí o { $amount } více, i když je zdarma
drd2-deed-no-maneuvers = Bez manévrů
    .says = nelze použít žádný manévr
drd2-deed-discount = Sleva na vyčerpání
    .says = je o { $amount } levnější
drd2-deed-free-swiftly = Rychle zdarma
    .says = „Rychle“ je zdarma
drd2-deed-very-swiftly = Velmi rychle
    .says = o „Rychle“ se rozhoduje až po hodu
drd2-deed-slowly = Pomalu
    .says = hází se „Pomalu“
drd2-deed-lend = Zaplatit za něj
    .says = zaplatit za něj z vlastních zdrojů ({ $what })
drd2-deed-cheaper-healing = Levnější hojení
    .says = každá úroveň se hojí o { $amount } levněji
drd2-deed-ward = Povolit obor magie
    .says = lze takto kouzlit
drd2-deed-teach = Dát pomocníkovi pravidla
    .says = pomocník má schopnost
drd2-deed-full-sudba = Přidat celou Sudbu
    .says = počítá se celá Sudba
drd2-deed-add-to-pool = Přidat k Sudbě
    .says = přidat { $amount }, jednou a na celý konflikt
drd2-deed-advantage = Získat Výhodu
    .says = Výhoda { $signed }
drd2-deed-threat = Změnit Ohrožení
    .says = Ohrožení { $signed }
drd2-deed-regain = Doplnit zdroje
    .says = { $what } { $signed }
drd2-deed-scar = Udělit jizvu
    .says = jizva úrovně { $amount } ({ $what })
drd2-deed-damage = Poškodit vybavení
    .says = poškodí se kus vybavení
drd2-deed-sacrifice = Obětovat se
    .says = nechat se bez hodu vyřadit, přemožitele pak v tomto kole stojí obrana o 1 více
drd2-deed-assess = Odhadnout schopnosti
    .says = zjistit zvláštní schopnosti
drd2-deed-declare-fact = Určit skutečnost
    .says = určit skutečnost
drd2-deed-test = Vyvolat zkoušku
    .says =
        zkouška ({ $what }{ $count ->
            [0] {""}
           *[other] , náročnost { $amount }
        })
drd2-deed-challenge = Vyvolat výzvu
    .says =
        výzva ({ $what }{ $count ->
            [0] {""}
           *[other] , náročnost { $amount }
        })
drd2-deed-evade = Výzva, která stojí akci
    .says =
        výzva, která stojí akci ({ $what }{ $count ->
            [0] {""}
           *[other] , náročnost { $amount }
        })
drd2-any-attribute = kterákoli vlastnost

## Whom, how long and where

drd2-to-allies = na spojence
drd2-to-group = na sebe a spojence
drd2-to-helpers = na své pomocníky
drd2-to-foes = na všechny protivníky
drd2-period-dusk = den či noc
    .until =
        { $count ->
            [1] do soumraku či úsvitu
           *[other] do { $count }. soumraku či úsvitu
        }
    .per = { $count }× do soumraku či úsvitu
drd2-period-solstice = roční období
    .until =
        { $count ->
            [1] do slunovratu či rovnodennosti
           *[other] do { $count }. slunovratu či rovnodennosti
        }
    .per = { $count }× za roční období
drd2-home-abilities = Zvláštní schopnost
drd2-home-items = Vybavení
drd2-home-activities = Činnost či kouzlo
drd2-home-effects = Trvající účinek

## Patterns

drd2-pattern-knack = Zběhlost: manévr zdarma
drd2-pattern-mastery = Mistrovství: posílený manévr
drd2-pattern-talent = Nadání: dva manévry
drd2-pattern-declare-fact = Určit skutečnost
drd2-pattern-free-broadly = Rozsáhle zdarma
drd2-pattern-free-defence = Obrana zdarma, jednou za kolo
drd2-pattern-family-weapon = Rodová zbraň
drd2-pattern-free-swiftly = Rychle zdarma
drd2-pattern-defend-others = Bránit druhé
drd2-pattern-lend-resources = Platit za druha
drd2-pattern-natural-protection = Přirozená ochrana
drd2-pattern-pierce = Oslabit soupeřovu zbroj
drd2-pattern-richer-scars = Vydatnější jizvy
drd2-pattern-lighter-scars = Jizvy méně překážejí
drd2-pattern-own-healing = Levnější hojení
drd2-pattern-treatment = Lepší ošetření
drd2-pattern-ward = Obrazce jednoho oboru
drd2-pattern-gain-advantage = Získat Výhodu
drd2-pattern-makeshift = Platit nouzovým vybavením
drd2-pattern-better-helper = Lepší pomocník
drd2-pattern-sense = Neobvyklý smysl
drd2-pattern-assess = Odhadnout bytost
drd2-pattern-counts-as = Předmět platí za zbraň
drd2-pattern-lighter-load = Zvyk na zbroj
drd2-pattern-full-sudba = Bytost: počítá se celá Sudba
drd2-pattern-pack = Bytost: smečka
drd2-pattern-leader = Bytost: vůdce
drd2-pattern-crowd = Bytost: dav
drd2-pattern-many-maneuvers = Bytost: libovolně manévrů
drd2-pattern-spatter = Bytost: při zásahu stříká
drd2-pattern-incapacity = Bytost: neschopnost
drd2-pattern-sacrifice = Bytost: obětuje se
drd2-pattern-always-resists = Bytost: vždy vzdoruje
drd2-pattern-unstoppable = Bytost: nezadržitelná
drd2-pattern-weapon = Zbraň
drd2-pattern-armour = Zbroj nebo štít
drd2-pattern-tool = Nástroj nebo jiné vybavení
drd2-pattern-activity = Častá činnost

## In play

drd2-offer-lend = { $name }: přispět { $paid }
drd2-no-action-left = už na to nemá iniciativu
drd2-takes-the-action = Hod spotřebuje iniciativu tohoto kola.
drd2-busy-slaying = Zdržení pobíjením
drd2-only-scars-pay = Tohle lze zaplatit jen novou jizvou či poškozením vybavení.
drd2-offer-rally = Ohrožení celé skupiny −{ $size }
drd2-lends = přispívá { $paid } → { $name }
drd2-states-fact = { $name } určuje skutečnost
drd2-answer-state = Řečeno nahlas
drd2-said-aloud = Řečeno nahlas.
drd2-assesses = { $name } odhaduje: { $target }
drd2-no-abilities = Žádné zvláštní schopnosti nejsou vidět.
drd2-only-so-many = cílů smí být nejvýš { $count }
drd2-in-quick-game = rychlá hra nemá zvláštní schopnosti
drd2-not-consumed = předmět ještě není spotřebován
drd2-error-not-now = „{ $name }“ se na tento hod nevztahuje, nebo není čím zaplatit.
drd2-error-no-maneuvers = Schopnost nebo účinek vylučuje všechny manévry.
drd2-error-no-guard = K obraně za jiného je třeba zvláštní schopnost.
drd2-error-no-lending = Žádná schopnost teď nedovoluje za tuto postavu platit.
drd2-error-sigil-school = Obrazce tohoto kouzelníka slouží jinému oboru magie.
drd2-ui-lend = Zaplatit za druha
    .text = Za náročnost, manévry a aktivaci v jeho příštím hodu. Odečte se jen to, co utratí.
drd2-ui-fact = Skutečnost
drd2-ui-write-fact = Zapsat
drd2-ui-sort = Druh
    .text = zvíře, nemrtvý
drd2-may-use-ability = { $name } může použít schopnost
drd2-answer-forgo = Teď ne
