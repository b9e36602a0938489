## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }: nový portrét
portrait-removed = { $name }: portrét odebrán
backdrop-set = { $name }: nové pozadí
backdrop-removed = { $name }: pozadí odebráno
picture-shown = Ukázán obrázek
taken-back = Ukazování skončilo
zone-added = Nová zóna: { $name }
zone-changed = Zóna změněna: { $name }
zone-removed = Zóna odebrána: { $name }
moved = { $name } → { $zone }
no-zone = Mimo zóny
error-nothing-shown = Právě se nic neukazuje.
error-too-many-zones = Scéna může mít nejvýše { $most } zón.
fault-half-a-place = místo potřebuje x i y

## On the pages.

ui-picture = Obrázek
    .choose = Vybrat soubor
    .camera = Vyfotit
    .hint = Nebo obrázek vložte či ho sem přetáhněte.
    .sending = Obrázek se odesílá…
    .too-large = Tento soubor má přes 25 MB.
    .enlarge = Zvětšit obrázek
    .remove = Odebrat obrázek
