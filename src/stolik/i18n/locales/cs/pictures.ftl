## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }: nový portrét
portrait-removed = { $name }: portrét odebrán
backdrop-set = { $name }: nové pozadí
backdrop-removed = { $name }: pozadí odebráno
picture-shown = Ukázán obrázek
put-away = Ukázané zmizelo z obrazovek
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
ui-portrait = Portrét
    .add = Přidat portrét
    .change = Změnit portrét
ui-backdrop = Pozadí scény
ui-scenery = Pozadí a zóny
ui-pictures = Obrázky a zóny
    .short = Obrázky
ui-show-picture = Ukázat obrázek
    .text = Co ukážete všem, je i na televizi.
ui-show-it = Komu ukázat
ui-take-back = Přestat ukazovat
ui-put-away = Přestat ukazovat
    .text = Stránka zmizí z obrazovek, ale hráčům zůstane v zápisníku.
ui-shown = Ukazuje Průvodce
    .enlarge = Zvětšit
    .rest = Zbytek máte v telefonech.
    .put-away = Odložit
ui-zones = Zóny
    .text = Pojmenujte části tohoto místa a přesouvejte mezi nimi postavy. Zóny nemění žádné pravidlo.
    .placing = Klepněte na místo zóny a pojmenujte ji. Zónu přesunete klepnutím na ni a pak na nové místo.
    .new = Nová zóna
    .example = Most
    .add = Přidat zónu
    .name = Název zóny
    .place = Umístit na pozadí
    .remove = Odebrat zónu
    .how = Klepněte, kdo jde, a pak na zónu.
    .party = Celá družina
