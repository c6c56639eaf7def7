"""The one model of Ray's placement, on which `explain` and `will_fit` both rest."""
