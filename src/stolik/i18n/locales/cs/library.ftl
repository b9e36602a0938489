## The library

library-holds = Protivníci, vybavení, schopnosti a dobrodružství pro všechny vaše stoly
library-of-host = Cokoli odsud lze zkopírovat ke každému stolu téže hry. Kopie na předloze nezávisí.
    .empty = Načtěte balíček či tabulku, vložte blok statistik nebo sem něco zkopírujte od stolu.
ui-library-empty = Pro další stoly tu zatím nic není
    .text = Tlačítko „{ ui-to-library }“ u protivníka nebo scény je uloží sem.
ui-search-library = Hledat podle jména
library-here = Jen u tohoto stolu
library-everywhere = Společné pro stoly
library-keep-shelf = Uložit je i pro další stoly
ui-empty-library = Odebrat je
    .text = Odebrat vše, co je jen u tohoto stolu ({ $count })? Kopie ve scénách zůstanou a akci lze vrátit.
library-keep-preparation = Uložit celou přípravu jako dobrodružství
library-keep-line = Zkopírovat vybavení či schopnost do knihovny
library-add-file = Uložit do knihovny pro všechny stoly
library-guest = Tento stůl vidí, co sám uložil a co s ním sdílí hostitel. Jste-li hostitel, otevřete v tomto prohlížeči svůj odkaz a uvidíte vše.
library-page = Strana { $number }
library-tags = Štítky
    .any = Jakýkoli štítek
    .field = Štítky oddělené čárkou
library-kinds = Druh
    .all = Všechny druhy
library-to-table = Ke stolu
library-to-shelf = Zkopírovat k tomuto stolu a upravit
library-give = Do čího deníku
library-for-players = Pro hráče
library-outfit = Průvodce vám zpřístupnil vybavení a schopnosti. Klepněte na vše, s čím začínáte.
library-open-all = Zpřístupnit hráčům toto vybavení a schopnosti
library-close-all = Znepřístupnit
library-remove = Odebrat z knihovny položku „{ $name }“? Kopie u stolů zůstanou, ale akci nelze vrátit.
library-remove-all = Odebrat vše nalezené
    .text = Odebrat vše nalezené, na všech stranách? Kopie u stolů zůstanou, ale akci nelze vrátit.
library-access = Co vidí ostatní průvodci
    .text = V tomto prohlížeči vidíte celou knihovnu u každého stolu. Na jiném zařízení vidí průvodce jen to, co uložil jeho stůl, a co zde povolíte. Vaše položky měnit nemůže.
    .whole = Celá knihovna
    .tags = Nebo jen tyto štítky
library-paste = Vložit blok statistik
    .text = Protivník, jak je vytištěn v knize, se jménem na prvním řádku
    .preview = Náhled
    .name = Vložený text

## Kinds of item

library-kind-foe = Protivník
    .many = Protivníci
library-kind-character = Postava
    .many = Postavy
library-kind-gear = Vybavení
    .many = Vybavení
library-kind-ability = Schopnost
    .many = Schopnosti
library-kind-power = Moc či kouzlo
    .many = Moci a kouzla
library-kind-scene = Scéna
    .many = Scény
library-kind-adventure = Dobrodružství
    .many = Dobrodružství
library-kind-other = Ostatní
    .many = Ostatní
library-count-acts = Dějství: { $count }
library-count-scenes = Scény: { $count }
library-count-foes = Protivníci: { $count }
library-count-pages = Stránky: { $count }

## What came of a request

library-saved = Uloženo v knihovně: { $name }
library-has = V knihovně už je: { $name }
library-saved-many = Nové v knihovně: { $added }. Už tam bylo: { $had }.
library-removed = Odebráno z knihovny: { $name }
library-copied = Zkopírováno z knihovny: { $name }
library-opened = Zpřístupněno hráčům: { $count }
library-closed = Znepřístupněno hráčům: { $count }
library-no-such-item = V knihovně není položka „{ $id }“.
library-not-yours = Položku „{ $name }“ může měnit jen hostitel.
library-not-for-players = Hráčům lze zpřístupnit jen vybavení, schopnosti a moci, a „{ $name }“ k nim nepatří.
library-no-place = { $name }: tento deník nemá místo pro položku „{ $item }“.
library-field-not-taken = Pro položku „{ $name }“ nemá význam.
library-nothing-prepared = U tohoto stolu zatím není nic připraveno.
library-too-many-tags = Nejvýše: štítků u položky { $count }, znaků ve štítku { $length }.
library-full = Vlastní část knihovny má u jednoho stolu limit: položek { $count }, velikost { $size } MB. Nejprve některé odeberte.
