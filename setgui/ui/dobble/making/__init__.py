"""The dialog that makes a Dobble deck."""
