## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }: a new portrait
portrait-removed = { $name }: portrait removed
backdrop-set = { $name }: a new backdrop
backdrop-removed = { $name }: backdrop removed
picture-shown = A picture is shown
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
