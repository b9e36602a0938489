## Odds and the simulator

error-step-too-costly = このロールの正確な確率は、計算に時間がかかりすぎます。
