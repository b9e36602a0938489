## Dice expressions. Stored logs hold the first two ids.

dice-true = Ano
dice-false = Ne

dice-error-at = { $reason } Znak { $place }: { $excerpt }
dice-error-empty = Výraz je prázdný. Zkuste 2k6+3.
dice-error-unexpected = „{ $found }“ sem nepatří.
dice-error-misplaced = „{ $found }“ sem nepatří. Nejdřív se píší kostky, pak !, pak jeden výběr, například 4k6!kh3.
dice-error-sides-missing = Chybí počet stěn. Správně je například 2k6.
dice-error-operand-missing = Sem patří číslo nebo kostky.
dice-error-bracket-open = Závorka není uzavřená.
dice-error-space-in-number = Uvnitř čísla nesmí být mezera. Nechybí znaménko?
dice-error-second-comparison = Výraz smí obsahovat jen jedno porovnání.
dice-error-too-long = Výraz je příliš dlouhý: limit je { $limit } znaků a tento jich má { $length }.
dice-error-too-deep = Závorky jsou vnořené příliš hluboko: limit je { $limit }.
dice-error-too-many-dice = Příliš mnoho kostek: limit je celkem { $limit }.
dice-error-sides = Kostka může mít 1 až { $limit } stěn.
dice-error-endless = Explodující kostka potřebuje aspoň dvě stěny, jinak by se nezastavila.
dice-error-zero = Dělení nulou.
dice-error-may-be-zero = Zde může dojít k dělení nulou, takže šance nelze určit.
dice-error-may-explode-to-zero = V děliteli jsou explodující kostky a dělení nulou nelze vyloučit.
dice-error-too-costly = Přesný výpočet šancí tohoto výrazu by trval příliš dlouho nebo zabral příliš paměti. Uberte kostky nebo stěny; hodit jej lze i tak.
dice-error-faces-and-seed = Zadejte buď hozená čísla (dice), nebo seed, ne obojí.
dice-error-no-such-roll = Tato hra nemá hod „{ $name }“. Má tyto: { $rolls }.
dice-error-label-unmarked = „{ $found }“ sem nepatří. Popisek se píše za #, například 2k6 # oheň.
dice-error-after-command = „{ $found }“ do tohoto příkazu bota nepatří. Může obsahovat čísla, výpočty v závorkách a za mezerou popisek.
dice-error-repeats = Počet opakování hodu musí být od 1 do { $limit }.
dice-error-second-repeat = Hod může mít jen jedno opakování.
dice-error-repeat-elsewhere = Opakování jako 3#2k6 a x3 2k6 funguje jen v chatu u stolu. Zde zadejte jediný hod, například 2k6.
dice-error-secret-elsewhere = Písmeno S utají hod jen v chatu u stolu. Zde ho vynechte.
dice-more = { $count ->
    [one] a { $count } další
    [few] a { $count } další
    *[other] a { $count } dalších
    }
dice-show-all = Ukázat celý hod
