## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }: a new portrait
portrait-removed = { $name }: portrait removed
backdrop-set = { $name }: a new backdrop
backdrop-removed = { $name }: backdrop removed
picture-shown = A picture is shown
put-away = What was shown is put away
taken-back = What was shown is taken back
zone-added = New zone: { $name }
zone-changed = Zone changed: { $name }
zone-removed = Zone removed: { $name }
moved = { $name } → { $zone }
no-zone = In no zone
error-nothing-shown = Nothing is being shown.
error-too-many-zones = A scene has { $most } zones at most.
fault-half-a-place = a place needs both x and y

## On the pages.

ui-picture = Picture
    .choose = Choose a file
    .camera = Take a photo
    .hint = Or paste a picture, or drop it here.
    .sending = The picture is being sent…
    .too-large = This file is over 25 MB.
    .enlarge = Enlarge the picture
    .remove = Remove the picture
ui-portrait = Portrait
    .add = Add a portrait
    .change = Change the portrait
ui-backdrop = The scene’s backdrop
ui-scenery = Backdrop and zones
ui-pictures = Pictures and zones
    .short = Pictures
ui-show-picture = Show a picture
    .text = What is shown to all is on the TV too.
ui-show-it = Show it
ui-take-back = Take back
ui-put-away = Put away
    .text = It leaves the screens, and the players keep the page in their notebooks.
ui-shown = Shown by the GM
    .enlarge = Enlarge
    .rest = The rest is on your phones.
    .put-away = Put away
ui-zones = Zones
    .text = Name the parts of this place, and move everyone between them. Zones change no rule.
    .placing = Tap where a zone is, and name it. To move one, tap it and then its new place.
    .new = New zone
    .example = The bridge
    .add = Add the zone
    .name = The zone’s name
    .place = Place it on the backdrop
    .remove = Remove the zone
    .how = Tap who moves, and then a zone.
    .party = The whole party
