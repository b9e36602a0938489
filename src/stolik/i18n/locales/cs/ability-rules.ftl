# Abilities as data: the core's own words, what it tells of them, and what it refuses.

ability-tag-switch = Přepínač
    .is = je zapnuto „{ $value }“
    .not = je vypnuto „{ $value }“
ability-tag-effect = Vlastní efekt
    .is = působí efekt „{ $value }“
    .not = nepůsobí efekt „{ $value }“
ability-deed-effect = Vyvolat dočasný efekt
    .says = vyvolat efekt
ability-deed-end-effect = Ukončit efekt
    .says = ukončit efekt „{ $text }“
ability-deed-remind = Připomenout
    .says = připomenout „{ $text }“
ability-to-self = na sebe
ability-to-target = na cíl
ability-period-turn = tah
    .until =
        { $count ->
            [one] do konce tahu
            [few] na { $count } tahy
           *[other] na { $count } tahů
        }
    .per =
        { $count ->
            [1] jednou za tah
           *[other] { $count }× za tah
        }
ability-period-round = kolo
    .until =
        { $count ->
            [one] do konce kola
            [few] na { $count } kola
           *[other] na { $count } kol
        }
    .per =
        { $count ->
            [1] jednou za kolo
           *[other] { $count }× za kolo
        }
ability-period-conflict = konflikt
    .until =
        { $count ->
            [one] do konce konfliktu
            [few] na { $count } konflikty
           *[other] na { $count } konfliktů
        }
    .per =
        { $count ->
            [1] jednou za konflikt
           *[other] { $count }× za konflikt
        }
ability-period-scene = scéna
    .until =
        { $count ->
            [one] do konce scény
            [few] na { $count } scény
           *[other] na { $count } scén
        }
    .per =
        { $count ->
            [1] jednou za scénu
           *[other] { $count }× za scénu
        }
ability-period-act = dějství
    .until =
        { $count ->
            [one] do konce dějství
            [few] na { $count } dějství
           *[other] na { $count } dějství
        }
    .per =
        { $count ->
            [1] jednou za dějství
           *[other] { $count }× za dějství
        }
ability-until-ended = do ukončení
ability-while-held = dokud je udržován

ability-secret = { $what } (tajné)
ability-of = { $what }
ability-used = { $name }: { $ability }
ability-reminds = { $name }: { $ability }. { $text }
ability-written = { $name }: zapsáno „{ $ability }“
ability-effect-laid = { $effect }, { $until }
ability-effect-ends = efekt „{ $effect }“ končí
ability-effect-no-room = { $name }: pro „{ $effect }“ není místo, efektů už je { $limit }
ability-uses-left = zbývá { $left } z { $uses }
ability-chain-stopped = { $name }: „{ $ability }“ se vynechává, protože se schopnosti stále spouštějí navzájem
ability-missed = „{ $name }“ se neuplatní: { $reason }.
ability-only-if = jen když { $condition }
ability-one-or-other = { $one } nebo { $other }
ability-used-up = už vyčerpáno ({ $per })
ability-cannot-pay = není čím zaplatit ({ $what } { $cost })
ability-would-tell = záleží na skrytých číslech cíle

ability-error-none = Tato hra nemá schopnosti.
ability-error-still-named = Pravidlo schopnosti „{ $name }“ jmenuje to, co by z deníku zmizelo. Nejdřív je změňte. { $fault }
ability-error-too-many-effects = Příliš mnoho efektů na jedné postavě: limit je { $limit }. Nejdřív některý ukončete.
ability-error-too-many-switches = Je zapnuto příliš mnoho přepínačů: limit je { $limit }.
ability-fault-nearest = Slovo „{ $word }“ tu není známé. Nemá to být „{ $nearest }“?
ability-fault-unknown = Slovo „{ $word }“ tu není známé. Možnosti: { $words }.
ability-fault-needs-one-of = Vyberte jedno z: { $words }.
ability-fault-not-here = Pravidlo by se nikdy neuplatnilo: „{ $word }“ sem nepatří. Možnosti: { $words }.
ability-fault-contradiction = Pravidlo by se nikdy neuplatnilo: „{ $word }“ a „{ $other }“ se vylučují.
ability-fault-not-for-this = Pravidlo by nikdy neplatilo: u věci tohoto druhu taková chvíle nenastane.
ability-fault-never-optional = V tuto chvíli se nikdo nerozhoduje, takže pravidlo nemůže být volitelné.
ability-fault-free = Pravidlo v tuto chvíli nemůže mít cenu ani počet použití.
ability-fault-free-unless = V tuto chvíli může mít cenu nebo počet použití jen volitelné pravidlo.
ability-fault-not-taken = „{ $word }“ tu nemá „{ $field }“.
ability-fault-levels = Zadejte buď jedno číslo, nebo jedno pro každý stupeň úspěchu (celkem { $count }).
ability-fault-no-levels = V tuto chvíli není stupeň úspěchu, zadejte tedy jedno číslo.
ability-fault-zero = Číslo 0 by nic nezměnilo.
ability-fault-too-deep = Pravidla lze vnořit nejvýš do dvou úrovní.
ability-fault-too-many = Příliš mnoho pravidel na jednom deníku: limit je { $limit }.
