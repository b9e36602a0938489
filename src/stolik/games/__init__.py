"""The games that come with Stolik. Each is found through the entry point group, as any other would be."""
