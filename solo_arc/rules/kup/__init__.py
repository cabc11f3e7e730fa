"""KUP ARC is the Action Resolution Check of VI·VIII·X KUP Fantasy RPG (viviiix.substack.com)."""
