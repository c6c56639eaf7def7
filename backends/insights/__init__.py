"""What follows from a cluster's tables. Everything here is a pure function of them."""
