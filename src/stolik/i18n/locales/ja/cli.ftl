## Help

cli-about = Stolik: ルールを知っている、スマートフォンで遊べる卓。まずは「stolik serve」を実行してください。
cli-help-usage = 使い方
cli-help-commands = コマンド
cli-help-options = オプション
cli-help-default = { $help }（既定: { $default }）
cli-root-version = バージョンを表示します。
cli-root-install-completion = このシェルにタブ補完を設定します。
cli-root-show-completion = このシェル用の補完スクリプトを表示します。
cli-command-serve = ローカルネットワークのスマートフォン向けに卓を開きます。
cli-option-help = このヘルプを表示します。
cli-option-lang = 表示言語。省略するとシステムの言語です。
cli-option-json = プログラム向けにJSONを1つ出力します。
cli-option-seed = 同じ数を指定すると同じ出目になります。
cli-option-host = 待ち受けるアドレス。省略するとローカルネットワーク全体です。
cli-option-port = 待ち受けるポート。
cli-option-data = 卓を保存するフォルダー。省略するとユーザーのデータフォルダーです。
cli-option-database = フォルダーの代わりに使う postgresql:// のアドレス。
cli-option-public-url = プロキシ経由のとき、プレイヤーがアクセスするアドレス。
cli-option-no-browser = ホストのページを開きません。

## Complaints

cli-error = エラー:
cli-error-no-such-command = 「{ $name }」というコマンドはありません。
cli-error-no-such-option = ここに { $name } というオプションはありません。
cli-error-guess = { $complaint }{ $guess } のことですか。
cli-error-choices = { $complaint }使えるのは { $choices } です。
cli-error-extra = 「{ $words }」は余分です。{ $command } --help を参照してください。
cli-error-missing = { $name } がありません。{ $help }
cli-error-takes = { $name } には値が必要です: { $value }
cli-error-takes-nothing = { $name } に値は指定できません。
cli-error-takes-number = { $name } には整数を指定してください。
cli-error-takes-at-least = { $name } には{ $low }以上の整数を指定してください。
cli-error-takes-range = { $name } には{ $low }から{ $high }までの整数を指定してください。
cli-error-either = { $one } と { $other } は同時に指定できません。
cli-error-system = 「{ $path }」を読み書きできませんでした: { $reason }
