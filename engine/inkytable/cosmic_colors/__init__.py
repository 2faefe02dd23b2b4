"""Cosmic Colors."""
