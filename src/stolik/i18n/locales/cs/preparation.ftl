## The library's pages, and the simulator on the desk

ui-page-previous = Předchozí
ui-page-next = Další
ui-page = Strana { $number } z { $pages }
ui-outdated = Tento výsledek už neplatí: změnila se družina, protivníci nebo podmínky boje.
ui-simulate-again = Simulovat znovu
ui-stopped = Zastaveno
ui-simulate-on = Pokračovat
ui-stand-ins = Žádný hrdina není ve hře, družinu proto tvoří: { $names }

## Making room

error-make-room = { $full } Průvodce může uvolnit místo v Přípravě: odebrat scény nebo vyprázdnit knihovnu.
error-library-empty = Knihovna je prázdná.
library-emptied = Knihovna je vyprázdněna. Odebráno: { $count }

## Acts

record-act = Dějství
order-changed = Přesunuto v přípravě: { $name }
act-begun = Začíná připravené dějství: { $title }
error-too-many-acts = Nejvyšší počet dějství: { $limit }.
error-not-in-act = Scéna „{ $scene }“ nepatří do dějství „{ $act }“.
file-scene-twice = Scéna „{ $id }“ už v některém dějství je.
ui-arrange = Dějství a pořadí
    .done = Hotovo
    .text = Scénu nebo dějství přetáhněte, nebo použijte šipky. Hráči dějství nevidí.
    .up = Posunout výš: { $name }
    .down = Posunout níž: { $name }
ui-prep-act = Dějství
    .new = Nové dějství
    .none = Mimo dějství
    .empty = Zatím bez scén
    .edit = Přejmenovat nebo odebrat: { $name }
    .remove = Odebrat dějství, scény ponechat
