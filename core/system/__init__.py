"""General plumbing that knows nothing of networks: files, concurrency, text, hashes and Linux calls."""
