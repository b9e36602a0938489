"""The views and parts of cosms, cosm cards, races, experience and money."""
