"""The commands, a module for each topic of `registry.TOPICS`."""
