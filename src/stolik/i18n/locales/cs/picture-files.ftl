picture-missing = Takový obrázek tu není.
picture-empty = Tento soubor je prázdný. Vyberte obrázek znovu.
picture-not-one = Tento soubor není obrázek, který Stolik umí přečíst. Vyberte JPEG, PNG, WebP nebo GIF.
picture-other-format = Stolik nepřijímá soubory { $format }. Uložte obrázek jako JPEG, PNG, WebP nebo GIF a vyberte ho znovu.
picture-damaged = Tento obrázek je poškozený nebo neúplný. Uložte nebo zkopírujte ho znovu.
picture-too-large = Tento obrázek je příliš velký: limit je { $limit } MB. Uložte menší kopii.
picture-too-many-pixels = Tento obrázek je příliš velký: limit je { $limit } Mpx. Uložte menší kopii.
picture-too-complex = Čtení tohoto obrázku zabere příliš mnoho paměti nebo času. Uložte menší kopii.
picture-player-quota = Na tento obrázek není místo: obrázky hráče smějí u jednoho stolu zabírat { $limit } MB. Požádejte Průvodce, ať ho přidá.
picture-table-quota = Na tento obrázek není místo: obrázky stolu smějí zabírat { $limit } MB. Ty, které nikdo nepoužil, se po dni odstraní.

## Packs with pictures

pack-picture-needs-zip = Obrázek „{ $name }“ v tomto souboru není. Dejte balíček i jeho obrázky do jednoho zipu a vyberte ten.
pack-picture-missing = V zipu není soubor „{ $name }“. Uveďte název od složky, ve které je text balíčku.
pack-file-unused = Soubor „{ $name }“, který balíček neuvádí jako obrázek.
pack-zip-one-text = Zip musí obsahovat jeden balíček, jehož název končí na .toml, a jeho obrázky. Balíčků v tomto zipu: { $count }.
pack-zip-damaged = Zip je poškozený nebo neúplný. Vytvořte nebo zkopírujte ho znovu.
pack-zip-unusual = Zip má heslo nebo neobvyklou kompresi. Vytvořte obyčejný zip bez hesla.
pack-zip-too-large = Zip je příliš velký: limit je { $limit } MB před rozbalením i po něm.
pack-too-many-files = V zipu je příliš mnoho souborů: limit je { $limit }.
pack-text-too-large = Text balíčku je příliš velký: limit je { $limit } MB.
pack-pictures-too-large = Obrázky balíčku jsou příliš velké i po zmenšení: limit je { $limit } MB.
pack-pictures = Obrázky: { $count }
