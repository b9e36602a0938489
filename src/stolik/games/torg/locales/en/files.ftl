## Headings and words in a spreadsheet. Each wording is also kept in ../spellings.toml.

torg-column-toughness = Toughness
torg-column-armour = Armour
torg-column-shock = Shock
torg-column-move = Move
torg-column-weapons = Weapons
torg-column-powers = Powers
torg-column-perks = Perks
torg-column-group = Group
torg-column-own-skills = Other skills
torg-column-skills = Skills
torg-column-rare-skills = Rarer skills
torg-column-defenses = Defenses
torg-column-damage = Damage
torg-column-details = Details (JSON)
torg-cell-range = range
torg-cell-ammo = ammo
torg-cell-piercing = AP
torg-cell-bonus = bonus
torg-cell-dn = DN
torg-cell-cost = cost
torg-cell-melee = close
torg-cell-never = Never
torg-cell-rare = Rare
torg-cell-common = Common

## Faults in a spreadsheet

torg-cell-not-an-entry = “{ $value }” needs a name and, in brackets, what it uses, as in: Rifle (Fire Combat 14, AP 2); Sailing (Dexterity +2).
torg-cell-below-strength = “{ $value }”: in close combat, write what is added to Strength (+2) or a total of at least { $strength }.
torg-cell-not-a-total = { $skill }: write the skill’s total with its attribute, from { $low } to { $high }.
torg-cell-not-skills = “{ $value }” names no skill with its total, as in: Dodge 9, Find 8.
torg-cell-assumed = Not given, and so taken as { $value }: { $attributes }.
torg-cell-no-shock = A dash for Shock is taken as a limit of { $limit }, the highest here.
torg-cell-sometimes = Only some of its kind have Possibilities. This one is given { $count }.
torg-cell-word-in-notes = { $column }: “{ $value }” is not known, and so is kept in the notes.
torg-cell-details-unused = The details of “{ $name }” are left out, because the row has no line of that name.
torg-cell-not-a-range = “{ $value }” is not a range. Write short, medium and long metres, as in 10/25/40.
torg-cell-skills-in-notes = Not a known skill with its total, and so kept in the notes: { $parts }.

## Foundry

torg-foundry-not-a-character = Only a Storm Knight or a threat can be imported, and this is “{ $kind }”.
torg-foundry-fields = { $name }: { $fields }
torg-foundry-effect = { $name }: the active effect { $effect }
torg-foundry-other-attribute = { $skill }: the attribute chosen for it ({ $attribute })
torg-foundry-damage = { $name }: its damage of { $damage }, which is out of range here
torg-foundry-cut = { $name }: the text past its first { $limit } characters
torg-foundry-no-room = { $name }: a sheet has room for { $limit } of this kind
torg-foundry-unknown-skill = { $name }: its skill “{ $written }”, which is not known (it uses { $skill })
torg-foundry-low-skill = { $skill }: its total of { $value }, which is below its attribute
torg-foundry-stowed = Stowed, and of no use until that is changed on the sheet: { $names }.
torg-foundry-switches = { $name }: this goes by switches, which the table sets: { $switches }.
torg-foundry-timed = { $name }: its timed effect is not running, and starts whenever it is used.
torg-foundry-as-addition = { $name }: { $key } is set or multiplied, and became what that adds to the sheet as it stands.
torg-foundry-racial = { $name }: the race’s own traits count in place of its effects.
torg-foundry-money = { $name } is the sheet’s money.
torg-foundry-refills = { $name }: its refills ({ $refills }) are counted by the largest weapon, as rounds ({ $count }).
torg-foundry-perks-bought = Perks past the first two ({ $count }) count as bought, which sets the price of the next.
torg-foundry-secrets = Passages marked as secret go to the notes that only the GM sees.
torg-foundry-no-attribute = { $attribute } of 0 (it is 1 here)

## A printed threat

torg-printed-attributes = Attributes
torg-printed-equipment = Equipment
torg-printed-spells = Spells
torg-printed-special = Special abilities
torg-printed-only-text = These are on the sheet as text, with no rules: { $names }.
torg-printed-skill = “{ $name }” is taken to use the skill “{ $skill }”.
