"""The steps of a case, in order: deployment, injection and proof, then the run of an attempt and its grading."""
