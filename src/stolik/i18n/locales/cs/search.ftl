# The search, the summary of an evening, and the recap.

search-too-long = Hledaný text může mít nejvýše { $limit } znaků.
search = Hledat všude
    .text = Stránky, scény, postavy, poznámky a záznam
    .none = Zkuste méně slov, nebo jen začátek slova.
    .more = Ukázat další
    .narrow = Nálezů je víc. Přidejte slovo a hledání zúžíte.
    .here = Tady v této scéně. Nic dalšího pro vás zapsáno není.
search-found = Nalezeno: { $count }
search-kind-page = Stránka
search-kind-scene = Scéna
search-kind-character = Postava
search-kind-chat = Chat
search-kind-log = Záznam
search-bad-number = „{ $name }“ musí být celé číslo od 0 do { $limit }.

last-time = Minule
    .so-far = Dnešní večer
    .earlier-title = Dřívější večer
    .ago = { $days ->
        [one] před { $days } dnem
        [few] před { $days } dny
       *[other] před { $days } dny
    }
    .read = Přečíst celé
    .hide = Skrýt shrnutí
    .edit = Upravit shrnutí
    .private = Tohle nevědí všichni
    .none = Není na co vzpomínat
    .none-text = Až si zahrajete, najdete tu shrnutí každého večera: scény, ztráty i zisky.
    .only-dice = Házelo se, ale nikdo nepadl a nic se nezískalo.
    .words = Co si přečtou všichni hráči
    .words-text = Text vychází jen z toho, co ví celý stůl, bez vašich tajemství. Pod ním každý hráč uvidí, co bylo řečeno jen jemu, a co zůstává otevřené.
    .save = Uložit pro všechny
    .reset = Vrátit automatické shrnutí
    .recap = Uložit zápis
    .earlier = Dříve
    .later = Později
last-time-topic-scenes = Scény
last-time-topic-fell = Kdo padl
last-time-topic-died = Kdo zemřel
last-time-topic-gained = Získáno
last-time-topic-done = Uzavřeno
last-time-topic-pages = Ukázané stránky
last-time-topic-open = Zůstává otevřené
last-time-money = peníze ({ $sums })
last-time-more = a další ({ $count })
last-time-fight = Střet pokračuje, kolo { $round }
last-time-open-roll = Nevyhodnocený hod: { $what }
last-time-written = Shrnutí večera je upraveno
scene-left = Předchozí scéna: { $title }

recap-evening = Večer { $date }
recap-appendix = Příloha: záznam a hody
recap-cut = Co bylo dřív, je vynecháno. Export kampaně obsahuje vše.
