"""Changing entries, and checking each before it is saved."""
