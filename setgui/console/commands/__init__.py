"""The commands, a module for each topic of `table.TOPICS`."""
