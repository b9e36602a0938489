search-too-long = A search can be at most { $limit } characters long.
