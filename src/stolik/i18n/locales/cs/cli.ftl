## Help

cli-about = Stolik: herní stůl, který zná pravidla a hraje se u něj z telefonů. Začněte příkazem „stolik serve“.
cli-help-usage = Použití
cli-help-commands = Příkazy
cli-help-options = Volby
cli-help-default = { $help } (výchozí: { $default })
cli-root-version = Vypíše verzi.
cli-root-install-completion = Nastaví v tomto shellu doplňování tabulátorem.
cli-root-show-completion = Vypíše skript doplňování pro tento shell.
cli-command-serve = Spustí server se stoly pro telefony v místní síti.
cli-option-help = Vypíše tuto nápovědu.
cli-option-lang = Jazyk, pokud nemá být systémový.
cli-option-json = Vypíše jeden dokument JSON pro programy.
cli-option-seed = Stejné číslo dá stejné hody.
cli-option-host = Adresa, na které naslouchat, pokud ne celá místní síť.
cli-option-port = Port, na kterém naslouchat.
cli-option-data = Složka se stoly, pokud ne vaše datová složka.
cli-option-database = Adresa postgresql:// místo složky.
cli-option-public-url = Adresa, na kterou chodí hráči, je-li server za proxy.
cli-option-no-browser = Neotevře stránku hostitele.

## Complaints

cli-error = Chyba:
cli-error-no-such-command = Příkaz „{ $name }“ neexistuje.
cli-error-no-such-option = Volba { $name } tu není.
cli-error-guess = { $complaint } Nemá to být { $guess }?
cli-error-choices = { $complaint } Na výběr je: { $choices }.
cli-error-extra = „{ $words }“ přebývá. Viz { $command } --help.
cli-error-missing = Chybí { $name }. { $help }
cli-error-takes = Volba { $name } vyžaduje hodnotu: { $value }.
cli-error-takes-nothing = Volba { $name } nepřijímá hodnotu.
cli-error-takes-number = Volba { $name } vyžaduje celé číslo.
cli-error-takes-at-least = Volba { $name } vyžaduje celé číslo, nejméně { $low }.
cli-error-takes-range = Volba { $name } vyžaduje celé číslo od { $low } do { $high }.
cli-error-either = Zadejte buď { $one }, nebo { $other }, ne obojí.
cli-error-system = Systém nedokázal přečíst nebo zapsat „{ $path }“: { $reason }.
