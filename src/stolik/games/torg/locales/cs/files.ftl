## Headings and words in a spreadsheet. Each wording is also kept in ../spellings.toml.

torg-column-toughness = Odolnost
torg-column-armour = Zbroj
torg-column-shock = Otřes
torg-column-move = Pohyb
torg-column-weapons = Zbraně
torg-column-powers = Moci
torg-column-perks = Výhody
torg-column-group = Skupina
torg-column-own-skills = Další dovednosti
torg-column-skills = Dovednosti
torg-column-rare-skills = Vzácnější dovednosti
torg-column-defenses = Obrany
torg-column-damage = Poškození
torg-column-details = Podrobnosti (JSON)
torg-cell-range = dostřel
torg-cell-ammo = náboje
torg-cell-piercing = průraznost
torg-cell-bonus = bonus
torg-cell-dn = obtížnost
torg-cell-cost = cena
torg-cell-melee = zblízka
torg-cell-never = Nikdy
torg-cell-rare = Zřídka
torg-cell-common = Často

## Faults in a spreadsheet

torg-cell-not-an-entry = „{ $value }“ potřebuje název a v závorce dovednost či vlastnost, například: Puška (Střelné zbraně 14, průraznost 2); Plachtění (Obratnost +2).
torg-cell-below-strength = „{ $value }“: pro boj zblízka zapište přídavek k Síle (+2), nebo součet nejméně { $strength }.
torg-cell-not-a-total = { $skill }: zapište hodnotu dovednosti včetně vlastnosti, od { $low } do { $high }.
torg-cell-not-skills = V „{ $value }“ není žádná dovednost s hodnotou, například: Úhyb 9, Hledání 8.
torg-cell-assumed = Není uvedeno, a proto se bere { $value }: { $attributes }.
torg-cell-no-shock = Pomlčka u Otřesu se bere jako mez { $limit }; vyšší zde být nemůže.
torg-cell-sometimes = Možnosti mají jen někteří z tohoto druhu. Tento jich dostane { $count }.
torg-cell-word-in-notes = { $column }: „{ $value }“ není známé slovo, a proto zůstává v poznámkách.
torg-cell-details-unused = Podrobnosti pro „{ $name }“ jsou vynechány, protože v řádku nic takového není.
torg-cell-not-a-range = „{ $value }“ není dostřel. Zapište krátký, střední a dlouhý v metrech, například 10/25/40.
torg-cell-skills-in-notes = Nejde o známou dovednost s hodnotou, a proto zůstává v poznámkách: { $parts }.

## Foundry

torg-foundry-not-a-character = Načíst lze jen hrdinu nebo protivníka, ale toto je „{ $kind }“.
torg-foundry-fields = { $name }: { $fields }
torg-foundry-effect = { $name }: aktivní efekt { $effect }
torg-foundry-other-attribute = { $skill }: vlastnost, která pro ni byla zvolena ({ $attribute })
torg-foundry-damage = { $name }: poškození { $damage }, které je zde mimo rozsah
torg-foundry-cut = { $name }: text za prvními { $limit } znaky
torg-foundry-no-room = { $name }: takových záznamů se do deníku vejde nejvýše { $limit }
torg-foundry-unknown-skill = { $name }: neznámá dovednost „{ $written }“ (místo ní platí { $skill })
torg-foundry-low-skill = { $skill }: hodnota { $value }, která je nižší než vlastnost
torg-foundry-stowed = Schováno a bez účinku, dokud to v deníku nezměníte: { $names }.
torg-foundry-switches = { $name }: řídí se přepínači, které nastavuje stůl: { $switches }.
torg-foundry-timed = { $name }: dočasný účinek neběží a začne při každém použití.
torg-foundry-as-addition = { $name }: { $key } se nastavuje nebo násobí; zapsáno jako přídavek k nynějším číslům deníku.
torg-foundry-racial = { $name }: místo jeho účinků platí rysy rasy.
torg-foundry-money = „{ $name }“ jsou peníze postavy.
torg-foundry-refills = { $name }: nabití ({ $refills }) jsou přepočtena na náboje ({ $count }) podle největší zbraně.
torg-foundry-perks-bought = Výhody nad první dvě ({ $count }) se berou jako koupené, což určuje cenu další.
torg-foundry-secrets = Pasáže označené jako tajné přijdou do poznámek, které vidí jen Průvodce.
torg-foundry-no-attribute = { $attribute }: hodnota 0 (zde je 1)

## A printed threat

torg-printed-attributes = Vlastnosti
torg-printed-equipment = Vybavení
torg-printed-spells = Kouzla
torg-printed-special = Zvláštní schopnosti
torg-printed-only-text = V deníku jen jako text, bez pravidel: { $names }.
torg-printed-skill = Pro zbraň „{ $name }“ se použije dovednost „{ $skill }“.
