"""The tools that agents call: typed async functions, registered in sets."""
