search-too-long = Длина запроса — не больше { $limit } знаков.
