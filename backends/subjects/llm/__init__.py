"""The batch LLM processors of Ray Data."""
