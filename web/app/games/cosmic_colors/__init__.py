"""Cosmic Colors on the page."""
