search-too-long = Hledaný text může mít nejvýše { $limit } znaků.
