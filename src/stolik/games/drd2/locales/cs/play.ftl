## Answers

drd2-offer-counter = Protiakce: { $skill }
drd2-offer-counter-finish = Protiakcí vyřadit: { $skill }
drd2-offer-step-in = Zakročit: { $skill }
drd2-offer-hinder = Překazit to spojenci: { $skill }
drd2-offer-pounce = Udeřit: { $skill }
drd2-offer-exhaust = Vyčerpat se: { $paid }
drd2-offer-scar = Udělit si jizvu { $level }. úrovně
drd2-offer-damage = Poškodit: { $items }
drd2-offer-raise = Ohrožení poraženého +{ $size }
drd2-offer-wound = Jizva { $size } ({ $attribute })
drd2-offer-calm = Vlastní Ohrožení −{ $size }
drd2-offer-calm-other = Ohrožení −{ $size }
drd2-offer-advantage = Výhoda +{ $size }
drd2-offer-ease = Příští náročnost −{ $size }
drd2-offer-break = Poškodit vybavení
drd2-answer-nothing = Jen v příběhu
drd2-answer-accept = Přijmout
    .text = Nic neplatit a nést následky.
drd2-answer-allow = Bez protiakce
    .text = Soupeři stačí 9.
drd2-answer-reveal = Nikdo nereaguje: odkrýt kostky
drd2-offer-reveal-after = Bez dalších protiakcí: odkrýt kostky
drd2-answer-go-on = Bez manévru
drd2-answer-skip = Pokračovat
drd2-answer-allow-money = Povolit platbu penězi
    .text = Při uplácení či smlouvání nahradí groš jeden zdroj.
drd2-answer-decline = Neházet
    .text = Při nepodstoupení výzvy akce automaticky uspěje a nelze ji odvrátit vyčerpáním.
drd2-answer-withdraw = Upustit od útoku
drd2-answer-bear = Místo či předmět
drd2-myself = Na sebe
drd2-answer-initiative = Hodit na iniciativu
drd2-answer-keep = Ponechat
drd2-answer-roll-mine = Hodit za všechny mé
drd2-answer-roll-rest = Hodit za všechny zbylé
drd2-answer-in-time = Uplynulo dost času
drd2-answer-too-soon = Na léčení je brzy

## A roll's card

drd2-amount = { $of } { $amount }
drd2-costing = { $what } ({ $paid })
drd2-for-a-scar = za jizvu { $level }. úrovně
drd2-free-by = { $maneuver } zdarma: { $source }
drd2-paid-for = { $paid } ({ $what })
drd2-pays = platí – { $paid }
drd2-pays-unseen = platí
drd2-exhausts = vyčerpává se ({ $paid }). { $result }
drd2-draw = Remíza: neuskuteční se ani jeden záměr.
drd2-averted = Neúspěch se mění v úspěch.
drd2-money-is-taken = Vyčerpání lze zaplatit penězi
drd2-accepts = přijímá výsledek
drd2-allows = neprovádí protiakci
drd2-declines = nehází
drd2-counters-with = protiakce ({ $skill })
drd2-finishing = s cílem vyřadit
drd2-face-down = Kostky jsou zakryté, dokud se neohlásí protiakce.
drd2-who-bears = Na koho kouzlo dopadne?
drd2-attempt-cost = { $name }, platba za pokus
drd2-exhaustion-cost = { $name }, vyčerpání ({ $attribute })
drd2-at-least-one = nejméně 1
drd2-unknown-cause = něco neznámého
drd2-quality-item = { $item } (kvalita)
drd2-from-scar = Zdroje z jizvy
drd2-scar-of = Jizva ({ $attribute })
drd2-scar-taken = { $scar }, úroveň { $level }
drd2-item-damaged = poškozeno: { $item }
drd2-threat-moves = Ohrožení se mění
drd2-is-out = mimo konflikt
drd2-is-back = zpět v konfliktu
drd2-difficulty = Náročnost
drd2-load = Naložení: { $load }
drd2-spell-cost = Kouzlo
drd2-bonus-by-hand = zadáno ručně
drd2-skilled = Charakteristika se uplatní
drd2-vulnerable = Zranitelnost soupeře
drd2-invulnerable = Nezranitelnost soupeře
drd2-longer-weapon = delší zbraň
drd2-shorter-weapon = kratší zbraň
drd2-reach = Lepší postavení (1 útočník, −1 obránce)
drd2-obvious = Samozřejmá akce: uspěje
drd2-impossible = Nemožná akce
drd2-trial = { $name }: { $kind } ({ $attribute })
drd2-asks-roll = Průvodce žádá o hod ({ $attribute }): { $names }

## Conflicts

drd2-start-conflict = Zahájit konflikt
drd2-end-conflict = Ukončit konflikt
drd2-next-round = Další kolo
drd2-conflict-starts = Začíná konflikt
drd2-conflict-ends = Konflikt končí a s ním Ohrožení i Výhoda
drd2-round = { $round }. kolo
drd2-initiative = Iniciativa, { $round }. kolo
drd2-first-by-lot = při shodě vyhrává losem
drd2-hold = Podržet iniciativu
drd2-holds = drží iniciativu pro protiakci
drd2-bring-back = Vrátit do konfliktu
drd2-hazard = Každé kolo: { $hazard }
drd2-hazard-ends = Hrozba prostředí pominula
drd2-ambushes = Překvapení: { $name } → { $target }
drd2-strike = Úder
drd2-alertness = { $name }: výzva na povšimnutí (Duše)
drd2-given-away = prozrazuje se
drd2-surprised = nebezpečí přehlédne
drd2-unresisted = plný úspěch bez odporu
drd2-withdraws = upouští od útoku
drd2-shock = Ohrožení při překvapení
drd2-cornered = Při překvapení jen obrana

## Traps, crafting and magic

drd2-trap-springs = { $trap } → { $names }
drd2-resists = { $name }: výzva na odolání ({ $attribute }) · { $trap }
drd2-trap-noticed = včas si všimne nástrahy „{ $trap }“
drd2-searching = Cíleně pátrají
drd2-strong-effect = Silný účinek
drd2-weak-effect = Slabý účinek
drd2-no-effect = bez účinku
drd2-trap-object = { $trap } → { $thing }, odolnost { $resistance }
drd2-makes = { $name } vyrábí: { $thing }
drd2-repairs = { $name } opravuje: { $thing }
drd2-repair = Opravit
drd2-repaired = opraveno: { $item }
drd2-made = vyrobeno ze surovin za { $worth }
drd2-not-made = výroba se nezdařila, suroviny zůstávají
drd2-torch = Pochodeň
drd2-contacts = Kontakty
drd2-camp = Tábor
drd2-snare = Oko
drd2-wolf = Vlk
drd2-effect-laid = { $effect }, { $until }
drd2-effect-on-thing = kouzlo působí na místo či předmět, { $until }
drd2-effect-ends = Pomíjí: { $effect }
drd2-time-dusk = Nastává soumrak či úsvit
drd2-time-solstice = Nastává slunovrat či rovnodennost
drd2-draw-sigil = Nakreslit obrazec
drd2-sigil-drawn = { $count ->
    [one] { $name } kreslí obrazec: { $sigil } ({ $count } zdroj)
    [few] { $name } kreslí obrazec: { $sigil } ({ $count } zdroje)
   *[other] { $name } kreslí obrazec: { $sigil } ({ $count } zdrojů)
}
drd2-disturb = Narušit
drd2-sigil-disturbed = Obrazec je narušen: { $sigil }
drd2-cast-through = Kouzlit skrze obrazec: { $sigil }

## Sheets, rest and helpers

drd2-new-hero = Nový hrdina
drd2-new-creature = Nová bytost
drd2-new-ability = Schopnost { $number }
drd2-line-written = Zapsáno: { $line }
drd2-line-erased = Škrtnuto: { $line }
drd2-buys = kupuje za { $price }: { $item }
drd2-buy-materials = Koupit suroviny
drd2-uses = Použití: { $what }
drd2-regains = { $attribute } +{ $amount }
drd2-warning-points = Součet tří hranic je { $count }, u nového hrdiny má být { $expected }.
drd2-warning-levels = Součet úrovní povolání je { $count }, u nového hrdiny má být { $expected }.
drd2-warning-growth = Součet hranic a úrovní je { $count }, podle zkušeností má být { $expected }.
drd2-warning-abilities = Počet zvláštních schopností je { $count }, podle pravidel má být { $expected }.
drd2-warning-trait = Hrdina zatím nemá povahový rys.
drd2-warning-parents = { $profession } vyžaduje dohromady 6 úrovní v těchto dvou povoláních, v každém aspoň 1: { $first }, { $second }.
drd2-award = Udělit zkušenosti
drd2-for-play = Za výkon ve hře
drd2-awarded = Zkušenosti +{ $points }: { $names }
drd2-advance = Zlepšit postavu za 12 bodů
drd2-advances = { $gain } +1 a nová schopnost: { $ability }
drd2-good-rest = Kvalitní odpočinek
drd2-poor-rest = Nekvalitní odpočinek
drd2-rest-good = Kvalitní odpočinek doplňuje všechny zdroje: { $names }
drd2-rest-poor = Nekvalitní odpočinek doplňuje 3 zdroje: { $names }
drd2-catnap = { $count ->
    [one] { $name } odpočívá. Zbývá rozdělit { $count } zdroj.
    [few] { $name } odpočívá. Zbývá rozdělit { $count } zdroje.
   *[other] { $name } odpočívá. Zbývá rozdělit { $count } zdrojů.
}
drd2-treat = Ošetřit
drd2-treats = Ošetřování: { $name } → { $patient } · { $scar }
drd2-treated = { $count ->
    [one] jizva je ošetřena; hojení každé úrovně stojí { $count } zdroj
    [few] jizva je ošetřena; hojení každé úrovně stojí { $count } zdroje
   *[other] jizva je ošetřena; hojení každé úrovně stojí { $count } zdrojů
}
drd2-mend = Zaplatit hojení
drd2-mends = { $scar } se hojí ({ $paid }); zbývá zaplatit: { $count }
drd2-heals = { $scar } se hojí na úroveň { $level } ({ $paid })
drd2-bind = Připoutat pomocníka
drd2-bound = { $name } získává pomocníka: { $helper }, Pouto { $bond }
drd2-found-network = Založit síť kontaktů
drd2-refill-bond = Doplnit Pouto: 1 platba
drd2-strengthen-bond = Obnovit či posílit Pouto: 5 plateb
drd2-helper-paid = { $count ->
    [one] dostává { $count } platbu; Pouto { $bond } z { $limit }
    [few] dostává { $count } platby; Pouto { $bond } z { $limit }
   *[other] dostává { $count } plateb; Pouto { $bond } z { $limit }
}
drd2-bond-broken = { $name }: Pouto je přetrženo, pomocníka přebírá Průvodce
drd2-agreed = Dohodnuto: { $text }

## Refusals

drd2-error-cannot-pay = Není z čeho zaplatit { $amount } ({ $of }).
drd2-error-one-maneuver = V akci lze provést jeden manévr, s nadáním dva různé.
drd2-error-penalty = Postih „{ $penalty }“ neumožňuje manévr „{ $maneuver }“.
drd2-error-quick-game = V rychlé hře nejsou zvláštní schopnosti ani manévry kromě obrany.
drd2-error-no-scar = Takovou jizvu si udělit nelze: v jedné akci smí být na každé vlastnosti jen jedna a nesmí přesáhnout hranici.
drd2-error-no-damage = Ten předmět už je poškozený, nebo se tu neuplatní.
drd2-error-not-damaged = Ten předmět opravu nepotřebuje.
drd2-error-no-such-skill = V deníku není „{ $skill }“.
drd2-error-one-line = Zadejte právě jednu jizvu, schopnost, předmět, činnost nebo účinek.
drd2-error-name-taken = „{ $name }“ už v deníku je: zvolte jiný název.
drd2-error-reserved = „{ $skill }“ je vyhrazená dovednost: bez příslušného povolání je činnost nemožná.
drd2-error-needs-tool = { $skill }: je třeba nepoškozený nástroj.
drd2-error-materials = Nedostatek surovin: je třeba { $count }.
drd2-error-money = Nedostatek peněz: stojí to { $price }.
drd2-error-money-not-taken = Penězi lze vyčerpání zaplatit, jen když to Průvodce dovolí.
drd2-error-over-soul = Nelze překročit hranici Duše výrobce, tedy { $limit }.
drd2-error-out = { $name } je mimo konflikt.
drd2-error-target = Cílem musí být někdo jiný, kdo je ještě v konfliktu.
drd2-error-network-target = Síť kontaktů nemůže být cílem.
drd2-error-network-ambush = Síť kontaktů nemůže nikoho překvapit.
drd2-error-one-target = Tohle působí jen na jeden cíl.
drd2-error-guards = Protiakcí lze krýt jen cíl akce.
drd2-error-no-ally = Prospěch může mít jen vítěz, jeho spojenec nebo cíl akce.
drd2-error-helps-target-only = Protiakce může prospět jen cíli, který kryje.
drd2-error-not-your-turn = Tato postava teď není na řadě.
drd2-error-roll-first = Nejdřív je třeba vyhodnotit otevřený hod.
drd2-error-engaged = { $name } má otevřený hod, který je třeba nejdřív vyhodnotit.
drd2-error-no-conflict = Žádný konflikt neprobíhá.
drd2-error-in-conflict = Konflikt už probíhá.
drd2-error-sigil = Skrze obrazec smí kouzlit jen jeho tvůrce, a to až po narušení a na nikoho jiného než na narušitele.
drd2-error-sigil-spell = Skrze obrazec působí jen kouzlo.
drd2-error-no-use = { $item }: použití by teď nemělo žádný účinek.
drd2-error-experience = { $cost ->
    [one] Je třeba { $cost } bod zkušeností.
    [few] Je třeba { $cost } body zkušeností.
   *[other] Je třeba { $cost } bodů zkušeností.
}
drd2-error-no-treatment = Ta jizva už je ošetřená, nebo v deníku není.
drd2-error-untreated = Jizvu je nejdřív třeba ošetřit.
drd2-error-no-binding = K připoutání je třeba volná bytost a hrdina s hranicí Vlivu aspoň 1.
drd2-error-no-bond = Ta bytost není ničím pomocníkem.
drd2-error-bond-full = Pouto už vyšší být nemůže.
drd2-error-bond-over-influence = Pouto nemůže přesáhnout hranici hrdinova Vlivu, tedy { $limit }.
drd2-error-network-points = Součet tří hranic sítě musí být { $count }.
