"""The labs that netdrill ships, one module for each."""
