## The rules reference
torg-rule-bonus-chart = The bonus chart
    .text = The die total gives a bonus. 1: −10; 2: −8; 3–4: −6; 5–6: −4; 7–8: −2; 9–10: −1; 11–12: 0; 13–14: +1; 15 to 20: +2 to +7; then +1 for each five begun, without limit.
torg-rule-success-levels = Success levels
    .text = Below the DN is a failure. Beating it by 0–4 is Standard, by 5–9 Good, by 10 or more Outstanding.
torg-rule-bonus-die = Bonus Dice
    .text = A Good hit adds one Bonus Die to damage, an Outstanding one two. It is a d6 whose 6 counts 5 and is rolled again.
torg-rule-damage = Damage
    .text = Take Toughness from damage. −6 or less does nothing, −5 to −1 is 1 Shock, 0–4 is 2 Shock. From 5, each full five is 1 Wound and 2 Shock. Piercing removes only armour.
