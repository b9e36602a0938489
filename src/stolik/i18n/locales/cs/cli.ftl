## Help

cli-about = Stolik: herní stůl, který zná pravidla a hraje se u něj z telefonů. Začněte příkazem „stolik serve“.
cli-help-usage = Použití
cli-help-commands = Příkazy
cli-help-options = Volby
cli-help-default = { $help } (výchozí: { $default })
cli-root-version = Vypíše verzi.
cli-root-install-completion = Nastaví v tomto shellu doplňování tabulátorem.
cli-root-show-completion = Vypíše skript doplňování pro tento shell.
cli-command-serve = Spustí server se stoly pro telefony v místní síti.
cli-option-help = Vypíše tuto nápovědu.
cli-option-lang = Jazyk; jinak podle systému.
cli-option-json = Vypíše jeden dokument JSON pro programy.
cli-option-seed = Stejné číslo dá stejné hody.
cli-option-host = Adresa, na které má server naslouchat; jinak celá místní síť.
cli-option-port = Port, na kterém má server naslouchat.
cli-option-data = Složka se stoly; jinak vaše datová složka.
cli-option-database = Adresa postgresql:// místo složky.
cli-option-public-url = Adresa, přes kterou se hráči připojují, je-li server za proxy.
cli-option-or-open = Pokud už takto spuštěný Stolik se stejnými daty běží, otevřít jeho stránku. Je-li port obsazený, vzít další volný.
cli-option-share = Otevřít tunel pro hráče na dálku: cloudflare, tailscale nebo ssh:[USER@]HOST[:PORT].
cli-option-share-host = Sdílet tunelem i stránku hostitele.
cli-option-no-browser = Neotevře stránku hostitele.

## Complaints

cli-error = Chyba:
cli-error-no-such-command = Příkaz „{ $name }“ neexistuje.
cli-error-no-command = Za „{ $command }“ patří jedno z těchto: { $commands }.
cli-error-no-such-option = Volba { $name } tu není.
cli-error-guess = { $complaint } Nemá to být { $guess }?
cli-error-choices = { $complaint } Na výběr je: { $choices }.
cli-error-extra = „{ $words }“ je tu navíc. Viz { $command } --help.
cli-error-missing = Chybí { $name }. { $help }
cli-error-takes = Volba { $name } vyžaduje hodnotu: { $value }.
cli-error-takes-nothing = Volba { $name } nepřijímá hodnotu.
cli-error-takes-number = Volba { $name } vyžaduje celé číslo.
cli-error-given = { $complaint } Zadáno bylo „{ $given }“.
cli-error-takes-range = Volba { $name } vyžaduje celé číslo od { $low } do { $high }.
cli-error-either = Zadejte buď { $one }, nebo { $other }, ne obojí.
cli-error-system = Systém hlásí: { $reason }.
cli-error-path = Systém nedokázal přečíst nebo zapsat „{ $path }“: { $reason }.

## Rolls and odds

cli-command-roll = Hodí kostkami, například 2k6+3 nebo 4k6kh3.
cli-command-odds = Ukáže přesné šance výrazu s kostkami.
cli-command-game = Hody a šance pro hru { $game }: { $rolls }.
cli-argument-expression = Kostky, například 2k6+3, k%, 4k6kh3, 3k6! nebo 2k6>=9, anebo příkaz kostkového bota. Za # může být popisek.
cli-option-dice = Čísla ze skutečných kostek v pořadí hodů, například 2,5,3.
cli-option-odds = Místo hodu ukáže přesné šance.
cli-error-faces = Volba --dice vyžaduje čísla oddělená čárkami, například 2,5,3. „{ $found }“ není číslo na kostce.
cli-decimal = { $whole },{ $part }
cli-percent = { $number } %
cli-total = Součet
cli-outcome = Výsledek
cli-chance = Šance
cli-at-least = Alespoň
cli-mean = Průměr { $mean }
cli-mean-and-range = Průměr { $mean }; od { $low } do { $high }
cli-unexplored = Kostky mohou explodovat donekonečna: vynechán je nejvýš jeden hod z miliardy.

## The rules reference

cli-command-rules = Vypíše pravidla hry nebo jedno z nich.
cli-argument-game = Identifikátor hry, jako v seznamu příkazů.
cli-argument-slug = Krátký název jednoho pravidla.
cli-error-no-such-rule = Tato hra nemá pravidlo „{ $slug }“.
cli-basis = Základ: { $basis }
cli-basis-text = text hry
cli-basis-ruling = náš výklad
cli-basis-practice = běžná praxe
cli-basis-option = volitelné pravidlo

## The simulator

cli-command-simulate = Sehraje boj mnohokrát a ukáže, jak je vyrovnaný.
cli-argument-fight = Hra (hlavní boj její ukázky), nebo soubor s balíčkem.
cli-option-fights = Kolik bojů sehrát.
cli-option-jobs = Kolik procesů použít. Výsledek je stejný.
cli-option-tactics = Jak bojující hrají: plain prostě, clever se schopnostmi a podle šancí.
cli-option-balance = Navrhnout malé změny, které dají družině tuto šanci: 0 až 100, nebo easy, fair či deadly.
cli-fighting = Bojuje se
cli-party = Družina
cli-foes = Protivníci
cli-tactics = Taktika
cli-fights = Počet bojů
cli-win = Šance na výhru: { $chance } (95% interval: { $low } až { $high })
cli-won = Výhry
cli-lost = Prohry
cli-cut-off = Přerušeno po { $rounds }. kole
cli-who-goes-down = Kdo bývá vyřazen
cli-error-no-game-or-file = „{ $name }“ není hra ani soubor. Hry jsou tyto: { $games }.

## Files

cli-command-check = Ukáže obsah nebo chyby balíčku, tabulky či souboru s postavou.
cli-argument-content = Balíček TOML, tabulka CSV či xlsx, nebo postava z jiného nástroje.
cli-option-encoding = Kódování textu, třeba windows-1250, pokud jsou písmena špatně.
cli-option-game = Hra, pokud ji soubor neuvádí.
cli-warning = Poznámka:
cli-no-faults = Bez chyb.
cli-kind-count = { $kind }: { $count }
cli-left-out = Nepřeneseno
cli-saved = Uloženo: { $path }
cli-error-no-file = Soubor „{ $path }“ neexistuje.
cli-error-no-folder = Složka „{ $path }“ neexistuje.
cli-error-folder = „{ $path }“ je složka, ne soubor.

## Saved tables

cli-command-tables = Vypíše uložené stoly.
cli-command-export = Uloží kampaň jednoho stolu do souboru.
cli-command-import = Vytvoří nový stůl z exportované kampaně.
cli-command-backup = Zazálohuje všechny stoly, i během hry.
cli-command-restore = Obnoví stoly ze zálohy. Nejdřív zastavte server.
cli-argument-table = Identifikátor nebo název stolu ze „stolik tables“.
cli-argument-export = Nový soubor; jinak se pojmenuje podle identifikátoru stolu.
cli-argument-import = Soubor vytvořený exportem.
cli-argument-backup = Nový soubor; jinak se uloží k denním zálohám.
cli-argument-restore = Soubor se zálohou.
cli-table-id = Id
cli-table-name = Stůl
cli-table-game = Hra
cli-table-played = Naposledy hráno
cli-table-players = Hráči
cli-table-archived = { $name } (v archivu)
cli-no-tables = Zatím tu nejsou žádné stoly. „stolik serve“ otevře stránku, kde se zakládají.
cli-imported = Načteno jako nový stůl { $id }. Otevřete jej ze stránky hostitele a znovu pozvěte hráče.
cli-restored = Záloha je obnovena.
cli-set-aside = Dřívější data jsou uložena v { $path }
cli-error-no-table = Stůl „{ $name }“ neexistuje. Seznam vypíše „stolik tables“.
cli-error-which-table = Stolů s názvem „{ $name }“ je více. Zadejte identifikátor: { $ids }.
