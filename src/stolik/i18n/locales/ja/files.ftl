## Headings of every game's spreadsheet. Each wording is also kept in ../spellings.toml.

file-column-name = 名前
file-column-notes = メモ
file-column-gm-notes = GM専用メモ
file-name-creatures = クリーチャー
file-name-template = テンプレート

## Places

file-at-line = { $line }行目
file-at-field = { $line }行目、{ $field }
file-at-row = { $row }行目
file-at-rows = { $rows }行目
file-at-cell = { $row }行目、セル{ $cell }（{ $heading }）
file-in-sheet = シート「{ $sheet }」の{ $place }

## The file as a whole

file-empty = ファイルが空です。
file-too-large = ファイルが大きすぎます。上限は{ $limit } MBです。
file-unknown-kind = Stolikでは読めない種類のファイルです。パック（TOML）、表（CSV、xlsx）、ほかのツールのキャラクター（JSON）に対応しています。
file-unknown-encoding = この文字コードには対応していません。utf-8、shift_jis、windows-1250、windows-1251、windows-1252などを指定してください。
file-broken-text = ここでテキストが壊れているか、文字コードが変わっています。UTF-8で保存し直してください。
file-encoding-guessed = { $encoding }として読み込みました。文字化けしている場合は別の文字コードを選んでください。
file-wrong-encoding = テキストの文字コードは{ $encoding }ではありません。別の文字コードを選んでください。
file-workbook-encoding = ブックには文字コードの指定が不要なため、指定は使われませんでした。
file-encoding = 文字コード
file-script-unicode = Unicode（{ $name }）
file-script-western = 西欧（{ $name }）
file-script-central = チェコ語・中欧（{ $name }）
file-script-cyrillic = ロシア語・キリル文字（{ $name }）
file-script-japanese = 日本語（{ $name }）
file-more-faults = ほかにも問題があります。一度に表示できるのは{ $limit }件までです。
file-unknown-json = このJSONは、このゲームでStolikが読めるツールのキャラクターではありません。保存したキャンペーンは「stolik import」かホスト用ページから開いてください。
file-not-one-character = プレイヤーが持ち込めるのはキャラクター1人だけですが、このファイルには別のものが入っています。GMなら読み込めます。

## Spreadsheets

file-no-spreadsheets = { $game }にはクリーチャー表がありません。
file-other-workbook = 古い形式、別の形式、または保護された文書です。パスワードなしのxlsxかCSVで保存してください。
file-broken-workbook = ブックが壊れています。表計算ソフトで開き、xlsxで保存し直してください。
file-unpacks-too-large = 展開後のブックが大きすぎます。上限は{ $limit } MB、{ $parts }パーツです。
file-too-many-sheets = シートが多すぎます。上限は{ $limit }枚です。
file-too-many-rows = 行が多すぎます。上限は{ $limit }行です。
file-too-many-columns = 列が多すぎます。上限は{ $limit }列です。
file-too-many-cells = 空のセルを含め、セルが多すぎます。上限は{ $limit }個です。
file-no-header = 見出し行が見つかりません。最初の{ $limit }行に「{ $column }」などの列がありません。列はテンプレートで確認できます。
file-which-game = 列が複数のゲーム（{ $games }）に当てはまります。--gameで指定してください。
file-no-rows = 表に見出しはありますが、クリーチャーがありません。
file-column-missing = 「{ $column }」の列がありません。
file-column-twice = 「{ $column }」に当たる列が2つあります。どちらかの名前を変えるか、削除してください。
file-row-too-long = 見出しよりセルが多い行です。「{ $separator }」を含む数値や文字列は引用符で囲んでください。
file-open-quote = ここで始まる引用符が正しく閉じられていません。
file-notes-too-long = メモ（不明な列を含む）が長すぎます。上限は{ $limit }文字です。
file-not-a-number = 「{ $value }」は整数ではありません。
file-number-unclear = 「{ $value }」は桁区切りか小数点か判別できません。数字だけで書いてください。
file-number-too-low = { $value }は小さすぎます。最小は{ $limit }です。
file-number-too-high = { $value }は大きすぎます。最大は{ $limit }です。
file-total-skipped = 合計行とみなして除外しました。
file-cell-too-long = 長すぎるセルがあります。上限は{ $limit }文字です。
file-top-skipped = 見出し行とみなし、これより上の行は除外しました。
file-sheet-skipped = シート「{ $sheet }」にはクリーチャー表がないため、除外しました。
file-sheet-hidden = シート「{ $sheet }」は非表示のため、読み込みませんでした。
file-column-unknown = 不明な列のため、メモに入れます。
file-column-nearest = { $what }最も近い列名は「{ $column }」です。
file-column-unread = この列はどのセルも読み取れないため、メモに入れます。{ $cause }
file-given-twice = 「{ $column }」が{ $one }と{ $other }の2通りに書かれています。
file-more-warnings = ほかに{ $count }件の注意があります。
file-warning-count = 読み取り方についての注意：{ $count }件
file-how-read = 読み取り方についての注意：
file-added = 「{ $name }」を読み込みました。
file-added-library = { ui-library }に追加：{ $count }件
file-added-scenes = { ui-prep }に追加したシーン：{ $count }件
file-added-heroes = プレイヤーが選ぶまで控えに入るキャラクター：{ $count }人

## Packs

file-not-toml = 「{ $text }」はTOMLとして正しくありません（{ $detail }）。
file-lookalike = { $fault }この行の{ $code }は、半角の空白・引用符・等号に似た別の文字です。
file-no-pack-header = [pack]がありません。パックの先頭に書き、その下にformat = { $format }とgameを書いてください。
file-newer-format = パックの形式は{ $format }ですが、このStolikが読めるのは形式{ $known }までです。Stolikを更新してください。
file-other-game = このファイルは「{ $wanted }」用ではなく「{ $found }」用です。
file-empty-pack = パックに何も入っていません。
file-double-brackets = それぞれを二重かっこの[[{ $kind }]]で始めてください。
file-did-you-mean = { $fault }「{ $name }」のことですか？
file-choices = { $fault }使えるのは{ $choices }です。
file-of-one-table = これは個々の卓のプレイ中の状態なので、パックには書けません。
file-id-reserved = ID「{ $id }」は予約されています。別のIDにしてください。
file-id-twice = ID「{ $id }」が重複しています。
file-no-such-id = ID「{ $id }」を持つものがパックにありません。
file-wrong-reference = 「{ $id }」は[[{ $kind }]]なので、ここには指定できません。
file-fit-no-foe = 「{ $id }」はシーンにいる敵ではないため、人数に合わせて調整できません。
file-fit-twice = 「{ $id }」にはすでに [[core-fit]] があります。すべての人数をそこに書いてください。
file-expected-number = 整数を引用符なしで書いてください。
file-expected-text = 文字列を引用符で囲んで書いてください。
file-expected-flag = trueかfalseを引用符なしで書いてください。
file-expected-list = 角かっこで囲んだリストを書いてください。
file-expected-table = 波かっこで囲んだ名前付きの項目を書いてください。
file-expected-choice = 次のいずれかを書いてください：{ $choices }。
file-no-such-pack = このゲームにパック「{ $name }」はありません。あるのは{ $packs }です。
file-too-intricate = ファイル内のテーブル、リスト、スタイルなどの要素が多すぎます。上限は{ $limit }です。

## Stat blocks

stat-block-none = 敵データが見つかりません。1行目に名前を書き、その下に「項目名：数値」の形で書いてください。
stat-block-no-name = データの上に、名前だけの行が必要です。
stat-block-lacks = 「{ $label }」の行がありません。
stat-block-unread = { $name }：「{ $text }」は読み取れなかったため、メモに入れます。
stat-block-too-much = 1つのテキストに含められるのは、データ{ $blocks }件、{ $length }文字までです。
