"""The dialogs that make a Dobble deck, and that print cards and worksheets."""
