## Odds and the simulator

error-step-too-costly = このロールの正確な確率は、計算に時間がかかりすぎます。
error-no-tactics = 『{ $game }』には戦術が定義されていないため、戦闘をシミュレートできません。
error-no-party = 戦えるキャラクターがいません。1人以上参加させてください。
error-no-foes = このシーンには戦う敵がいません。敵を1体以上追加してください。
error-too-many-fighters = 戦闘の参加者が多すぎます。上限は{ $limit }体です。
error-fights-range = 戦闘の回数は1〜{ $limit }で指定してください。
error-jobs-range = プロセス数は1〜{ $limit }で指定してください。
error-tactics-stuck = シミュレーターの戦術ではこの戦闘を続けられません。{ $reason }
error-endless-round = ラウンドが終わりません。
error-simulation-cancelled = シミュレーションを中止しました。
error-simulation-failed = シミュレーションが予期せず停止しました。
error-simulator-busy = シミュレーターはほかの卓で使用中です。しばらくしてからもう一度お試しください。
histogram-rounds = ラウンド数
histogram-casualties = 倒れた人数
