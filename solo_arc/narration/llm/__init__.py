"""Narration by a language model, on any server that speaks OpenAI's chat protocol."""

CONFIG_FILE = "config.yaml"
