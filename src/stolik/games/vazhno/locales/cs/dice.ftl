vazhno-title = ВАЖНО!
    .text = Příběhová hra: postavu tvoří pár řádků slov a hromádka žetonů. Průvodce nikdy nehází.
vazhno-verb-move = Hod na tah: počítají se dvě kostky.
    .words = Počet slov použitého řádku; 0 bez řádku
    .doubt = 0 norma, 1 pochybnost, 2 riziko, 3 šílenství
    .strengthened = Počet posílení
    .weakened = Počet oslabení
vazhno-outcome-failure = Neúspěch
vazhno-outcome-partial = Částečný úspěch
vazhno-outcome-success = Úspěch
vazhno-level-madness = Šílenství
vazhno-level-risk = Riziko
vazhno-level-doubt = Pochybnost
vazhno-level-normal = Norma
vazhno-level-skill = Um
vazhno-level-mastery = Mistr
vazhno-level-genius = Génius
vazhno-no-doubt = Norma
vazhno-extra-dice = Kostky navíc
vazhno-rolled-at = Úroveň: { $level }
vazhno-line-of = { $words ->
    [one] Řádek o { $words } slově
    [few] Řádek o { $words } slovech
    *[other] Řádek o { $words } slovech
    }
vazhno-edge-better = Lepší ze dvou hodů
vazhno-edge-worse = Horší ze dvou hodů
vazhno-edge-even = Jeden hod
vazhno-stacked-up = Vícenásobné posílení
vazhno-stacked-down = Vícenásobné oslabení
vazhno-sway-table-up = Posílení
vazhno-sway-table-down = Oslabení
vazhno-sway-scene-up = Posílení na scénu
vazhno-sway-scene-down = Oslabení na scénu
vazhno-sway-once-up = Posílení na jeden hod
vazhno-sway-once-down = Oslabení na jeden hod
vazhno-sway-target-up = Oslabený protivník
vazhno-capped = Šílenství dovolí nanejvýš částečný úspěch.
vazhno-bought-partial = Žeton zaručuje částečný úspěch, ať padne cokoli.
vazhno-bought-lift-cap = Díky žetonu je možný plný úspěch.
vazhno-counter-tokens = Žetony
