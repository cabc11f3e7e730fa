"""Whole scenarios, written from a setting."""
