## Help

cli-about = Stolik：ルールを知っている卓に、スマートフォンで集まって遊べます。まずは「stolik serve」を実行してください。
cli-help-usage = 使い方
cli-help-commands = コマンド
cli-help-options = オプション
cli-help-default = { $help }（既定：{ $default }）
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
cli-option-or-open = 同じデータでこの方法で起動したStolikがあれば、そのページを開く。ポートが使用中なら次の空きポートを使う。
cli-option-share = 遠くのプレイヤー用のトンネルを開く：cloudflare、tailscale、ssh:[USER@]HOST[:PORT]。
cli-option-share-host = ホスト用ページもトンネルで共有する。
cli-option-no-browser = ホスト用ページを開きません。

## Complaints

cli-error = エラー:
cli-error-no-such-command = 「{ $name }」というコマンドはありません。
cli-error-no-command = 「{ $command }」の後に次のいずれかが必要です：{ $commands }
cli-error-no-such-option = このコマンドに { $name } というオプションはありません。
cli-error-guess = { $complaint }{ $guess } のことですか？
cli-error-choices = { $complaint }使えるのは { $choices } です。
cli-error-extra = 「{ $words }」は余分です。{ $command } --help を参照してください。
cli-error-missing = { $name } がありません。{ $help }
cli-error-takes = { $name } には値が必要です：{ $value }
cli-error-takes-nothing = { $name } に値は指定できません。
cli-error-takes-number = { $name } には整数を指定してください。
cli-error-given = { $complaint }（指定された値：「{ $given }」）
cli-error-takes-range = { $name } には{ $low }から{ $high }までの整数を指定してください。
cli-error-either = { $one } と { $other } は同時に指定できません。
cli-error-system = システムのエラー：{ $reason }
cli-error-path = 「{ $path }」を読み書きできませんでした：{ $reason }

## Rolls and odds

cli-command-roll = 2d6+3 や 4d6kh3 などのダイスを振ります。
cli-command-odds = ダイス式の正確な確率を表示します。
cli-command-game = { $game }の判定と確率：{ $rolls }
cli-argument-expression = 2d6+3、d%、4d6kh3、3d6!、2d6>=9 などの式、またはダイスボットのコマンド。# の後にコメントを付けられます。
cli-option-dice = 実際に振った出目を振った順に指定します（例：2,5,3）。
cli-option-odds = 振らずに正確な確率を表示します。
cli-error-faces = --dice には 2,5,3 のように出目をカンマで区切って指定します。「{ $found }」は出目ではありません。
cli-decimal = { $whole }.{ $part }
cli-percent = { $number }%
cli-total = 合計
cli-outcome = 結果
cli-chance = 確率
cli-at-least = この値以上
cli-mean = 平均 { $mean }
cli-mean-and-range = 平均 { $mean }（{ $low }〜{ $high }）
cli-unexplored = 振り足しには終わりがないため、10億分の1以下の確率を省いています。

## The rules reference

cli-command-rules = ゲームのルール（全体または1つ）を表示します。
cli-argument-game = ゲームのID（コマンド一覧と同じ）。
cli-argument-slug = ルールの略称。
cli-error-no-such-rule = このゲームに「{ $slug }」というルールはありません。
cli-basis = 根拠：{ $basis }
cli-basis-text = ルールの原文
cli-basis-ruling = 独自の裁定
cli-basis-practice = 慣例
cli-basis-option = 卓の設定

## The simulator

cli-command-simulate = 戦闘を何度も試し、バランスを調べます。
cli-argument-fight = ゲーム（サンプルの主要な戦闘）、またはパックのファイル。
cli-option-fights = 試す戦闘の回数。
cli-option-jobs = 使うプロセスの数。結果は変わりません。
cli-option-tactics = 戦い方。plainは単純に、cleverは能力を使い確率を見て戦います。
cli-option-balance = この勝率になる小さな変更を提案します。0〜100か、easy、fair、deadly。
cli-fighting = シミュレート中
cli-party = パーティ
cli-foes = 敵
cli-tactics = 戦術
cli-fights = 戦闘回数
cli-win = 勝率：{ $chance }（95%信頼区間：{ $low }〜{ $high }）
cli-won = 勝利
cli-lost = 敗北
cli-cut-off = { $rounds }ラウンドで打ち切り
cli-who-goes-down = 倒れる確率
cli-error-no-game-or-file = 「{ $name }」はゲームでもファイルでもありません。ゲームは { $games } です。

## Files

cli-command-check = パック、表、キャラクターファイルの内容または誤りを表示します。
cli-argument-content = TOMLのパック、CSVかxlsxの表、またはほかのツールのキャラクター。
cli-option-encoding = テキストの文字コード（shift_jisなど）。文字化けする場合に指定します。
cli-option-game = ゲーム（ファイルから判別できない場合）。
cli-warning = 注意:
cli-no-faults = 誤りはありません。
cli-kind-count = { $kind }：{ $count }件
cli-left-out = 取り込まれない項目
cli-saved = 保存しました：{ $path }
cli-error-no-file = ファイル「{ $path }」がありません。
cli-error-no-folder = フォルダー「{ $path }」がありません。
cli-error-folder = 「{ $path }」はファイルではなくフォルダーです。

## Saved tables

cli-command-tables = 保存されている卓の一覧を表示します。
cli-command-export = 1つの卓のキャンペーンをファイルに書き出します。
cli-command-import = 書き出したキャンペーンから新しい卓を作ります。
cli-command-backup = すべての卓をバックアップします。プレイ中でも安全です。
cli-command-restore = バックアップから復元します。先にサーバーを止めてください。
cli-argument-table = 卓のIDまたは名前（「stolik tables」で確認できます）。
cli-argument-export = 新しいファイル。省略すると卓のIDが名前になります。
cli-argument-import = 書き出しで作ったファイル。
cli-argument-backup = 新しいファイル。省略すると毎日のバックアップと同じ場所に保存します。
cli-argument-restore = バックアップのファイル。
cli-table-id = ID
cli-table-name = 卓
cli-table-game = ゲーム
cli-table-played = 最終プレイ
cli-table-players = プレイヤー
cli-table-archived = { $name }（アーカイブ済み）
cli-no-tables = 卓はまだありません。「stolik serve」で卓を作るページが開きます。
cli-imported = 新しい卓 { $id } として読み込みました。ホスト用ページから開き、プレイヤーを招待し直してください。
cli-restored = バックアップを復元しました。
cli-set-aside = 以前のデータの保管先：{ $path }
cli-error-no-table = 卓「{ $name }」はありません。「stolik tables」で一覧を確認できます。
cli-error-which-table = 「{ $name }」という卓は複数あります。IDで指定してください：{ $ids }
