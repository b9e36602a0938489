## Headings of every game's spreadsheet. Each wording is also kept in ../spellings.toml.

file-column-name = Jméno
file-column-notes = Poznámky
file-column-gm-notes = Poznámky Průvodce
file-name-creatures = bytosti
file-name-template = šablona

## Places

file-at-line = Řádek { $line }
file-at-field = Řádek { $line }, { $field }
file-at-row = Řádek { $row }
file-at-rows = Řádky { $rows }
file-at-cell = Řádek { $row }, buňka { $cell } ({ $heading })
file-in-sheet = List „{ $sheet }“. { $place }

## The file as a whole

file-empty = Soubor je prázdný.
file-too-large = Soubor je příliš velký: limit je { $limit } MB.
file-unknown-kind = Takový soubor Stolik nečte. Přijímá balíčky (TOML), tabulky (CSV, xlsx) a postavy z jiných nástrojů (JSON).
file-unknown-encoding = Takové kódování Stolik nezná. Uveďte třeba utf-8, windows-1250, windows-1251, windows-1252 nebo shift_jis.
file-broken-text = Text je tu poškozený nebo se mění jeho kódování. Uložte soubor znovu v UTF-8.
file-encoding-guessed = Soubor byl načten v kódování { $encoding }. Pokud jsou některá písmena špatně, zvolte jiné kódování.
file-wrong-encoding = Text není v kódování { $encoding }. Zvolte jiné kódování.
file-workbook-encoding = U sešitu se kódování nevolí, zadané se proto nepoužilo.
file-encoding = Kódování
file-script-unicode = Unicode ({ $name })
file-script-western = Západoevropské ({ $name })
file-script-central = České, středoevropské ({ $name })
file-script-cyrillic = Ruské, cyrilice ({ $name })
file-script-japanese = Japonské ({ $name })
file-more-faults = Chyb je ještě víc; limit jednoho výpisu je { $limit }.
file-unknown-json = Tento JSON není postava z nástroje, který Stolik pro tuto hru umí číst. Uloženou kampaň otevřete příkazem „stolik import“ nebo ze stránky hostitele.
file-not-one-character = Hráč si může přinést jednu postavu, ale v tomto souboru je něco jiného. Načíst ho může Průvodce.

## Spreadsheets

file-no-spreadsheets = Hra { $game } nemá tabulku bytostí.
file-other-workbook = Tento dokument je ve starém či jiném formátu, nebo je zamčený. Uložte ho jako xlsx bez hesla, nebo jako CSV.
file-broken-workbook = Sešit je poškozený. Otevřete ho v tabulkovém procesoru a uložte znovu jako xlsx.
file-unpacks-too-large = Sešit je po rozbalení příliš velký: limit je { $limit } MB a { $parts } částí.
file-too-many-sheets = Příliš mnoho listů: limit je { $limit }.
file-too-many-rows = Příliš mnoho řádků: limit je { $limit }.
file-too-many-columns = Příliš mnoho sloupců: limit je { $limit }.
file-too-many-cells = Příliš mnoho buněk včetně prázdných: limit je { $limit }.
file-no-header = Záhlaví nebylo nalezeno: v prvních { $limit } řádcích není sloupec jako „{ $column }“. Potřebné sloupce ukazuje šablona.
file-which-game = Sloupce odpovídají více hrám ({ $games }). Určete hru pomocí --game.
file-no-rows = Tabulka má záhlaví, ale žádné bytosti.
file-column-missing = Chybí sloupec „{ $column }“.
file-column-twice = Význam „{ $column }“ mají dva sloupce. Jeden z nich přejmenujte nebo smažte.
file-row-too-long = Řádek má víc buněk než záhlaví. Číslo nebo text se znakem „{ $separator }“ patří do uvozovek.
file-open-quote = Zde začínají uvozovky, které nejsou řádně ukončené.
file-notes-too-long = Poznámky jsou i s neznámými sloupci příliš dlouhé: limit je { $limit } znaků.
file-not-a-number = „{ $value }“ není celé číslo.
file-number-unclear = „{ $value }“ je nejednoznačné: znak může oddělovat tisíce i desetinná místa. Napište jen číslice.
file-number-too-low = { $value } je příliš málo: povoleno je nejméně { $limit }.
file-number-too-high = { $value } je příliš mnoho: povoleno je nejvýš { $limit }.
file-total-skipped = Vynecháno, protože jde o řádek součtů.
file-cell-too-long = Některá buňka je příliš dlouhá: limit je { $limit } znaků.
file-top-skipped = Považuje se za záhlaví. Řádky nad ním byly vynechány.
file-sheet-skipped = List „{ $sheet }“ nemá tabulku bytostí, a byl proto vynechán.
file-sheet-hidden = List „{ $sheet }“ je skrytý, a byl proto vynechán.
file-column-unknown = Tento sloupec Stolik nezná, a proto přijde do poznámek.
file-column-nearest = { $what } Nejbližší známý je „{ $column }“.
file-column-unread = Tento sloupec přijde do poznámek, protože žádnou jeho buňku nelze přečíst. { $cause }
file-given-twice = Údaj „{ $column }“ je uveden dvakrát: { $one } a { $other }.
file-more-warnings = Další, nezobrazená upozornění: { $count }.
file-warning-count = Poznámky k tomu, jak byl soubor přečten: { $count }
file-how-read = Jak byl soubor přečten:
file-added = Soubor „{ $name }“ je načten.
file-added-library = Nově v oddílu { ui-library }: { $count }
file-added-scenes = Nové scény v oddílu { ui-prep }: { $count }
file-added-heroes = Hrdinové mimo hru, dokud si je nevezmou hráči: { $count }

## Packs

file-not-toml = „{ $text }“ není platný zápis TOML ({ $detail }).
file-lookalike = { $fault } Na řádku je znak { $code }, který jen vypadá jako obyčejná mezera, uvozovka nebo rovnítko.
file-no-pack-header = Chybí oddíl [pack]. Balíček jím začíná a pod ním stojí format = { $format } a hra (game).
file-newer-format = Balíček má formát { $format }, ale tento Stolik čte nejvýše formát { $known }. Aktualizujte Stolik.
file-other-game = Soubor je pro hru „{ $found }“, ne pro „{ $wanted }“.
file-empty-pack = V balíčku nic není.
file-double-brackets = Každý takový záznam začněte řádkem [[{ $kind }]], s dvojitými závorkami.
file-did-you-mean = { $fault } Nemá to být „{ $name }“?
file-choices = { $fault } Možnosti jsou: { $choices }.
file-of-one-table = Toto patří ke hře u jednoho stolu a v balíčku to být nemůže.
file-id-reserved = Identifikátor „{ $id }“ je vyhrazený. Zvolte jiný.
file-id-twice = Identifikátor „{ $id }“ je použit dvakrát.
file-no-such-id = V balíčku nic nemá identifikátor „{ $id }“.
file-wrong-reference = „{ $id }“ je záznam [[{ $kind }]] a ten zde uvést nelze.
file-fit-no-foe = „{ $id }“ není protivník ve scéně, a tak jej nelze přizpůsobit družině.
file-fit-twice = „{ $id }“ už má svůj [[core-fit]]. Uveďte všechny družiny tam.
file-expected-number = Sem patří celé číslo, bez uvozovek.
file-expected-text = Sem patří text v uvozovkách.
file-expected-flag = Sem patří true nebo false, bez uvozovek.
file-expected-list = Sem patří seznam v hranatých závorkách.
file-expected-table = Sem patří pojmenovaná pole ve složených závorkách.
file-expected-choice = Sem patří jedna z hodnot: { $choices }.
file-no-such-pack = Hra nemá balíček „{ $name }“. Má tyto: { $packs }.
file-too-intricate = Soubor má příliš mnoho tabulek, seznamů, stylů nebo jiných prvků: limit je { $limit }.

## Stat blocks

stat-block-none = Blok statistik nebyl nalezen. Na první řádek napište jméno a pod ně každé číslo za jeho název a dvojtečku.
stat-block-no-name = Blok statistik potřebuje jméno na samostatném řádku nad čísly.
stat-block-lacks = Chybí řádek „{ $label }“.
stat-block-unread = { $name }: text „{ $text }“ nebyl rozpoznán a uloží se do poznámek.
stat-block-too-much = Nejvýše v jednom textu: bloků statistik { $blocks }, znaků { $length }.
