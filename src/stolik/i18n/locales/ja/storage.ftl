## The database

storage-full = サーバーのディスクがいっぱいのため、保存できませんでした。空きを作ってからやり直してください。
storage-disk = サーバーのディスクに障害があるか、空きがありません（{ $detail }）。確認してからやり直してください。
storage-locked = データベースが別のプログラムにロックされているため、何も変更されていません。そのプログラムを閉じるか、少し待ってからやり直してください。
storage-damaged = データベースが壊れています（{ $detail }）。Stolikが作り直すことはありません。サーバーを止め、「stolik restore」でバックアップを復元してください。
storage-missing = フォルダーは使われた形跡があるのに、{ $path } がありません。ファイルを戻すか、「stolik restore」でバックアップを復元するか、--data で別のフォルダーを指定してください。
storage-moved = サーバーの実行中にデータベースのファイルが移動、消去、または置換されたため、保存できませんでした。元に戻すか、サーバーを再起動してください。
storage-foreign = { $path } はStolikのデータベースではないため、手を付けていません。別のものを指定してください。
storage-newer = このデータは新しいStolikのもの（形式{ $found }。この版が読めるのは{ $known }まで）のため、手を付けていません。Stolikを更新してください。
error-newer-game = このデータは新しい版の{ $game }のもの（レコードのバージョン{ $found }。インストール済みのゲームが読めるのは{ $known }まで）のため、手を付けていません。ゲームを更新してください。
error-game-migration = { $game }はこのデータをレコードのバージョン{ $found }から移行できなかったため、何も変更していません。ゲームの作者に知らせるか、以前の版をインストールしてください。（{ $detail }）
storage-unwritable = { $path } に書き込めません（{ $detail }）。書き込みを許可するか、別の場所を指定してください（データフォルダーは --data で変えられます）。
storage-closed = サーバーは終了中です。再開してからやり直してください。

## PostgreSQL

storage-bad-url = データベースのアドレスは postgresql://USER:PASSWORD@HOST:PORT/NAME の形にしてください。パスワード中の @ は %40、/ は %2F、% は %25 と書きます。
storage-no-driver = PostgreSQLを使うには追加機能「postgres」が必要です。次のコマンドで入れてください：pip install "stolik[postgres]"
storage-unreachable = PostgreSQLに接続できません（{ $detail }）。起動しているか、--database のアドレス、ユーザー、パスワードが正しいかを確認してください。
storage-disconnected = サーバーとPostgreSQLの接続が切れました。自動で再接続しますので、少し待ってからやり直してください。
storage-encoding = このPostgreSQLデータベースのエンコーディング（{ $encoding }）はStolikでは使えません。UTF-8のデータベースを作成してください：createdb --encoding UTF8 --template template0 名前
storage-denied = PostgreSQLが書き込みを許可していません（{ $detail }）。Stolikのユーザーが所有する、書き込み可能なデータベースを使ってください。

## Backups

storage-no-backups = この保存先にはバックアップ用のフォルダーがありません。
storage-file-exists = { $path } はすでにあります。別の名前を指定してください。
storage-bad-backup = { $path } はバックアップとして読めないため（{ $detail }）、何も変更していません。別のものを試してください。
storage-in-use = { $path } は使用中です。サーバーを止めてから復元してください。
storage-not-empty = そのPostgreSQLデータベースにはすでに卓があります。空のデータベースを作り、そこに復元してください。

## Exports

export-damaged = このファイルは書き出した後に途切れたか、壊れたか、編集されています。もう一度コピーするか書き出してください。
export-unsound = このファイルのキャンペーンには矛盾があるため（{ $detail }）、読み込みませんでした。
export-too-large = キャンペーンが大きすぎて読み込めません。上限の{ $limit } MBを超えています。
export-large-part = ファイルの一部が大きすぎて読み込めません。上限は{ $limit } MBです。
export-too-many = このファイルの「{ $part }」は項目が多すぎて読み込めません。上限は{ $limit }です。
export-too-many-pictures = このキャンペーンの画像は大きすぎて読み込めません。上限は { $limit } MB です。
export-bad-picture = このファイルの画像（{ $id }）は壊れているか、Stolikが保存する形式ではないため、キャンペーンは読み込まれませんでした。
export-not-one = これはStolikから書き出したキャンペーンではありません。書き出しで作った .stolik.json ファイルを選んでください。
export-encoding = 書き出したキャンペーンはUTF-8のテキストですが、このファイルは違います。書き出したままの .stolik.json ファイルを選んでください。
storage-emptied = このPostgreSQLデータベースは空ですが、以前に使われており、バックアップが { $path } にあります。「stolik restore」で復元するか、最初から始める場合はそのフォルダーを別の場所へ移してください。
