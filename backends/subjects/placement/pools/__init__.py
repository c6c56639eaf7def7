"""Join groups into pools, and give actors their roles and ranks. docs/pools.md has the rules."""
