"""Labs from users' own files: Kathará's, Containerlab's, and a short YAML of ours."""
