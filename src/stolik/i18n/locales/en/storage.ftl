## The database

storage-full = The server’s disk is full, so nothing was saved. Free some space and try again.
storage-disk = The server’s disk failed or is full ({ $detail }). Check it and try again.
storage-locked = The database is locked by another program, so nothing was changed. Close that program, or wait, and try again.
storage-damaged = The database is damaged ({ $detail }). Stolik will not start it afresh. Stop the server and restore a backup with “stolik restore”.
storage-missing = { $path } is missing, but the folder has been in use. Put the file back, restore a backup with “stolik restore”, or choose another folder with --data.
storage-moved = The database file was moved, emptied or replaced while the server ran, so nothing was saved. Put it back, or restart the server.
storage-foreign = { $path } is not a Stolik database, and has been left as it is. Choose another one.
storage-newer = This data comes from a newer Stolik (format { $found }; this version reads up to { $known }), and has been left as it is. Upgrade Stolik.
error-newer-game = This data comes from a newer version of { $game } (its records are at version { $found }; the installed game reads up to { $known }), and has been left as it is. Upgrade the game.
error-game-migration = { $game } could not bring this data up from version { $found } of its records, so nothing was changed. Tell the game’s author, or install its earlier version. ({ $detail })
storage-unwritable = Stolik cannot write to { $path } ({ $detail }). Allow writing there, or choose another place (for the data folder, with --data).
storage-closed = The server is shutting down. Try again when it is back.

## PostgreSQL

storage-bad-url = The database address must look like postgresql://USER:PASSWORD@HOST:PORT/NAME. In a password, write @ as %40, / as %2F and % as %25.
storage-no-driver = PostgreSQL needs the “postgres” extra. Install it with: pip install "stolik[postgres]"
storage-unreachable = Cannot connect to PostgreSQL ({ $detail }). Check that it is running, and the address, user and password in --database.
storage-disconnected = The server has lost its connection to PostgreSQL, and will reconnect by itself. Try again in a moment.
storage-encoding = This PostgreSQL database has the encoding { $encoding }, which Stolik cannot use. Make one in UTF-8: createdb --encoding UTF8 --template template0 NAME
storage-denied = PostgreSQL does not let Stolik write ({ $detail }). Use a writable database that Stolik’s user owns.

## Backups

storage-no-backups = This store has no folder for backups.
storage-file-exists = { $path } exists already. Choose another name.
storage-bad-backup = { $path } cannot be read as a backup ({ $detail }), so nothing was changed. Try another one.
storage-in-use = { $path } is in use. Stop the server, and restore again.
storage-not-empty = That PostgreSQL database holds tables already. Create an empty database, and restore into it.

## Exports

export-damaged = This file has been cut short, damaged or edited since it was exported. Copy or export it again.
export-unsound = The campaign in this file does not hold together ({ $detail }), so it was not imported.
export-too-large = This campaign is too large to import: it passes the limit of { $limit } MB.
export-large-part = One part of this file is too large to import; the limit is { $limit } MB.
export-too-many = “{ $part }” in this file has too many items to import; the limit is { $limit }.
export-too-many-pictures = This campaign’s pictures are too large to import: the limit is { $limit } MB.
export-bad-picture = A picture in this file ({ $id }) is damaged, or is not as Stolik stores one, so the campaign was not imported.
export-not-one = This is not an exported Stolik campaign. Choose the .stolik.json file that an export made.
export-encoding = This is not UTF-8 text, as an exported campaign is. Choose the .stolik.json file just as it was exported.
storage-emptied = This PostgreSQL database is empty, but it has been in use: its backups are in { $path }. Restore one with “stolik restore”, or move that folder away to start afresh.
