"""Running a batch of cases in parallel, on this machine or on a Ray cluster. A batch can be resumed."""
