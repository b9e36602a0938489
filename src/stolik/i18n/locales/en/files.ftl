## Headings of every game's spreadsheet. Each wording is also kept in ../spellings.toml.

file-column-name = Name
file-column-notes = Notes
file-column-gm-notes = GM’s notes
file-name-creatures = creatures
file-name-template = template

## Places

file-at-line = Line { $line }
file-at-field = Line { $line }, { $field }
file-at-row = Row { $row }
file-at-rows = Rows { $rows }
file-at-cell = Row { $row }, cell { $cell } ({ $heading })
file-in-sheet = Sheet “{ $sheet }”. { $place }

## The file as a whole

file-empty = The file is empty.
file-too-large = The file is too large: the limit is { $limit } MB.
file-unknown-kind = This is not a file that Stolik reads. It takes packs (TOML), spreadsheets (CSV, xlsx) and other tools’ characters (JSON).
file-unknown-encoding = Stolik knows no such encoding. Name one such as utf-8, windows-1250, windows-1251, windows-1252 or shift_jis.
file-broken-text = The text is damaged here, or its encoding changes. Save the file again as UTF-8.
file-encoding-guessed = The file was read as { $encoding }. If any letters look wrong, choose another encoding.
file-wrong-encoding = The text is not in { $encoding }. Choose another encoding.
file-workbook-encoding = A workbook has no encoding to choose, so the given one was not used.
file-encoding = Encoding
file-script-unicode = Unicode ({ $name })
file-script-western = Western European ({ $name })
file-script-central = Czech, Central European ({ $name })
file-script-cyrillic = Russian, Cyrillic ({ $name })
file-script-japanese = Japanese ({ $name })
file-more-faults = There are more faults; the limit for one report is { $limit }.
file-unknown-json = This JSON is not a character from a tool that Stolik can read for this game. A saved campaign is opened with “stolik import”, or from the host’s page.
file-not-one-character = A player can bring one character, and this file holds something else. The GM can import it.

## Spreadsheets

file-no-spreadsheets = { $game } has no table of creatures.
file-other-workbook = This is an old, protected or other kind of document. Save it as xlsx without a password, or as CSV.
file-broken-workbook = The workbook is damaged. Open it in a spreadsheet program and save it again as xlsx.
file-unpacks-too-large = The workbook is too large once unpacked: the limit is { $limit } MB, and { $parts } parts.
file-too-many-sheets = Too many sheets: the limit is { $limit }.
file-too-many-rows = Too many rows: the limit is { $limit }.
file-too-many-columns = Too many columns: the limit is { $limit }.
file-too-many-cells = Too many cells, counting the empty ones: the limit is { $limit }.
file-no-header = No header was found: none of the first { $limit } rows has a column such as “{ $column }”. The template shows the columns.
file-which-game = The columns fit several games ({ $games }). Say which one, with --game.
file-no-rows = The table has a header but no creatures.
file-column-missing = The column “{ $column }” is missing.
file-column-twice = A second column means “{ $column }”. Rename or delete one of them.
file-row-too-long = The row has more cells than the header. A number or a text with “{ $separator }” in it needs quotes around it.
file-open-quote = A quote opens here and is not properly closed.
file-notes-too-long = The notes, with the unknown columns, are too long: the limit is { $limit } characters.
file-not-a-number = “{ $value }” is not a whole number.
file-number-unclear = “{ $value }” is ambiguous: the mark may part thousands or decimals. Write digits only.
file-number-too-low = { $value } is too low: the least allowed is { $limit }.
file-number-too-high = { $value } is too high: the most allowed is { $limit }.
file-total-skipped = Left out, as a row of totals.
file-cell-too-long = A cell is too long: the limit is { $limit } characters.
file-top-skipped = Taken as the header. The rows above it were left out.
file-sheet-skipped = The sheet “{ $sheet }” has no table of creatures, and was left out.
file-sheet-hidden = The sheet “{ $sheet }” is hidden, and was left out.
file-column-unknown = This column is not known, and goes to the notes.
file-column-nearest = { $what } The nearest known one is “{ $column }”.
file-column-unread = This column goes to the notes, since none of its cells can be read. { $cause }
file-given-twice = “{ $column }” is given twice, as { $one } and as { $other }.
file-more-warnings = More warnings, not shown: { $count }.
file-warning-count = Notes on how it was read: { $count }
file-how-read = How it was read:
file-added = Imported “{ $name }”.
file-added-library = New in the { ui-library }: { $count }
file-added-scenes = New scenes under { ui-prep }: { $count }
file-added-heroes = Heroes who sit out until a player takes them: { $count }

## Packs

file-not-toml = “{ $text }” is not valid TOML ({ $detail }).
file-lookalike = { $fault } The line has { $code }, which only looks like a plain space, quote or equals sign.
file-no-pack-header = The table [pack] is missing. A pack begins with it, and with format = { $format } and its game below.
file-newer-format = The pack is in format { $format }, and this Stolik reads up to format { $known }. Update Stolik.
file-other-game = The file is for the game “{ $found }”, not for “{ $wanted }”.
file-empty-pack = The pack holds nothing.
file-double-brackets = Begin each of these with [[{ $kind }]], in double brackets.
file-did-you-mean = { $fault } Did you mean “{ $name }”?
file-choices = { $fault } The choices are: { $choices }.
file-of-one-table = This belongs to one table’s play, and a pack cannot hold it.
file-id-reserved = The id “{ $id }” is reserved. Choose another.
file-id-twice = The id “{ $id }” is used twice.
file-no-such-id = Nothing in the pack has the id “{ $id }”.
file-wrong-reference = “{ $id }” is a [[{ $kind }]], which cannot be named here.
file-fit-no-foe = “{ $id }” is not a foe in a scene, so it cannot be fitted to the party.
file-fit-twice = “{ $id }” already has a [[core-fit]]. List all its parties there.
file-expected-number = Expected a whole number, without quotes.
file-expected-text = Expected a text in quotes.
file-expected-flag = Expected true or false, without quotes.
file-expected-list = Expected a list, in square brackets.
file-expected-table = Expected named fields, in curly brackets.
file-expected-choice = Expected one of: { $choices }.
file-no-such-pack = The game has no pack “{ $name }”. Its packs are: { $packs }.
file-too-intricate = The file has too many tables, lists, styles or other elements: the limit is { $limit }.

## Stat blocks

stat-block-none = No stat block was found. Put the name on the first line, and under it each number after its label and a colon.
stat-block-no-name = A stat block needs its name on a line of its own, above the numbers.
stat-block-lacks = There is no line for “{ $label }”.
stat-block-unread = { $name }: “{ $text }” was not understood, and goes to the notes.
stat-block-too-much = The limits for one text are { $blocks } stat blocks and { $length } characters.
