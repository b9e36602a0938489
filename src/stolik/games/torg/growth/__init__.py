"""What a campaign adds to a sheet: a race, experience, money and plain gear."""
