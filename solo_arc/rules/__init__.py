"""The three rule systems behind one interface. Nothing outside this package asks which is in use."""
