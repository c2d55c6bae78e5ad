"""The Dobble deck analyser."""
