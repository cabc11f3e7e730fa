"""The game master's aid: ideas, odds for encounters, rulings and whole adventures."""
