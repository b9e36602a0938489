## The game's own words

drd2-word-body = Tělo
drd2-word-soul = Duše
drd2-word-influence = Vliv
drd2-word-presne = Přesně
drd2-word-mocne = Mocně
drd2-word-lstive = Lstivě
drd2-word-rychle = Rychle
drd2-word-rozsahle = Rozsáhle
drd2-word-obrana = Obrana
drd2-word-velmi-presne = Velmi přesně
drd2-word-velmi-mocne = Velmi mocně
drd2-word-velmi-lstive = Velmi lstivě
drd2-word-velmi-rychle = Velmi rychle
drd2-word-nepresne = Nepřesně
drd2-word-chabe = Chabě
drd2-word-hloupe = Hloupě
drd2-word-pomalu = Pomalu
drd2-word-nadani = Nadání
drd2-word-zbehlost = Zběhlost
drd2-word-mistrovstvi = Mistrovství
drd2-word-control = Ovládnutí
drd2-word-none = Nic
drd2-word-instant = okamžitě
drd2-word-dusk = do soumraku či úsvitu
drd2-word-solstice = do slunovratu či rovnodennosti
drd2-word-light = lehké
drd2-word-medium = střední
drd2-word-heavy = těžké
drd2-word-bojovnik = Bojovník
drd2-word-lovec = Lovec
drd2-word-kejklir = Kejklíř
drd2-word-mastickar = Mastičkář
drd2-word-zarikavac = Zaříkávač
drd2-word-valecnik = Válečník
drd2-word-hranicar = Hraničář
drd2-word-vedmak = Vědmák
drd2-word-carodej = Čaroděj
drd2-word-saman = Šaman
drd2-word-druid = Druid
drd2-word-zved = Zvěd
drd2-word-lupic = Lupič
drd2-word-mag = Mág
drd2-word-alchymista = Alchymista
drd2-threat-1 = velmi nízké
drd2-threat-2 = běžné
drd2-threat-3 = s komplikacemi
drd2-threat-4 = vážné
drd2-threat-5 = mimořádné
drd2-coins = { $hellers ->
    [0] { $ducats ->
        [0] { $groschen } gr
       *[other] { $groschen ->
            [0] { $ducats } d
           *[other] { $ducats } d { $groschen } gr
        }
    }
   *[other] { $ducats ->
        [0] { $groschen ->
            [0] { $hellers } hal
           *[other] { $groschen } gr { $hellers } hal
        }
       *[other] { $groschen ->
            [0] { $ducats } d { $hellers } hal
           *[other] { $ducats } d { $groschen } gr { $hellers } hal
        }
    }
}
drd2-made-of-paper = Papírová stěna
drd2-made-of-canvas = Stanová plachta
drd2-made-of-wattle = Chatrč z proutí
drd2-made-of-logs = Srub
drd2-made-of-palisade = Palisáda
drd2-made-of-stone = Kamenné opevnění

## Records, counters and options

drd2-record-hero = Hrdina
drd2-record-creature = Bytost
drd2-record-trap = Nástraha
drd2-record-sigil = Obrazec
drd2-counter-body = Hranice Těla
drd2-counter-soul = Hranice Duše
drd2-counter-influence = Hranice Vlivu
drd2-counter-body_left = Tělo
drd2-counter-soul_left = Duše
drd2-counter-influence_left = Vliv
drd2-counter-threat = Ohrožení
drd2-counter-advantage = Výhoda
drd2-counter-ease = Ulehčení
drd2-counter-money = Peníze v haléřích
drd2-counter-materials = Suroviny
drd2-counter-experience = Zkušenosti
drd2-counter-characteristic = Charakteristika
drd2-counter-sudba = Sudba
drd2-counter-spent = Utracená Sudba
drd2-counter-extra_sudba = Sudba přidaná Průvodcem
drd2-counter-bond = Pouto
drd2-counter-bond_limit = Hranice Pouta
drd2-counter-bond_scars = Jizvy na Poutu
drd2-counter-strength = Síla
drd2-counter-resources = Zdroje
drd2-setting-exhaustion_raises_threat = Vyčerpání zvyšuje Ohrožení o 1
    .no = ne
    .yes = ano
drd2-setting-quick_game = Rychlá hra: bez schopností, z manévrů jen obrana
    .no = ne
    .yes = ano
drd2-setting-weapon_length = Záleží na délce zbraně
    .no = ne
    .yes = ano

## The simulator

drd2-tactics = Každý se nejlepší zbraní či kouzlem snaží vyřadit nejohroženějšího soupeře a provádí protiakci, kdykoli může. Vítěz jedná pokud možno mocně a lstivě a zvyšuje Ohrožení poraženého. Poražený platí zdroji, pak vybavením, pak jizvami, ale hrdina se raději vzdá, než aby mu zbyla méně než polovina hranice. Skrytí soupeři se pokoušejí o překvapení. Nikdo nekryje spojence, nepije lektvary ani neprchá.
drd2-tactics-clever = Hrdinové volí zbraň, kouzlo či slova a cíl s nejlepší šancí. Za manévr nebo schopnost platí, jen když tím získají víc, protiakcí se snaží útočníka vyřadit, zastávají se jeden druhého, půjčují si zdroje a pijí lektvary. Protivníci bojují prostě, ale používají své schopnosti a kouzla. Nikdo neprchá.
drd2-spent-resources = Vyčerpané zdroje
drd2-spent-scars = Úrovně jizev
