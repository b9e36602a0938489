search-too-long = 検索できるのは{ $limit }文字までです。
