## The library's pages, and the simulator on the desk

ui-page-previous = Předchozí
ui-page-next = Další
ui-page = Strana { $number } z { $pages }
ui-outdated = Tento výsledek už neplatí: změnila se družina, protivníci nebo podmínky boje.
ui-simulate-again = Simulovat znovu

## Making room

error-make-room = { $full } Průvodce může uvolnit místo v Přípravě: odebrat scény nebo vyprázdnit knihovnu.
error-library-empty = Knihovna je prázdná.
library-emptied = Knihovna je vyprázdněna. Odebráno: { $count }
ui-empty-library = Vyprázdnit knihovnu
    .text = Odebrat z knihovny vše ({ $count })? Kopie ve scénách zůstanou a akci lze vrátit.
