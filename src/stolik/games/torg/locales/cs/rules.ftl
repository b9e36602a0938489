## The rules reference
torg-rule-bonus-chart = Tabulka bonusů
    .text = Součet hodu dává bonus. 1: −10; 2: −8; 3–4: −6; 5–6: −4; 7–8: −2; 9–10: −1; 11–12: 0; 13–14: +1; 15 až 20: +2 až +7; dál +1 za každou započatou pětici, bez omezení.
torg-rule-success-levels = Stupně úspěchu
    .text = Pod obtížností je neúspěch. Přehození o 0–4 je „úspěch“, o 5–9 „dobře“, o 10 a víc „skvěle“.
torg-rule-bonus-die = Bonusové kostky
    .text = Dobrý zásah přidá k poškození jednu bonusovou kostku, skvělý dvě. Je to k6, na níž šestka platí za 5 a hází se znovu.
torg-rule-damage = Poškození
    .text = Od poškození se odečte odolnost. −6 a méně nic, −5 až −1 otřes 1, 0–4 otřes 2. Od 5 je každá celá pětice 1 zranění a otřes 2. Průraznost ruší jen zbroj.
