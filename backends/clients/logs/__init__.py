"""The log adapter: the history of instances and Train runs, which Ray keeps nowhere else."""
