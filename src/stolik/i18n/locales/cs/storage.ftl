## The database

storage-full = Disk serveru je plný, a tak se nic neuložilo. Uvolněte místo a zkuste to znovu.
storage-disk = Disk serveru selhal nebo je plný ({ $detail }). Zkontrolujte ho a zkuste to znovu.
storage-locked = Databázi zamkl jiný program, a tak se nic nezměnilo. Zavřete ho nebo chvíli počkejte a zkuste to znovu.
storage-damaged = Databáze je poškozená ({ $detail }). Stolik ji nebude zakládat znovu. Zastavte server a obnovte zálohu příkazem „stolik restore“.
storage-missing = Soubor { $path } chybí, ačkoli se složka už používala. Vraťte ho zpět, obnovte zálohu příkazem „stolik restore“, nebo zvolte jinou složku pomocí --data.
storage-moved = Soubor s databází byl za běhu serveru přesunut, vyprázdněn nebo nahrazen, a tak se nic neuložilo. Vraťte ho zpět, nebo server restartujte.
storage-foreign = { $path } není databáze Stoliku a zůstává beze změny. Zvolte jinou.
storage-newer = Tato data pocházejí z novějšího Stoliku (formát { $found }; tato verze čte nejvýše { $known }) a zůstávají beze změny. Aktualizujte Stolik.
error-newer-game = Tato data pocházejí z novější verze hry { $game } (záznamy mají verzi { $found }; nainstalovaná hra čte nejvýše { $known }) a zůstávají beze změny. Aktualizujte hru.
error-game-migration = Hra { $game } nedokázala převést tato data z verze záznamů { $found }, a proto se nic nezměnilo. Dejte vědět autorovi hry, nebo nainstalujte její starší verzi. ({ $detail })
storage-unwritable = Stolik nemůže zapisovat do { $path } ({ $detail }). Povolte tam zápis, nebo zvolte jiné místo (složku s daty určuje --data).
storage-closed = Server se vypíná. Zkuste to znovu, až zase poběží.

## PostgreSQL

storage-bad-url = Adresa databáze musí mít tvar postgresql://USER:PASSWORD@HOST:PORT/NAME. V hesle pište %40 místo @, %2F místo / a %25 místo %.
storage-no-driver = Pro PostgreSQL je potřeba doplněk „postgres“. Nainstalujte ho příkazem: pip install "stolik[postgres]"
storage-unreachable = K PostgreSQL se nelze připojit ({ $detail }). Ověřte, že běží, a zkontrolujte adresu, uživatele a heslo v --database.
storage-disconnected = Server ztratil spojení s PostgreSQL a sám ho obnoví. Zkuste to za chvíli znovu.
storage-encoding = Tato databáze PostgreSQL má kódování { $encoding }, se kterým Stolik neumí pracovat. Vytvořte databázi v UTF-8: createdb --encoding UTF8 --template template0 NÁZEV
storage-denied = PostgreSQL nedovoluje Stoliku zapisovat ({ $detail }). Použijte zapisovatelnou databázi, kterou vlastní uživatel Stoliku.

## Backups

storage-no-backups = Toto úložiště nemá složku pro zálohy.
storage-file-exists = Soubor { $path } už existuje. Zvolte jiný název.
storage-bad-backup = Soubor { $path } nelze přečíst jako zálohu ({ $detail }), a tak se nic nezměnilo. Zkuste jiný.
storage-in-use = Soubor { $path } se právě používá. Zastavte server a spusťte obnovu znovu.
storage-not-empty = V této databázi PostgreSQL už stoly jsou. Založte prázdnou databázi a obnovte zálohu do ní.

## Exports

export-damaged = Soubor byl po exportu zkrácen, poškozen nebo upraven. Zkopírujte nebo exportujte ho znovu.
export-unsound = Data kampaně v tomto souboru nedávají smysl ({ $detail }), a tak se nenačetla.
export-too-large = Kampaň je příliš velká a nelze ji načíst: překračuje limit { $limit } MB.
export-large-part = Jedna část souboru je příliš velká a nelze ji načíst; limit je { $limit } MB.
export-too-many = Část „{ $part }“ tohoto souboru má příliš mnoho položek a nelze ji načíst; limit je { $limit }.
export-too-many-pictures = Obrázky této kampaně jsou na import příliš velké: limit je { $limit } MB.
export-bad-picture = Obrázek v tomto souboru ({ $id }) je poškozený nebo není uložený tak, jak to dělá Stolik, a kampaň se proto neimportovala.
export-not-one = Toto není exportovaná kampaň Stoliku. Vyberte soubor .stolik.json, který vznikl exportem.
export-encoding = Toto není text v UTF-8, jakým je exportovaná kampaň. Vyberte soubor .stolik.json tak, jak byl exportován.
storage-emptied = Tato databáze PostgreSQL je prázdná, ale už se používala: její zálohy jsou v { $path }. Obnovte některou příkazem „stolik restore“, nebo tu složku přesuňte jinam a začněte znovu.
