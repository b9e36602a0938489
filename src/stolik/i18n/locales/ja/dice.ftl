## Dice expressions. Stored logs hold the first two ids.

dice-true = 成立
dice-false = 不成立

dice-error-at = { $reason }{ $place }文字目：{ $excerpt }
dice-error-empty = 式が空です。2d6+3 のように入力してください。
dice-error-unexpected = ここに「{ $found }」は書けません。
dice-error-misplaced = ここに「{ $found }」は書けません。4d6!kh3 のように、ダイス、!、採用または除外（1つ）の順に書きます。
dice-error-sides-missing = 面の数がありません（例：2d6）。
dice-error-operand-missing = ここには数かダイスが必要です。
dice-error-bracket-open = かっこが閉じられていません。
dice-error-space-in-number = 数の途中に空白は入れられません。演算子が抜けていませんか。
dice-error-second-comparison = 比較は1つの式に1つまでです。
dice-error-too-long = 式が長すぎます。上限は{ $limit }文字ですが、{ $length }文字あります。
dice-error-too-deep = かっこの入れ子が深すぎます。上限は{ $limit }段です。
dice-error-too-many-dice = ダイスが多すぎます。上限は合計{ $limit }個です。
dice-error-sides = ダイスの面の数は1から{ $limit }までです。
dice-error-endless = 振り足すダイスには2面以上が必要です。1面では止まりません。
dice-error-zero = 0で割ることはできません。
dice-error-may-be-zero = ここで0による除算が起こりうるため、確率を計算できません。
dice-error-may-explode-to-zero = 除数に振り足すダイスがあり、0による除算の可能性を否定できません。
dice-error-too-costly = この式の正確な確率は、計算に時間かメモリがかかりすぎます。ダイスか面の数を減らしてください。振ることはできます。
dice-error-faces-and-seed = 出目（dice）とシード（seed）は同時に指定できません。
dice-error-no-such-roll = このゲームに「{ $name }」という判定はありません。使えるのは { $rolls } です。
dice-error-label-unmarked = ここに「{ $found }」は書けません。コメントは「2D6 # 攻撃」のように#の後に書きます。
dice-error-after-command = このダイスボットのコマンドに「{ $found }」は書けません。書けるのは数値、かっこ内の計算、空白の後のコメントです。
dice-error-repeats = 繰り返しは1〜{ $limit }回です。
dice-error-second-repeat = 繰り返しの指定は1つだけです。
dice-error-repeat-elsewhere = 「3#2D6」や「x3 2D6」のような繰り返しは、卓のチャットでのみ使えます。ここでは「2D6」のように1回分を指定してください。
dice-error-secret-elsewhere = Sによるシークレットダイスは、卓のチャットでのみ使えます。ここではSを外してください。
dice-more = ほか{ $count }個
dice-show-all = すべての出目を表示
