"""Work that waits for resources and why, and resources that are held but not used."""
