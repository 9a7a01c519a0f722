"""Running many cases: a pool that resumes, on this machine or on a Ray cluster."""
