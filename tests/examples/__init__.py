"""The calls from which the contract's examples are recorded."""
