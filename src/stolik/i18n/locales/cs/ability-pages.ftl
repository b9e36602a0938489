# Abilities on the pages: a rule as a sentence, the editor, and timed effects.

ability-says = { $rule }.
    .when = { $on }, pokud { $conditions }
    .does = { $head }: { $deeds }
    .does-to = { $head }, { $whom }: { $deeds }
    .terms = { $rule } ({ $terms })
    .and = { $first } a { $last }
    .or = { $first } nebo { $last }
    .either = zároveň { $options }
    .effect = efekt { $until }
    .named-effect = efekt „{ $name }“ { $until }
    .end-own = ukončit efekt této schopnosti
    .by-level = { $deed } podle úrovně úspěchu
    .quoted = „{ $rule }“
    .holds = { $deed } – { $rules }
    .optional = volitelně
    .cost = cena: { $what } { $cost }
    .for-each = { $often } na každou postavu
    .hidden = tajné

ability-effects = Dočasné efekty

ability-end = Ukončit „{ $name }“

ability-tools = Schopnosti
    .ready = Přidat hotovou
    .write = Napsat schopnost
    .effect = Přidat efekt
    .switches = Přepínače

ability-editor = Psaní schopnosti
    .ready = Schopnosti a výbava
    .effect = Dočasný efekt
    .find = Hledat
    .example = příklad
    .more-found = Jsou tu i další. Najdete je napsáním několika písmen.
    .own-effect = Napsat vlastní
    .lines = Upravit něco z deníku
    .home = Kam přidat
    .patterns = Začněte podle vzoru
    .scratch = Něco jiného
    .more = Další možnosti
    .more-note = Podmínky, cena, další pravidla
    .back = Zpět
    .no-rules = Zatím žádné pravidlo. Přidejte ho a bude se uplatňovat samo.

ability-mode = Podmínka
    .all = Jen když
    .any = Jedno z
    .not = Ne když

ability-field = Pravidlo
    .on = Kdy
    .kind = Závisí na
    .deed = Co se stane
    .what = Co přesně
    .amount = Kolik
    .levels = Podle úrovně úspěchu
    .until = Trvání
    .count = Kolik ({ $period })
    .effect-name = Název efektu, má-li vlastní
    .words = Znění
    .text = Popis
    .to = Na koho
    .terms = Cena, četnost a utajení
    .secrecy = Utajení
    .optional = Jen když chci
    .pay = Čím se platí
    .free = ničím
    .cost = Cena
    .per = Jak často
    .always = pokaždé
    .uses = Kolikrát
    .hidden = Držet pravidlo v tajnosti
    .hidden-effect = Držet efekt v tajnosti
    .add-rule = Přidat pravidlo
    .add-inner-rule = Přidat pravidlo dovnitř
    .add-condition = Přidat podmínku
    .add-deed = Udělat ještě něco
    .remove-rule = Odebrat pravidlo
    .remove-condition = Odebrat podmínku
    .remove-deed = Toto nedělat
