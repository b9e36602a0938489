## Odds and the simulator

error-step-too-costly = Přesný výpočet šancí tohoto hodu by trval příliš dlouho.
