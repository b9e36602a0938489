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
cli-option-no-browser = Do not open the host’s page.

## Complaints

cli-error = Error:
cli-error-no-such-command = There is no command “{ $name }”.
cli-error-no-such-option = There is no option { $name } here.
cli-error-guess = { $complaint } Did you mean { $guess }?
cli-error-choices = { $complaint } The choices are: { $choices }.
cli-error-extra = “{ $words }” is left over. See { $command } --help.
cli-error-missing = { $name } is missing. { $help }
cli-error-takes = { $name } takes a value: { $value }.
cli-error-takes-nothing = { $name } takes no value.
cli-error-takes-number = { $name } takes a whole number.
cli-error-takes-at-least = { $name } takes a whole number, { $low } or more.
cli-error-takes-range = { $name } takes a whole number from { $low } to { $high }.
cli-error-either = Give either { $one } or { $other }, not both.
cli-error-system = The system could not read or write “{ $path }”: { $reason }.
