"""What is kept: a results folder for each session, and an index of them."""
