## Help

cli-about = Stolik: a table that knows the rules, played from phones. Begin with “stolik serve”.
cli-help-usage = Usage
cli-help-commands = Commands
cli-help-options = Options
cli-help-default = { $help } (default: { $default })
cli-root-version = Show the version.
cli-root-install-completion = Set up Tab completion in this shell.
cli-root-show-completion = Print the completion script for this shell.
cli-command-serve = Host tables for phones on the local network.
cli-option-help = Show this help.
cli-option-lang = The language, if not the system’s.
cli-option-json = Print one JSON document, for programs.
cli-option-seed = The same number gives the same dice.
cli-option-host = The address to listen on, if not the whole local network.
cli-option-port = The port to listen on.
cli-option-data = The folder that holds the tables, if not your own data folder.
cli-option-database = A postgresql:// address, in place of a folder.
cli-option-public-url = The address that players reach, behind a proxy.
cli-option-or-open = If Stolik was started this way on the same data, open its page. If the port is taken, use the next free one.
cli-option-share = Open a tunnel for players far away: cloudflare, tailscale or ssh:[USER@]HOST[:PORT].
cli-option-share-host = Share the host’s page through the tunnel too.
cli-option-no-browser = Do not open the host’s page.

## Complaints

cli-error = Error:
cli-error-no-such-command = There is no command “{ $name }”.
cli-error-no-command = “{ $command }” needs one of these after it: { $commands }.
cli-error-no-such-option = There is no option { $name } here.
cli-error-guess = { $complaint } Did you mean { $guess }?
cli-error-choices = { $complaint } The choices are: { $choices }.
cli-error-extra = “{ $words }” is left over. See { $command } --help.
cli-error-missing = { $name } is missing. { $help }
cli-error-takes = { $name } takes a value: { $value }.
cli-error-takes-nothing = { $name } takes no value.
cli-error-takes-number = { $name } takes a whole number.
cli-error-given = { $complaint } It was given “{ $given }”.
cli-error-takes-range = { $name } takes a whole number from { $low } to { $high }.
cli-error-either = Give either { $one } or { $other }, not both.
cli-error-system = The system reports: { $reason }.
cli-error-path = The system could not read or write “{ $path }”: { $reason }.

## Rolls and odds

cli-command-roll = Roll dice, such as 2d6+3 or 4d6kh3.
cli-command-odds = Show the exact odds of a dice expression.
cli-command-game = Rolls and odds for { $game }: { $rolls }.
cli-argument-expression = Dice such as 2d6+3, d%, 4d6kh3, 3d6! or 2d6>=9, or a dice-bot command. A label may follow #.
cli-option-dice = The faces of real dice in rolling order, such as 2,5,3.
cli-option-odds = Show the exact odds in place of a roll.
cli-error-faces = --dice takes faces with commas between them, such as 2,5,3. “{ $found }” is not a face.
cli-decimal = { $whole }.{ $part }
cli-percent = { $number }%
cli-total = Total
cli-outcome = Outcome
cli-chance = Chance
cli-at-least = At least
cli-mean = Mean { $mean }
cli-mean-and-range = Mean { $mean }, from { $low } to { $high }
cli-unexplored = Dice can explode without end: at most one roll in a billion is left out.

## The rules reference

cli-command-rules = Read a game’s rules, or one of them.
cli-argument-game = The game’s id, as in the list of commands.
cli-argument-slug = The short name of one rule.
cli-error-no-such-rule = This game has no rule “{ $slug }”.
cli-basis = Basis: { $basis }
cli-basis-text = the game’s text
cli-basis-ruling = our ruling
cli-basis-practice = common practice
cli-basis-option = a table’s option

## The simulator

cli-command-simulate = Play a fight many times, to see how fair it is.
cli-argument-fight = A game, for the main fight of its sample; or a pack.
cli-option-fights = How many fights to play.
cli-option-jobs = How many processes to use. The result is the same.
cli-option-tactics = How the fighters play: plain, or clever, with their abilities and by the odds.
cli-option-balance = Suggest small changes that give the party this chance: 0 to 100, or easy, fair or deadly.
cli-fighting = Fighting
cli-party = Party
cli-foes = Foes
cli-tactics = Tactics
cli-fights = Fights
cli-win = Chance to win: { $chance } (95% interval: { $low } to { $high })
cli-won = Won
cli-lost = Lost
cli-cut-off = Cut off after round { $rounds }
cli-who-goes-down = Who goes down
cli-error-no-game-or-file = “{ $name }” is neither a game nor a file. The games are: { $games }.

## Files

cli-command-check = Show what a pack, spreadsheet or character file holds, or its faults.
cli-argument-content = A TOML pack, a CSV or xlsx table, or another tool’s character.
cli-option-encoding = The text’s encoding, such as windows-1250, if letters come out wrong.
cli-option-game = The game, if the file does not say.
cli-warning = Note:
cli-no-faults = No faults.
cli-kind-count = { $kind }: { $count }
cli-left-out = Not carried over
cli-saved = Saved: { $path }
cli-error-no-file = There is no file “{ $path }”.
cli-error-no-folder = There is no folder “{ $path }”.
cli-error-folder = “{ $path }” is a folder, not a file.

## Saved tables

cli-command-tables = List the saved tables.
cli-command-export = Save one table’s campaign as a file.
cli-command-import = Make a new table from an exported campaign.
cli-command-backup = Back up every table, even during play.
cli-command-restore = Go back to a backup. Stop the server first.
cli-argument-table = The table’s id or name, from “stolik tables”.
cli-argument-export = A new file; by default it is named after the table’s id.
cli-argument-import = A file that an export made.
cli-argument-backup = A new file; by default it goes with the daily backups.
cli-argument-restore = A file that a backup made.
cli-table-id = Id
cli-table-name = Table
cli-table-game = Game
cli-table-played = Last played
cli-table-players = Players
cli-table-archived = { $name } (archived)
cli-no-tables = There are no tables yet. “stolik serve” opens the page that makes one.
cli-imported = Imported as the new table { $id }. Open it from the host’s page, and invite the players again.
cli-restored = The backup is restored.
cli-set-aside = What was there before is kept in { $path }
cli-error-no-table = There is no table “{ $name }”. “stolik tables” lists them.
cli-error-which-table = Several tables are called “{ $name }”. Give one of their ids: { $ids }.
