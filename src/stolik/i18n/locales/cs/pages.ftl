## Every page

ui-yes = Ano
ui-cancel = Zrušit
ui-open = Otevřít
ui-rename = Přejmenovat
ui-print = Tisk
ui-menu = Nabídka
ui-language = Jazyk
ui-unreachable = Server neodpovídá. Zkontrolujte připojení, a než to zkusíte znovu, podívejte se, zda akce neprošla.
ui-large-file = Soubor se ještě zpracovává. Nechte tuto stránku otevřenou.
ui-not-a-number = Zadejte celé číslo.
ui-old-browser = Tento prohlížeč je pro Stolik příliš starý. Aktualizujte ho; na iPhonu aktualizujte iOS alespoň na verzi 15.4.
ui-needs-script = Stolik potřebuje JavaScript.
ui-offline = Bez spojení. Připojuji se…
ui-choice-gone = Tato možnost už není k dispozici. Vyberte jinou.
ui-saved = Uloženo
ui-discard = Zahodit
ui-unsent = Zatím neodesláno
    .refused = Odmítnuto
    .resend = Odeslat teď
    .again = Zatím se to neodeslalo. Odešle se to, jakmile server odpoví.
    .discarded = Zahozeno. Možná to už ale prošlo, podívejte se do záznamu.
    .not-saved = Předchozí úprava se neuložila.
ui-unsaved = Neuložené změny
    .save = Uložit a pokračovat
    .discard = Zahodit a pokračovat
    .unfinished = Zatím je nelze uložit, protože některé pole je prázdné nebo chybné.

## Coming in

ui-front = Pojďte ke stolu
    .text = Chcete-li hrát, naskenujte QR kód z Průvodcovy obrazovky, nebo si od Průvodce vyžádejte odkaz ke stolu.
ui-trouble = Tento odkaz nic neotevře
ui-table-trouble = Stůl teď nejde otevřít
    .text = Odkazem to není. Ukažte to hostiteli a pak stránku načtěte znovu.
ui-door-seat = Chcete-li zpět na své místo, naskenujte Průvodcův QR kód, napište své jméno a klepněte na „To jsem já“. Pokud Průvodce vaše místo zrušil, klepněte místo toho na „Přisednout“.
ui-tv-closed = Tento odkaz pro televizi už neplatí. Mění se s každou novou pozvánkou.
    .text = Na obrazovce Průvodce otevřete „Hráči“ a znovu zvolte „Otevřít obrazovku pro televizi“.
ui-door-host = Otevřete odkaz hostitele, který Stolik při spuštění vypíše do terminálu.
ui-door-waiting = Čeká se na Průvodce
    .text = Vaše místo se otevře, jakmile vás Průvodce pustí.
ui-door-refused = Průvodce vás nepustil
    .text = Zeptejte se Průvodce. Můžete to zkusit znovu, nebo přisednout pod jiným jménem.
    .back = Zpět na pozvánku
ui-seat-removed = Průvodce toto místo zrušil.
    .text = Chcete-li u tohoto stolu znovu hrát, požádejte Průvodce o pozvánku.
ui-your-name = Vaše jméno
ui-join = Přisednout
ui-my-seats = Vaše místa
    .tv = Obrazovka pro televizi
ui-back-to-seat = Zpět na mé místo
ui-thats-me = To jsem já
    .other = Máte tu místo, ale v seznamu nejste? Napište své jméno.
    .names = Už tu hrajete? Klepněte na své jméno a Průvodce vás pustí zpět na vaše místo.
    .text = Už u tohoto stolu hrajete? Napište stejné jméno a Průvodce vás pustí zpět na vaše místo.

## The host's page

ui-tables = Vaše stoly
ui-first-table = Co si zahrajeme?
    .text = Vyberte hru. Ukázka má hrdiny, protivníky i scény, takže můžete začít, jakmile hráči naskenují kód.
ui-new-table = Nový stůl
ui-table-name = Název stolu
ui-start-sample = Začít s ukázkou
ui-start-other = Jiné dobrodružství
ui-start-empty = Začít od nuly
ui-archive = Archivovat
ui-restore = Obnovit
ui-archived-tables = Archiv: { $count }
ui-import-table = Načíst kampaň
host-server = Tento server
    .data = Vaše kampaně jsou uloženy ve složce
    .database = Vaše kampaně jsou uloženy v databázi PostgreSQL.
    .backups = Zálohy se ukládají do složky
    .backed-up = Poslední záloha:
    .no-backup = Zatím není žádná záloha. Stolik ji udělá každý den, kdy běží a má nějaký stůl.
host-stop = Zastavit Stolik
    .text = Všechny stoly ztratí spojení, dokud Stolik znovu nespustíte. Každý tah už je uložen a otevřené hody zůstanou otevřené.
    .yes = Zastavit hned
host-stopped = Stolik je zastaven
    .text = Všechno je uloženo. Tuto stránku můžete zavřít. Až budete chtít hrát dál, spusťte Stolik stejně jako dnes.
ui-backup = Zálohovat všechny stoly
    .text = Uloženo na serveru:

## Rules and odds

ui-rules = Pravidla
    .text = Toto je neoficiální shrnutí pravidel, jak je používá Stolik; knihu nenahrazuje.
ui-all-rules = Všechna pravidla
ui-contents = Obsah
ui-explorer = Šance
ui-expression = Zápis hodu
    .text = Například 2k6+3, 4k6kh3, 3k6! nebo k20+5>=15.
ui-first-roll = Hod
ui-second-roll = Porovnat s
ui-nothing = Neporovnávat
ui-work-out = Spočítat šance
ui-mean = Průměr: { $mean }
ui-total = Výsledek
ui-chance = Šance
ui-at-least = Alespoň

## Any seat

ui-act = Akce
ui-sheet = Deník
ui-cards = Karty
ui-log = Záznam
ui-now = Teď
ui-your-move = Jste na tahu
ui-signals = Když jsem na tahu
    .sound = Zvuk
    .sound-on = Krátký zvuk vám řekne, že jste na tahu.
    .buzz = Vibrace
    .buzz-on = Dokud obrazovka svítí, zařízení zavibruje, když budete na tahu.
ui-lessons = Jak hrát
    .next = Další kartička
    .hide = Schovat. Vrátit to můžete z nabídky.
    .gm = Co dělat dál
ui-standing-due = na tahu
ui-standing-done = po tahu
ui-standing-out = mimo boj
ui-standing-awaited = hod čeká na odpověď
ui-in-the-scene = Ve scéně
ui-more-rolls = Další otevřené hody: { $count }
ui-waiting-for = Čeká se:
ui-again = Znovu
ui-why = Proč?
ui-real-dice = Skutečné kostky
    .text = Skutečné kostky: házíte na stole a zadáte, co padlo.
ui-pad = Hoďte a zadejte, co padlo:
ui-die-letter = k
ui-only-for = soukromě: { $name }
ui-undone = vráceno
ui-edits = { $count ->
        [one] { $count } úprava
        [few] { $count } úpravy
       *[other] { $count } úprav
    }
ui-older = Starší záznamy
ui-latest = Zpět na nejnovější
ui-nothing-found = Nic se nenašlo
ui-log-empty = Zatím se nic nestalo
    .text = Tady zůstane každý hod i každé slovo.
ui-search-log = Hledat v záznamu
ui-recap = Uložit zápis z večera
ui-chat = Text nebo /r 2k6
ui-send = Odeslat
ui-to = Komu
ui-to-all = Všem
ui-to-self = Sobě
ui-print-sheets = Tisk deníků
ui-move-seat = Přejít na jiné zařízení
    .text = Na druhém zařízení naskenujte kód nebo otevřete odkaz. Kdo ho má, sedí na vašem místě.
ui-scan = Naskenujte telefonem a přisedněte.

## Characters

ui-characters = Postavy
ui-no-character = Zatím bez postavy
    .text = Vytvořte si ji, nebo ji přineste od jiného stolu.
ui-new-character = Vytvořit postavu
ui-free-heroes = Volní hrdinové
ui-play-instead = Vyměnit
ui-play-too = Přibrat
ui-save-character = Uložit do souboru
ui-bring-character = Načíst ze souboru
ui-sitting-out = Mimo hru: { $count }
    .text = Průvodce může postavu vrátit do hry.

## The desk

ui-party-and-foes = Družina a protivníci
ui-party = Družina
ui-in-scene = Ve scéně
ui-table = Stůl
ui-no-party = Zatím žádní hrdinové
    .text = Objeví se tu, jakmile si je hráči vytvoří nebo vyberou.
ui-no-foes = Všude je klid
    .text = Protivníkovi stačí jméno a jedno číslo.
ui-task-done = Hotovo
ui-task-invite = Hráči
ui-task-heroes = Hrdinové
ui-task-foe = Protivník
ui-task-play = První tah
ui-task-invite-now = Pozvěte hráče
    .text = Stačí jim prohlížeč v telefonu. Kód tu zůstane do prvního hodu.
ui-task-heroes-now = Každý potřebuje hrdinu
    .text = Hráči si je vytvoří nebo vyberou v telefonu. Hrdinu můžete vytvořit i vy a předat ho v záložce „Hráči“.
    .make = Vytvořit hrdinu
ui-without-hero = Zatím bez hrdiny: { $names }
ui-task-foe-now = Postavte jim někoho do cesty
    .text = Protivníkovi stačí jméno a číslo. Připravená scéna má své vlastní.
    .make = Vytvořit protivníka
    .scenes = Vybrat scénu
ui-task-play-now = Popište scénu a zeptejte se, co dělají
    .text = Hráči házejí v telefonu. Klepnutím na řádek uvidíte čísla postavy a můžete za ni jednat.
ui-new-piece = Nový protivník či hrdina
ui-secret = Tajně
    .text = Tajně: hráči vaše hody a tahy nevidí.
    .chat = Zprávu si přečtou všichni: „Tajně“ tu skrývá jen hody.
ui-private = jen pro Průvodce
ui-undo = Vrátit
ui-undo-older = Vrátit poslední akci? Je starší než záznamy, které jsou teď vidět.
ui-redo = Zrušit vrácení
ui-cancel-roll = Zrušit tento hod
ui-cancel-rolls = Zrušit všechny tyto hody
ui-also-undone = Tyto akce na ni navazují a vrátí se s ní:
ui-amend = Opravit se stejnými kostkami
ui-why-abilities = Schopnosti
ui-why-gm = Vysvětlit, opravit nebo vrátit
ui-answer-for = Odpovědět za hráče
ui-hidden = skryto
ui-masked = čísla skryta
ui-hide = Skrýt
ui-reveal = Odhalit
ui-mask = Skrýt čísla
ui-unmask = Ukázat čísla
ui-sit-out = Vynechat ze hry
ui-bring-in = Do hry
ui-numbers = Všechna čísla
ui-played-by = Kdo hraje
ui-any-player = Kterýkoli hráč
ui-copy-here = Zkopírovat do hry
ui-to-library = Zkopírovat do knihovny
ui-how-many = Kolik
ui-piece-menu = Upravit, skrýt, zkopírovat nebo odebrat
ui-for-all = Pro celou skupinu: { $count }
ui-edit-or-rename = Upravit či přejmenovat
ui-done-editing = Hotovo
ui-edit-all = Toto je deník prvního z nich. Co zde uložíte, platí pro celou skupinu.
ui-sits-out = mimo hru
ui-open-rolls = Otevřené hody
ui-members = č. { $numbers }
ui-left-standing = Ještě v boji: { $left } z { $count }
ui-settings = Nastavení stolu
ui-keys = Klávesové zkratky

## Seats

ui-seats = Hráči
ui-here = online
ui-away = offline
ui-invite = Pozvěte hráče
ui-join-link = Nebo pošlete odkaz
ui-address = Adresa tohoto počítače
ui-only-local = Na tuto adresu se dostane jen tento počítač. Připojte ho k síti, spusťte Stolik bez --host a obnovte stránku.
ui-cannot-join = Pokud se v telefonu neotevře:
    .wifi = Připojte telefon i počítač ke stejné Wi-Fi.
    .guest = V síti pro hosty na sebe zařízení nevidí; pomůže hotspot z telefonu.
    .firewall = Povolte Python ve firewallu počítače.
ui-knock = { $name } se chce vrátit z nového zařízení.
ui-let-in = Pustit
ui-turn-away = Odmítnout
ui-give-hero = Přidělit: { $name }
ui-take-hero = Odebrat: { $name }
ui-remove-seat = Odebrat od stolu
    .text = { $name }: místo se natrvalo zruší a postavy zůstanou mimo hru. Odebrat?
    .invite = Vytvořit i novou pozvánku
    .invite-text = Starý QR kód a odkaz pro televizi přestanou platit, takže se s nimi tento hráč nevrátí.
ui-new-invite = Nová pozvánka
    .text = Starý QR kód a odkaz pro televizi přestanou platit. Hráčům místa zůstanou. Pokračovat?
ui-tv = Otevřít obrazovku pro televizi
    .text = Odkaz pro jiné zařízení

## Preparation

ui-prep = Příprava
ui-scenes = Scény
ui-in-play = hraje se
ui-played = odehráno
ui-play-scene = Do hry
ui-prepare-scene = Připravit scénu
ui-scene-title = Název
ui-scene-text = Co si přečtou hráči
ui-scene-notes = Vaše soukromé poznámky
ui-one-more = Další kopie
ui-one-fewer = O jednoho méně
ui-search-scenes = Hledat podle názvu
ui-library = Knihovna
ui-from-library = Z knihovny
ui-packs = Přidat vestavěný balíček
ui-files = Soubory
ui-import = Načíst soubor
    .text = Balíček, postava, tabulka bytostí (CSV, xlsx) nebo export z jiného nástroje. Nejdřív uvidíte, co obsahuje.
ui-import-these = Přidat ke stolu: { $count }
ui-left-out = Nepřenese se:
ui-export = Exportovat
ui-export-preparation = Příprava jako balíček
ui-export-creatures = Bytosti ({ $format })
ui-export-template = Šablona tabulky ({ $format })
ui-export-table = Celá kampaň

## The simulator

ui-simulator = Simulátor
ui-simulate = Simulovat boj
ui-not-simulated = Je ten boj vyrovnaný?
ui-fighting = Sehráno bojů: { $done } z { $fights }
ui-party-wins = Družina vyhraje
ui-careless-wins = Bezstarostná družina vyhraje
ui-careful-wins = Rozvážná družina vyhraje
ui-careless = Bezstarostná družina
ui-careful = Rozvážná družina
ui-balance = Vyvážit boj
ui-chance-easy = Snadný
ui-chance-fair = Vyrovnaný
ui-chance-deadly = Smrtící
ui-own-chance = Jiná, %
ui-find-changes = Najít
ui-balancing = Hledají se malé změny…
ui-balance-again = Chcete-li se přiblížit víc, použijte jednu změnu ve scéně a vyvažte boj znovu.
ui-into-scene = Použít ve scéně
ui-on-trial = Tito protivníci jsou jen na zkoušku.
ui-interval = 95% interval: { $low } až { $high }. Počet bojů: { $fights }
ui-difference = { $change } p. b., dříve { $before }
ui-try-foes = Zkuste přidat či ubrat protivníky
ui-who-goes-down = Kdo bývá vyřazen
ui-cut-off = Boje přerušené po { $rounds }. kole: { $count }.
