## The kit, and words that games' templates may use too.

ui-add = Přidat
ui-save = Uložit
ui-remove = Odebrat
ui-edit = Upravit
ui-close = Zavřít
ui-more = Další
ui-name = Jméno
ui-notes = Poznámky
ui-roll = Hodit
ui-targets = Cíle
ui-start-hidden = Skryto před hráči
ui-die = k{ $sides }: { $face }
ui-die-dropped = k{ $sides }: { $face }, nepočítá se
ui-does-not-count = nepočítá se
ui-odds-spread = Nejspíš padne { $low } až { $high }
