"""The warranty: proof, case by case, that a fault is real, lasts, leaves no clue and can be solved."""
