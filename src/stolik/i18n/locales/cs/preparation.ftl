## The library's pages, and the simulator on the desk

ui-page-newer = Novější
ui-page-older = Starší
ui-page = Strana { $number } z { $pages }
ui-outdated = Tento výsledek už neplatí: změnila se družina, protivníci nebo podmínky boje.
ui-simulate-again = Simulovat znovu
