## The game's own words

drd2-word-body = Body
drd2-word-soul = Soul
drd2-word-influence = Influence
drd2-word-presne = Precisely
drd2-word-mocne = Mightily
drd2-word-lstive = Cunningly
drd2-word-rychle = Swiftly
drd2-word-rozsahle = Broadly
drd2-word-obrana = Defence
drd2-word-velmi-presne = Very precisely
drd2-word-velmi-mocne = Very mightily
drd2-word-velmi-lstive = Very cunningly
drd2-word-velmi-rychle = Very swiftly
drd2-word-nepresne = Imprecisely
drd2-word-chabe = Feebly
drd2-word-hloupe = Foolishly
drd2-word-pomalu = Slowly
drd2-word-nadani = Talent
drd2-word-zbehlost = Knack
drd2-word-mistrovstvi = Mastery
drd2-word-control = Controlled
drd2-word-none = Nothing
drd2-word-instant = instant
drd2-word-dusk = until dusk or dawn
drd2-word-solstice = until the solstice or equinox
drd2-word-light = light
drd2-word-medium = medium
drd2-word-heavy = heavy
drd2-word-bojovnik = Fighter
drd2-word-lovec = Hunter
drd2-word-kejklir = Juggler
drd2-word-mastickar = Herbalist
drd2-word-zarikavac = Enchanter
drd2-word-valecnik = Warlord
drd2-word-hranicar = Ranger
drd2-word-vedmak = Witcher
drd2-word-carodej = Sorcerer
drd2-word-saman = Shaman
drd2-word-druid = Druid
drd2-word-zved = Scout
drd2-word-lupic = Burglar
drd2-word-mag = Mage
drd2-word-alchymista = Alchemist
drd2-threat-1 = very low
drd2-threat-2 = ordinary
drd2-threat-3 = complicated
drd2-threat-4 = serious
drd2-threat-5 = extreme
drd2-coins = { $hellers ->
    [0] { $ducats ->
        [0] { $groschen } gr
       *[other] { $groschen ->
            [0] { $ducats } du
           *[other] { $ducats } du { $groschen } gr
        }
    }
   *[other] { $ducats ->
        [0] { $groschen ->
            [0] { $hellers } h
           *[other] { $groschen } gr { $hellers } h
        }
       *[other] { $groschen ->
            [0] { $ducats } du { $hellers } h
           *[other] { $ducats } du { $groschen } gr { $hellers } h
        }
    }
}
drd2-made-of-paper = Paper wall
drd2-made-of-canvas = Canvas
drd2-made-of-wattle = Wattle hut
drd2-made-of-logs = Log cabin
drd2-made-of-palisade = Palisade
drd2-made-of-stone = Stone wall

## Records, counters and options

drd2-record-hero = Hero
drd2-record-creature = Creature
drd2-record-trap = Trap
drd2-record-sigil = Sigil
drd2-counter-body = Body limit
drd2-counter-soul = Soul limit
drd2-counter-influence = Influence limit
drd2-counter-body_left = Body
drd2-counter-soul_left = Soul
drd2-counter-influence_left = Influence
drd2-counter-threat = Threat
drd2-counter-advantage = Advantage
drd2-counter-ease = Easing
drd2-counter-money = Money in hellers
drd2-counter-materials = Materials
drd2-counter-experience = Experience
drd2-counter-characteristic = Characteristic
drd2-counter-sudba = Fate
drd2-counter-spent = Fate spent
drd2-counter-extra_sudba = Fate added by the GM
drd2-counter-bond = Bond
drd2-counter-bond_limit = Bond limit
drd2-counter-bond_scars = Scars on the Bond
drd2-counter-strength = Strength
drd2-counter-resources = Resources
drd2-setting-exhaustion_raises_threat = Exhaustion raises Threat by 1
    .no = no
    .yes = yes
drd2-setting-quick_game = Quick game: no abilities, and only Defence
    .no = no
    .yes = yes
drd2-setting-weapon_length = Weapon length counts
    .no = no
    .yes = yes

## The simulator

drd2-tactics = Everybody tries to take out the most threatened enemy with their best weapon or spell, and counters whenever they can. Winners act mightily and cunningly if they can, and raise the loser’s Threat. Losers pay from resources, then with gear, then with scars, but a hero yields rather than be left with under half of a limit. Hidden foes ambush. Nobody guards an ally, drinks a potion or flees.
drd2-tactics-clever = Heroes pick the weapon, spell or words, and the target, that the odds favour. They pay for a maneuver or an ability only when it gains more than it costs, counter to take the attacker out, step in for each other, lend, and drink potions. Foes fight plainly, but use their own abilities and spells. Nobody flees.
drd2-spent-resources = Resources spent
drd2-spent-scars = Levels of scars
