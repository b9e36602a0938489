## Odds and the simulator

error-step-too-costly = Přesný výpočet šancí tohoto hodu by trval příliš dlouho.
error-no-tactics = Hra { $game } nemá taktiku, takže její boje nelze simulovat.
error-no-party = Nemá kdo bojovat: přiveďte do hry aspoň jednoho bojeschopného hrdinu.
error-no-foes = V této scéně není s kým bojovat: přidejte aspoň jednoho protivníka.
error-too-many-fighters = Příliš mnoho bojujících; limit je { $limit }.
error-fights-range = Počet bojů musí být od 1 do { $limit }.
error-jobs-range = Počet procesů musí být od 1 do { $limit }.
error-tactics-stuck = Taktika simulátoru nedokáže v tomto boji pokračovat. { $reason }
error-endless-round = Kolo nikdy neskončí.
error-simulation-cancelled = Simulace byla zrušena.
error-simulation-failed = Simulace nečekaně skončila.
error-simulator-busy = Simulátor teď počítá pro jiné stoly. Zkuste to za chvíli.
histogram-rounds = Délka v kolech
histogram-casualties = Vyřazení hrdinové
