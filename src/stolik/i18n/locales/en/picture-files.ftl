picture-missing = There is no such picture.
picture-empty = This file is empty. Choose the picture again.
picture-not-one = This file is not a picture that Stolik can read. Choose a JPEG, PNG, WebP or GIF.
picture-other-format = Stolik does not take { $format } files. Save the picture as JPEG, PNG, WebP or GIF, and choose it again.
picture-damaged = This picture is damaged or cut short. Save or copy it again.
picture-too-large = This picture is too large: the limit is { $limit } MB. Save a smaller copy.
picture-too-many-pixels = This picture is too large: the limit is { $limit } megapixels. Save a smaller copy.
picture-too-complex = This picture takes too much memory or time to read. Save a smaller copy.
picture-player-quota = There is no room for this picture: a player’s pictures may take { $limit } MB at one table. Ask the GM to add it.
picture-table-quota = There is no room for this picture: a table’s pictures may take { $limit } MB. Those that were never used are removed after a day.

## Packs with pictures

pack-picture-needs-zip = The picture “{ $name }” is not in this file. Put the pack and its pictures in one zip, and choose that.
pack-picture-missing = The zip has no file “{ $name }”. Give the name from the folder that the pack’s text is in.
pack-file-unused = The file “{ $name }”, which the pack does not name as a picture.
pack-zip-one-text = A zip must hold one pack, whose name ends in .toml, and its pictures. Packs in this one: { $count }.
pack-zip-damaged = The zip is damaged or cut short. Make or copy it again.
pack-zip-unusual = The zip has a password, or is compressed in an unusual way. Make an ordinary zip, with no password.
pack-zip-too-large = The zip is too large: the limit is { $limit } MB, packed or unpacked.
pack-too-many-files = The zip has too many files: the limit is { $limit }.
pack-text-too-large = The pack’s text is too large: the limit is { $limit } MB.
pack-pictures-too-large = The pack’s pictures are too large, even when scaled down: the limit is { $limit } MB.
pack-pictures = Pictures: { $count }
