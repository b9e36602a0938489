## Words that every game uses. Stored logs hold these ids, so one is never renamed or removed.

someone = Někdo skrytý
the-gm = Průvodce
a-player = Hráč
untitled-scene = Nová scéna
record-scene = Scéna
record-fit = Přizpůsobení družině
real-dice = skutečné kostky
about = { $name }: { $what }
several = { $name } ×{ $count }
adjusted = { $counter } { $before } → { $after }
renamed = Nové jméno: { $before } → { $after }
notes-written = { $name }: poznámky uloženy
sheet-changed = { $name }: deník upraven
piece-appears = Na scéně se objevuje: { $name }
piece-prepared = Připraveno: { $name }
piece-hidden = { $name }: skryto před hráči
piece-masked = { $name }: čísla skryta
piece-shown = { $name }: čísla odkryta
piece-removed = Odebráno: { $name }
actor-away = { $name } teď nehraje
actor-back = { $name } vstupuje do hry
actor-assigned = { $name } mění hráče
fit-done = Protivníci upraveni pro { $heroes ->
        [one] { $heroes } hrdinu
        [few] { $heroes } hrdiny
       *[other] { $heroes } hrdinů
    }
fit-offer = Upravit pro { $heroes ->
        [one] { $heroes } hrdinu
        [few] { $heroes } hrdiny
       *[other] { $heroes } hrdinů
    }
fit-written = Protivníci v původní podobě, bez úprav pro tuto družinu
fit-offer-written = Hrát bez úprav
fit-party-changed = Družina se od začátku boje změnila
fit-kept = Zůstává podle vás: { $names }
fit-away = mimo hru
fit-added = ve hře
scene-opens = Scéna: { $title }
undone = Vráceno zpět: { $what }
amended = Opraveno se stejnými kostkami: { $what }
redone = Vrácený krok znovu platí
undo-clamped = { $counter } se zastavuje na své mezi, { $value }
roll-cancelled = Zrušeno: { $what }
given-back = vráceno: { $what }
rolls-open = Tyto hody ještě nejsou vyhodnocené
    .text = Pokračováním se zruší. Nebudou mít žádný výsledek a vše, co se za ně zaplatilo, se vrátí.
    .settle = Nejdřív je vyhodnotit
    .cancel = Zrušit je a pokračovat
notes-shared = Poznámky (vidí je i Průvodce)
    .gm = Poznámky (vidí je i hráč této postavy)
notes-of-gm = Poznámky Průvodce (hráči je nevidí)
offer-claim = Vzít si postavu: { $name }
offer-open-scene = Začít scénu: { $title }
offer-new-scene = Ukončit scénu
setting-on = zapnuto
setting-off = vypnuto
setting-odds = Ukazovat šance
setting-real_dice = Hráči smějí házet skutečnými kostkami

## Refusals

error-by-rule = { $reason } Pravidlo: { $title }.
error-rolls-open = Tyto hody ještě nejsou vyhodnocené: { $rolls }. Vyhodnoťte je, nebo potvrďte jejich zrušení.
error-too-few-faces = Málo hodnot: po zadaných ({ $given }) zbývá ještě hodit k{ $sides }.
error-too-many-faces = Příliš mnoho hodnot: zadáno { $given }, ale hod potřebuje { $used }.
error-impossible-face = Nemožná hodnota: { $place }. kostka je k{ $sides } a { $face } na ní padnout nemůže.
error-real-dice-off = Průvodce u tohoto stolu skutečné kostky vypnul.
error-no-such-thing = „{ $id }“ u tohoto stolu není, nebo už není.
error-no-such-game = Hra „{ $id }“ neexistuje. Na výběr je: { $games }.
error-no-such-counter = Číslo „{ $counter }“ se tu změnit nedá.
error-no-such-line = Ten řádek už v deníku není.
error-line-differs = V tomto deníku takový řádek není. Upravte deníky jednotlivě.
error-nothing-to-fit = V této scéně se žádný protivník nemění podle velikosti družiny.
error-no-such-setting = Nastavení „{ $option }“ s hodnotou „{ $value }“ neexistuje.
error-not-yours = { $name } není vaše postava.
error-not-in-scene = { $name } v této scéně není.
error-nobody = Není tu žádná vhodná postava.
error-taken = { $name }: tuto postavu už někdo má.
error-scene-open = Tato scéna právě běží.
error-gm-only = To může udělat jen Průvodce.
error-no-details = Tato odpověď žádné upřesnění nemá.
error-roll-closed = Tento hod už skončil, nic se nezměnilo.
error-not-your-question = Tato volba patří někomu jinému.
error-answered = Odpověď už padla, nic se nezměnilo.
error-cannot-afford = Na to nestačí zdroje.
error-not-on-offer = To teď u tohoto hodu nejde.
error-nothing-to-undo = Není co vrátit.
error-cannot-undo = Tato akce už je vrácená, nebo je příliš stará.
error-nothing-to-redo = Posledním krokem nebylo vrácení.
error-not-amendable = „{ $term }“ u této akce opravit nejde.
error-no-terms = Uveďte, co se má opravit.
error-too-many-records = Stůl je plný: limit postav, karet a dalších věcí je { $limit }.
error-too-many-heroes = Stůl je plný: limit hráčských postav je { $limit }.
error-too-many-rolls = Je otevřeno příliš mnoho hodů, limit je { $limit }. Nejdřív některé dokončete.

## Faults in data

error-not-json = Toto není platný JSON: { $detail }
error-too-deep = Data jsou vnořena příliš hluboko, limit je { $limit }.
error-in-field = { $field }: { $fault }
fault-missing = Chybí údaj „{ $value }“.
fault-unknown = Neznámý údaj „{ $value }“.
fault-too-high = Povoleno je nejvýš { $value }.
fault-too-low = Povoleno je nejméně { $value }.
fault-too-long = Text je příliš dlouhý: limit je { $value } znaků.
fault-too-many = Příliš mnoho: limit je { $value }.
fault-too-few = Příliš málo: je třeba aspoň { $value }.
fault-blank = Tento údaj nesmí být prázdný.
fault-together-unfit = Tento příkaz nelze dát několika najednou.
fault-together-outside = „dice“ a „secret“ patří vedle tohoto pole, ne do něj.
fault-together-twice = Jeden z nich je uveden dvakrát.
fault-together-unnamed = Příkaz musí jmenovat prvního z nich.
fault-not-a-choice = { $value } není mezi možnostmi.
fault-wrong-type = Špatný druh hodnoty, očekává se: { $value }.
fault-other = Neplatné: { $value }
error-broken-game = Hra „{ $id }“ je nainstalovaná, ale nejde načíst: { $detail }
