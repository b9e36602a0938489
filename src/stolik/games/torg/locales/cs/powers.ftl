# Spells, miracles and psionic powers.

torg-rule-power = Moci
    .text = Kouzlo, zázrak nebo psionická moc má dovednost, její hodnotu nutnou k naučení, axiom, dobu sesílání, obtížnost, vzdálenost, trvání a vlastní modifikátor. Každý cíl po prvním dává −2, nejde-li o výbuch. Trvá-li více akcí, všechny kromě poslední jsou přípravou a jdou po sobě. Vzdálenost a možnost naučení posuzuje Průvodce.
torg-rule-power-dn = Obtížnost moci
    .text = Pevné číslo, nebo vlastnost, obrana či dovednost cíle. Nemůže-li cíl dovednost použít, platí její vlastnost. Zvláštní obtížností je Mysl plus stupně Vůle. Aktivní obrana se počítá, jen když je obtížností obrana.
torg-rule-power-results = Výsledky podle úspěchu
    .text = Každý ze tří stupňů úspěchu má svůj výsledek, který nahrazuje nižší. Obvykle roste číslo, jindy vzdálenost nebo trvání. Útočná moc působí poškození jako zbraň a uvádí, zda se počítá zbroj a velikost.
torg-rule-duration = Trvání
    .text = Okamžitě, několik kol (obvykle 3), minuty, nebo soustředění. Kola ubývají s koncem tahů nositele; mimo kola je tahem každá jeho akce. Zbytek skončí s koly nebo se scénou. Minuty trvají do konce scény, není-li účinek ukončen dřív.
torg-rule-backlash = Zpětný ráz
    .text = Neuspěje-li moc na žádném cíli, stojí sesilatele 2 otřesy, 1 otřes, nebo dvojí zaskočení. Který druh moci má který ráz, není ověřeno, proto jej uvádí každá moc zvlášť. Neuvádí-li žádný, žádný nemá.
torg-rule-concentration = Soustředění
    .text = Začíná úspěchem. Každá udržovaná moc dává −2 k osmi dovednostem mocí a ke zkoušce na udržení. Poškození nebo stupeň z ovlivnění vyžaduje zkoušku Vůle nebo Ducha proti 10. Neúspěch ukončí všechny moci i jejich účinky na všech. Stejně tak vyřazení nebo konec scény.
torg-mind-willpower = Mysl + stupně Vůle
torg-one-target-only = Moc „{ $power }“ má jen jeden cíl.
torg-power-is-no-attack = Moc „{ $power }“ nepůsobí poškození, proto se používá jako zkouška.
torg-concentrating =
    { $count ->
        [1] Soustředění: { $power }
       *[other] Soustředění: { $power } ({ $count })
    }
torg-keeps-concentration = { $name } se snaží udržet soustředění
torg-answer-let-go = Přestat udržovat
torg-suffers-backlash = { $name } utrpí zpětný ráz: { $what }
torg-backlash-2-shock = 2 otřesy
torg-backlash-1-shock = 1 otřes
torg-backlash-very-stymied = Dvojí zaskočení
torg-aim-self = Jen na sebe
torg-aim-one = Jeden cíl
torg-aim-several = Jeden či více cílů
torg-duration-rounds =
    { $count ->
        [one] { $count } kolo
        [few] { $count } kola
       *[other] { $count } kol
    }
torg-duration-minutes = { $count } min
torg-duration-concentration = Soustředění
torg-uses-size = Velikost se počítá
torg-casting-time = Doba sesílání
torg-casting = Příprava { $done }/{ $count }: { $power }
torg-prepare-power = Připravit
torg-not-prepared = „{ $power }“ je třeba nejdřív připravit. Zbývá akcí: { $count }.
torg-is-prepared = „{ $power }“ už přípravu nepotřebuje.
torg-ui-casting-step = příprava: akce { $step } z { $count }
torg-ui-casting-actions = Počet akcí v kolech
torg-ui-casting-words = Doba sesílání slovy
torg-requires = K naučení dovednost { $value }
torg-requires-more = K naučení dovednost { $value }, deník má méně
torg-action-concentration = zkouška soustředění
torg-penalty-concentration = soustředění
torg-deed-concentrate = Udržovat moc
    .says = −2 k dovednostem mocí a poškození vyžaduje zkoušku na udržení
torg-pattern-timed-spell = Dočasné kouzlo: +N k obraně
torg-pattern-armour-spell = Kouzlo: +N ke zbroji nebo vlastnosti
torg-pattern-skill-spell = Kouzlo: +N k dovednosti
torg-pattern-healing-power = Léčivá moc
torg-pattern-attack-power = Útočná moc
torg-pattern-hex = Moc, které cíl vzdoruje
torg-ui-on-whom = { $what }: na koho?
torg-ui-no-target = Není tu na koho to použít.
torg-ui-against = Proti
torg-ui-usual-dn = Obtížnost, při poškození Úhyb
torg-ui-fixed-dn = Obtížnost, i při poškození
torg-ui-as-needed = Podle potřeby
torg-ui-duration-instant = Okamžitě
torg-ui-duration-rounds = Kola
torg-ui-duration-minutes = Minuty
torg-ui-duration-concentration = Soustředění
torg-ui-results-help = Hod ukáže text svého stupně. Má-li se výsledek uplatnit sám, moc uložte a přidejte jí pravidlo přes „Napsat či upravit“.
torg-ui-casting = Doba, vzdálenost a učení
torg-ui-requires = Dovednost k naučení
